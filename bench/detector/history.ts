// What only a whole run's history shows: how late events are found, and whether its merges and splits are real.

import { greatest, group, groups } from "d3-array";
import { summariseDetection } from "#pipeline/detect/inMemory.ts";
import type { Changes } from "#schema/changes.ts";
import { MINUTE_MS } from "#schema/time.ts";
import type { Labelled } from "./scores.ts";

const SMALLEST_TIMED_EVENT = 20;

/**
 * Gives, for each true event that is large enough, the minutes from its fifth message until the event that holds most
 * of it first showed. One that was never found is infinitely late.
 */
export function listMinutesLate(
  { snapshot: { ids, createdAt }, labels }: Labelled,
  changes: Changes,
): number[] {
  const { eventOf, detectedAt } = summariseDetection(ids, changes);
  return groups(ids.keys(), (row) => labels[row]).flatMap(([label, rows]) => {
    if (!label || rows.length < SMALLEST_TIMED_EVENT) return [];
    const home = findCommonest(rows.flatMap((row) => eventOf.get(ids[row]) ?? [])) ?? "";
    return ((detectedAt.get(home) ?? Number.POSITIVE_INFINITY) - createdAt[rows[4]]) / MINUTE_MS;
  });
}

export interface Verdict {
  kind: "merges" | "splits";
  isReal: boolean;
}

/**
 * Judges each merge and split between events by the commonest label on each side, when it was recorded. A merge is real
 * if the two agree, and a split if the messages that left differ from those that stayed. One with no label on a side
 * is left out.
 */
export function judgeLineage({ snapshot: { ids }, labels }: Labelled, changes: Changes): Verdict[] {
  const labelOf = new Map(ids.map((id, row) => [id, labels[row]]));
  const findLabel = (messages: string[]): string | null | undefined =>
    findCommonest(messages.map((id) => labelOf.get(id)).filter((label) => label !== undefined));
  const homes = new Map<string, string | undefined>();
  const listMembers = (eventId: string): string[] =>
    [...homes].flatMap(([id, home]) => (home === eventId ? id : []));
  const [versions, moves, edges] = [
    group(changes.events, ({ knownFrom }) => knownFrom),
    group(changes.memberships, ({ knownFrom }) => knownFrom),
    group(changes.evolution, ({ knownFrom }) => knownFrom),
  ];
  const stories = new Set(
    changes.events.flatMap(({ eventId, facts }) => (facts.parentId === null ? [] : eventId)),
  );
  const verdicts: Verdict[] = [];
  const judge = (kind: Verdict["kind"], some: string[], others: string[]): void => {
    const [ours, theirs] = [findLabel(some), findLabel(others)];
    if (ours === undefined || theirs === undefined) return;
    verdicts.push({ kind, isReal: kind === "merges" ? ours !== null && ours === theirs : ours !== theirs });
  };
  for (const time of [...new Set([...versions.keys(), ...moves.keys()])].sort((a, b) => a - b)) {
    for (const {
      eventId,
      facts: { mergedInto },
    } of versions.get(time) ?? []) {
      if (!mergedInto || stories.has(eventId)) continue;
      const [absorbed, kept] = [listMembers(eventId), listMembers(mergedInto)];
      judge("merges", absorbed, kept);
      for (const id of absorbed) homes.set(id, mergedInto);
    }
    const splits = (edges.get(time) ?? []).filter(
      ({ kind, holds, from }) => kind === "splits" && holds && !stories.has(from.eventId),
    );
    const before = splits.map(({ from }) => listMembers(from.eventId));
    for (const { messageId, membership } of moves.get(time) ?? []) homes.set(messageId, membership?.eventId);
    splits.forEach(({ from, to }, index) => {
      const left = before[index].filter((id) => homes.get(id) === to.eventId);
      judge("splits", left, listMembers(from.eventId));
    });
  }
  return verdicts;
}

function findCommonest<Value>(values: Value[]): Value | undefined {
  return greatest(
    groups(values, (value) => value),
    ([, alike]) => alike.length,
  )?.[0];
}
