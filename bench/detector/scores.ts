// Runs the default detector over a labelled stream, and scores what it finds.

import { sum } from "d3-array";
import type { Detector, GroupKey } from "#ml/detectors/detector.ts";
import { buildContingencyTable, type Scores, scoreClustering } from "#ml/metrics.ts";
import { cutTicks, startOfStream } from "#ml/ticks.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import type { Stream } from "../support/corpora.ts";

/** A Snapshot, and the label of each of its rows. That is null for chatter, and a row with none is not scored. */
export interface Labelled {
  snapshot: Snapshot;
  labels: (string | null | undefined)[];
}

export function toLabelled({ messages, labels }: Stream): Labelled {
  const snapshot = buildSnapshot(messages);
  return { snapshot, labels: snapshot.ids.map((id) => labels.get(id)) };
}

export interface StreamScores extends Scores {
  /** B-cubed F1 over the messages of small events, if there are any. */
  small: number | undefined;
}

export async function scoreStream(detector: Detector, { snapshot, labels }: Labelled): Promise<StreamScores> {
  const events = (await findGroups(detector, snapshot)).filter((_, row) => labels[row] !== undefined);
  const known = labels.filter((label) => label !== undefined);
  return { ...scoreClustering(known, events), small: scoreSmallEvents(known, events) };
}

/** Gives each row's final group. The tracker is left out, since it names these groups and does not change them. */
async function findGroups(detector: Detector, snapshot: Snapshot): Promise<(string | null)[]> {
  const state = detector.initialState();
  const placed = new Array<GroupKey | null>(snapshot.ids.length).fill(null);
  const successors = new Map<GroupKey, GroupKey>();
  for (const tick of cutTicks(startOfStream(), snapshot)) {
    const { joins, placements } = await detector.advance(state, tick);
    for (const { from, into } of joins) successors.set(from, into);
    for (const { arrival, group } of placements) placed[arrival] = group;
  }
  const follow = (key: GroupKey): string =>
    successors.has(key) ? follow(successors.get(key) as GroupKey) : String(key);
  return placed.map((key) => (key === null ? null : follow(key)));
}

const LARGEST_SMALL_EVENT = 20;

/** A small event that a large one has swallowed scores low here, and a message in no event scores zero. */
function scoreSmallEvents(labels: (string | null)[], events: (string | null)[]): number | undefined {
  const { cells } = buildContingencyTable(labels, events);
  const small = cells.filter(({ label }) => !label.isNull && label.size <= LARGEST_SMALL_EVENT);
  if (small.length === 0) return undefined;
  const found = small.filter(({ event }) => !event.isNull);
  const precision =
    sum(found, ({ count, event }) => count ** 2 / event.size) / sum(found, ({ count }) => count);
  const recall = sum(found, ({ count, label }) => count ** 2 / label.size) / sum(small, ({ count }) => count);
  return recall && (2 * precision * recall) / (precision + recall);
}
