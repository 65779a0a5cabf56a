// Stages, and the edges between them. A stage is an event during one slot, with its own counts and keywords.
// CONTINUES edges join the stages of one event, and MERGES and SPLITS edges join those of two.

import { bisector } from "d3-array";
import type { EvolutionEdge } from "#schema/changes.ts";
import type { StageFacts } from "#schema/event.ts";
import { STAGE_KEYWORDS } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { findStart, floorToSlot } from "#schema/time.ts";
import { findEventSpan, isSlotInSpan } from "./members.ts";
import type { TrackedMessage } from "./message.ts";
import { getStageContent } from "./stageMembers.ts";
import type { Stage, TrackedEvent, Update } from "./state.ts";
import { ensureEvent, ensureRoot } from "./state.ts";

const bySlot = bisector((stage: Stage) => stage.slot);

/** The index of the first stage at or after a slot. */
export function findStageIndex({ stages }: TrackedEvent, slot: Instant): number {
  return bySlot.left(stages, slot);
}

export function findStage(event: TrackedEvent, time: Instant): Stage | undefined {
  const stage = event.stages.at(findStageIndex(event, floorToSlot(time)));
  return stage?.slot === floorToSlot(time) ? stage : undefined;
}

/** A stage that is about to change. It is created if need be. */
export function touchStage(update: Update, event: TrackedEvent, slot: Instant): Stage {
  const index = findStageIndex(event, slot);
  if (event.stages[index]?.slot !== slot) {
    const stage = {
      slot,
      members: null,
      sealed: null,
      content: null,
      introduced: [],
      continues: null,
      published: null,
    };
    event.stages.splice(index, 0, stage);
  }
  update.stagesFrom.set(event, Math.min(slot, update.stagesFrom.get(event) ?? slot));
  event.stages[index].content = null;
  return event.stages[index];
}

function holdsMessages({ members, sealed }: Stage): boolean {
  return sealed !== null || (members !== null && members.size > 0);
}

/** Records what has changed from a slot on. A late message can change what is new in the stages after its own. */
export function publishStages(update: Update, event: TrackedEvent, touchedSlot: Instant): void {
  // A stray from long ago must not take the new words from the stage in which the event really began.
  const span = findEventSpan(ensureRoot(update, event.id).members, update.tracker.slot);
  const strayStages = span ? findStageIndex(event, floorToSlot(span.startedAt)) : 0;
  const fromSlot = strayStages === event.strayStages ? touchedSlot : Number.NEGATIVE_INFINITY;
  event.strayStages = strayStages;
  const stages = event.stages.slice(findStageIndex(event, fromSlot));
  for (const { introduced } of stages) for (const key of introduced) event.vocabulary.delete(key);
  let previous =
    event.stages.findLast((stage) => stage.slot < fromSlot && holdsMessages(stage))?.slot ?? null;
  for (const stage of stages) {
    const isStray = strayStages > 0 && stage.slot <= event.stages[strayStages - 1].slot;
    const facts = describeStage(stage, isStray ? new Set() : event.vocabulary);
    if (isStray) stage.introduced = [];
    if (stage.published === null || !areSame(facts, stage.published)) {
      stage.published = facts;
      update.changes.stages.push({ eventId: event.id, slot: stage.slot, facts, knownFrom: update.knownFrom });
    }
    continueFrom(update, event.id, stage, facts.messageCount > 0 ? previous : null);
    if (facts.messageCount > 0) previous = stage.slot;
  }
}

/** Gives a stage's facts, and adds its new words to the event's vocabulary. */
function describeStage(stage: Stage, vocabulary: Set<number>): StageFacts {
  const { messageCount, authorCount, words } = getStageContent(stage);
  const facts: StageFacts = { messageCount, authorCount, keywords: [], newKeywords: [] };
  stage.introduced = [];
  words.forEach(({ key, form }, place) => {
    if (place < STAGE_KEYWORDS) facts.keywords.push(form);
    if (vocabulary.has(key)) return;
    if (place < STAGE_KEYWORDS) facts.newKeywords.push(form);
    vocabulary.add(key);
    stage.introduced.push(key);
  });
  return facts;
}

function areSame(a: StageFacts, b: StageFacts): boolean {
  const areEqual = (some: string[], others: string[]): boolean =>
    some.length === others.length && some.every((word, index) => word === others[index]);
  return (
    a.messageCount === b.messageCount &&
    a.authorCount === b.authorCount &&
    areEqual(a.keywords, b.keywords) &&
    areEqual(a.newKeywords, b.newKeywords)
  );
}

/** Redraws a stage's CONTINUES edge if the stage before it is now another. */
function continueFrom(update: Update, eventId: string, stage: Stage, previous: Instant | null): void {
  if (stage.continues === previous) return;
  const record = (slot: Instant, holds: boolean): void =>
    recordEdge(
      update,
      { kind: "continues", from: { eventId, slot }, to: { eventId, slot: stage.slot } },
      holds,
    );
  if (stage.continues !== null) record(stage.continues, false);
  if (previous !== null) record(previous, true);
  stage.continues = previous;
}

/** Draws the edge from a merged event's last stage. */
export function linkMerge(update: Update, from: TrackedEvent, into: TrackedEvent): EvolutionEdge | null {
  const last = findHeldStages(update, from).at(-1) ?? from.stages.at(-1);
  return last ? link(update, "merges", from, last.slot, into, last.slot) : null;
}

/** Draws the edge to the stage where `messages` begin, from the latest stage of their old event up to then. */
export function linkSplit(
  update: Update,
  fromId: string,
  toId: string,
  messages: TrackedMessage[],
): EvolutionEdge | null {
  if (ensureRoot(update, fromId) === ensureRoot(update, toId)) return null;
  const from = ensureEvent(update, fromId);
  const times = messages.map(({ createdAt }) => createdAt).sort((a, b) => a - b);
  const start = floorToSlot(findStart(times, times[times.length - 1], times.length));
  const held = findHeldStages(update, from);
  const origin = held.findLast(({ slot }) => slot <= start) ?? held[0] ?? from.stages[0];
  return origin
    ? link(update, "splits", from, origin.slot, ensureEvent(update, toId), Math.max(start, origin.slot))
    : null;
}

export function recordEdge({ changes, knownFrom }: Update, edge: EvolutionEdge, holds: boolean): void {
  changes.evolution.push({ ...edge, holds, knownFrom });
}

/** The stages that an edge may join: those that hold messages, other than strays. */
function findHeldStages(update: Update, event: TrackedEvent): Stage[] {
  const span = findEventSpan(ensureRoot(update, event.id).members, update.tracker.slot);
  return event.stages.filter((stage) => holdsMessages(stage) && (!span || isSlotInSpan(stage.slot, span)));
}

/** No edge runs backwards in time: where `to` has no stage from `earliest` on, it gets an empty one. */
function link(
  update: Update,
  kind: EvolutionEdge["kind"],
  from: TrackedEvent,
  fromSlot: Instant,
  to: TrackedEvent,
  earliest: Instant,
): EvolutionEdge {
  const { slot } =
    findHeldStages(update, to).find((stage) => stage.slot >= earliest) ?? touchStage(update, to, earliest);
  const edge = { kind, from: { eventId: from.id, slot: fromSlot }, to: { eventId: to.id, slot } };
  recordEdge(update, edge, true);
  return edge;
}
