// Keeps each event's latest tolls up to date as its messages come, by the same rules as the event's page. To read all
// of a large event at every step would be too slow, so it weighs only the latest reports, whose ids it remembers.

import { min, sort } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { Version, WatchedMessage } from "#graph/watchlists/sightings.ts";
import { readWatchedMessages } from "#graph/watchlists/sightings.ts";
import { readGroupFinder } from "#pipeline/coordination/groups.ts";
import { findPlaceById } from "#pipeline/places.ts";
import type { Said } from "#pipeline/tolls/readTolls.ts";
import { joinSaid, readMessage, readReports } from "#pipeline/tolls/readTolls.ts";
import { reconcileTolls } from "#pipeline/tolls/reconcile.ts";
import { once } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Notes, TollNotes, Watch } from "./notes.ts";

const REMEMBERED_MESSAGES = 200;
/** A figure is told once so many accounts have given it in their own words. */
const FEWEST_SOURCES = 2;

interface Statement extends Said {
  message: WatchedMessage;
}

export class TollTracker {
  hasNewFigure = false;
  /** When the first of the watchlists that fire on tolls began to watch. Without any, nothing is tracked. */
  private readonly since: Instant | undefined;
  /** The remembered messages of the events that have been met, by the event's id. */
  private readonly statements = new Map<string, Statement[]>();
  private readonly readGroupFinder = once(() => readGroupFinder(this.graph, this.scope));

  constructor(
    private readonly graph: Graph,
    private readonly scope: Scope,
    watches: Watch[],
  ) {
    this.since = min(watches, ({ watchlist, memory }) =>
      watchlist.triggers.includes("toll") ? memory.since : null,
    );
  }

  /** Updates an event's figures with its new members, and gives those of them that speak of a toll. */
  async take(
    event: Version,
    notes: Notes,
    messages: WatchedMessage[],
    at: Instant,
  ): Promise<WatchedMessage[]> {
    if (this.since === undefined) return [];
    const spoken = messages
      .filter(({ isEcho }) => !isEcho)
      .map(toStatement)
      .filter(({ reports, denials }) => reports.length + denials.length > 0);
    if (spoken.length === 0) return [];
    if (!notes.tolls || notes.tolls.since < this.since) notes.tolls = await this.begin(event, this.since, at);
    const known = await this.recall(event.id, notes.tolls);
    const texts = new Set(known.map(({ message }) => message.copyKey));
    const added = spoken.filter(({ message }) => texts.size < texts.add(message.copyKey).size);
    if (added.length > 0) await this.reconcile(event.id, notes.tolls, [...known, ...added], at);
    return spoken.map(({ message }) => message);
  }

  /** Adds an event's reports to those of the one that it merged into. They are weighed together at the next report. */
  merge([, { tolls }]: [string, Notes], [successorId, heirs]: [string, Notes]): void {
    if (!tolls) return;
    heirs.tolls = {
      since: Math.min(tolls.since, heirs.tolls?.since ?? Infinity),
      messageIds: [...new Set([...tolls.messageIds, ...(heirs.tolls?.messageIds ?? [])])],
      figures: { ...tolls.figures, ...heirs.tolls?.figures },
    };
    this.statements.delete(successorId);
  }

  /** An event that is older than the watch is read whole, once, so that the toll that it had is not told as new. */
  private async begin(event: Version, since: Instant, at: Instant): Promise<TollNotes> {
    const tolls: TollNotes = { since: at, messageIds: [], figures: {} };
    if (event.earliestAt >= since) return tolls;
    const { reports, denials } = await readReports(this.graph, { ...this.scope, asOf: at - 1 }, event);
    const ids = sort([...reports, ...denials], (each) => each.at).map(({ messageId }) => messageId);
    tolls.messageIds = [...new Set(ids)].slice(-REMEMBERED_MESSAGES);
    this.statements.delete(event.id);
    await this.reconcile(event.id, tolls, await this.recall(event.id, tolls), null);
    return tolls;
  }

  private async recall(eventId: string, { messageIds }: TollNotes): Promise<Statement[]> {
    return (
      this.statements.get(eventId) ??
      (await readWatchedMessages(this.graph, this.scope, messageIds)).map(toStatement)
    );
  }

  private async reconcile(
    eventId: string,
    tolls: TollNotes,
    all: Statement[],
    changedAt: Instant | null,
  ): Promise<void> {
    const statements = sort(all, ({ message }) => message.writtenAt).slice(-REMEMBERED_MESSAGES);
    this.statements.set(eventId, statements);
    tolls.messageIds = statements.map(({ message }) => message.id);
    const { reports, denials } = joinSaid(statements, await this.readGroupFinder());
    for (const { kind, latest } of reconcileTolls(reports, denials)) {
      if (!latest || latest.sourceCount < FEWEST_SOURCES || latest.count === tolls.figures[kind]?.count)
        continue;
      const { count, qualifier, messageId } = latest;
      const initial = changedAt === null ? count : tolls.figures[kind]?.initial;
      tolls.figures[kind] = { kind, count, qualifier, messageId, changedAt, initial };
      this.hasNewFigure ||= changedAt !== null;
    }
  }
}

function toStatement(message: WatchedMessage): Statement {
  const places = message.namedPlaceIds.flatMap((id) => findPlaceById(id)?.fullName ?? []);
  return { message, ...readMessage({ ...message, places }) };
}
