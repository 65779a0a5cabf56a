import type { InForce } from "#ml/corrections/overlay.ts";
import { type RunState, step } from "#ml/step.ts";
import { type Changes, type MembershipChange, noChanges } from "#schema/changes.ts";
import type { EventFacts, StageFacts } from "#schema/event.ts";
import { floorToSlot, MOST_STRAYS } from "#schema/time.ts";
import { type Line, scriptedDetector, snapshotOf } from "./scriptedDetector.ts";

/** What a history of changes amounts to at one moment. */
export interface View {
  events: Map<string, EventFacts>;
  /** Those that hold messages, by "event slot". */
  stages: Map<string, StageFacts>;
  memberships: Map<string, MembershipChange>;
  /** As "kind event slot event slot". */
  edges: Set<string>;
  eventOf(messageId: string): string | null;
  storyOf(messageId: string): string | null;
}

export type GivenBinding = Partial<InForce> & Pick<InForce, "request" | "subjectId" | "targetId">;

/** A run of the scripted detector in memory, with all that it has recorded. */
export class TrackedRun {
  state: RunState | null = null;
  readonly changes: Changes = noChanges();
  readonly script: Line[] = [];

  async feed(...pieces: Line[][]): Promise<this> {
    for (const piece of pieces) {
      this.script.push(...piece);
      this.keep(await step(scriptedDetector(piece), this.state, snapshotOf(piece)));
    }
    return this;
  }

  /** Applies a correction, or with a null binding undoes it. */
  async revise(correctionId: string, given: GivenBinding | null): Promise<void> {
    const binding = given
      ? { skipped: null, sourceIds: [], ...given }
      : this.state.tracker.overlay.applied.get(correctionId);
    const { events: facts, memberships } = this.view();
    const { windowById } = this.state.tracker;
    const messages = snapshotOf(this.script.filter(({ id }) => !windowById.has(id)));
    const recalled = { facts, memberships, messages, heldIds: [...windowById.keys()] };
    this.keep(
      await step(scriptedDetector([]), this.state, snapshotOf([]), [
        { correctionId, binding, isUndo: !given, recalled },
      ]),
    );
  }

  view(asOf: number = Infinity): View {
    const known = <Change extends { knownFrom: number }>(all: Change[]): Change[] =>
      all.filter(({ knownFrom }) => knownFrom <= asOf);
    const events = new Map(known(this.changes.events).map(({ eventId, facts }) => [eventId, facts]));
    const stages = new Map(
      known(this.changes.stages).map(({ eventId, slot, facts }) => [`${eventId} ${slot}`, facts]),
    );
    for (const [key, { messageCount }] of stages) if (messageCount === 0) stages.delete(key);
    const memberships = new Map(known(this.changes.memberships).map((change) => [change.messageId, change]));
    const edges = new Set<string>();
    for (const { kind, from, to, holds } of known(this.changes.evolution)) {
      edges[holds ? "add" : "delete"](`${kind} ${from.eventId} ${from.slot} ${to.eventId} ${to.slot}`);
    }
    const successorOf = (id: string): string => {
      const next = events.get(id)?.mergedInto;
      return next ? successorOf(next) : id;
    };
    const eventOf = (messageId: string): string | null => {
      const membership = memberships.get(messageId)?.membership;
      return membership ? successorOf(membership.eventId) : null;
    };
    const storyOf = (messageId: string): string | null => {
      const storyId = memberships.get(messageId)?.membership?.substoryId;
      return storyId ? successorOf(storyId) : null;
    };
    return { events, stages, memberships, edges, eventOf, storyOf };
  }

  /** The event that a message is in. */
  factsAround(messageId: string, asOf?: number): EventFacts | undefined {
    const view = this.view(asOf);
    return view.events.get(view.eventOf(messageId) ?? "");
  }

  /** The latest time among those of some messages that the clock has reached, or among all if it has reached none. */
  findLastTime(members: Line[]): number {
    const times = members.map(({ createdAt }) => createdAt);
    const reached = times.filter((time) => floorToSlot(time) <= (this.state?.tracker.slot ?? 0));
    return Math.max(
      ...(reached.length > 0 && times.length - reached.length <= MOST_STRAYS ? reached : times),
    );
  }

  private keep({ state, changes }: { state: RunState; changes: Changes }): void {
    this.state = structuredClone(state);
    this.changes.events.push(...changes.events);
    this.changes.stages.push(...changes.stages);
    this.changes.memberships.push(...changes.memberships);
    this.changes.evolution.push(...changes.evolution);
  }
}
