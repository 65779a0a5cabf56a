// Runs variants of the topic detector over labelled corpora with several seeds, and prints a row for each.

import { createTopicDetector } from "#ml/detectors/topics/detector.ts";
import type { TopicSettings } from "#ml/detectors/topics/settings.ts";
import { cutTicks, startOfStream } from "#ml/ticks.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { printHeading, printRow } from "../support/report.ts";
import type { LabelledFile } from "./labelledCorpora.ts";
import { CORPORA, listLabels } from "./labelledCorpora.ts";
import type { Score } from "./scores.ts";
import { meanBy, score, withSpread } from "./scores.ts";

export interface Variant extends Partial<TopicSettings> {
  /** Changes what the detector is shown. It keeps the rows as they are. */
  alter?: (snapshot: Snapshot) => Snapshot;
}

/** Means over the files and the seeds. */
export interface Trial extends Score {
  events: number;
  trueEvents: number;
  /** Of processor time, for a file. */
  seconds: number;
  /** The share of slots that kept the model. */
  skipped: number;
}

/** Gives each variant's trial. The variants take turns with each seed, so that all meet the same load. */
export async function tryAll(
  corpus: string,
  files: LabelledFile[],
  seeds: number[],
  variants: Record<string, Variant>,
): Promise<Trial[]> {
  const runs = Object.keys(variants).map((): Trial[] => []);
  // The first run would otherwise pay for compiling the code.
  await detect({}, files[0].snapshot, WARM_UP_ROWS);
  for (const seed of seeds) {
    for (const [index, variant] of Object.values(variants).entries()) {
      const byFile: Trial[] = [];
      for (const file of files) byFile.push(await tryFile({ ...variant, seed }, file));
      runs[index].push(average(byFile));
    }
  }
  const title = `${corpus}, ${CORPORA[corpus].isTuned ? "tuned on" : "not tuned on"}`;
  printHeading(title, "Model", "B³", "F1", "P_miss", "P_false", "Events", "Seconds", "Slots skipped");
  return Object.keys(variants).map((name, index) => {
    const trial = average(runs[index]);
    printRow(
      name,
      withSpread(runs[index].map(({ bCubed }) => bCubed)),
      ...[trial.f1, trial.miss, trial.falseAlarm].map((figure) => figure.toFixed(3)),
      `${Math.round(trial.events)} for ${Math.round(trial.trueEvents)}`,
      (trial.seconds * files.length).toFixed(1),
      `${Math.round(100 * trial.skipped)}%`,
    );
    return trial;
  });
}

const WARM_UP_ROWS = 3000;

function average(trials: Trial[]): Trial {
  const mean = { ...trials[0] };
  for (const figure of Object.keys(mean) as (keyof Trial)[]) {
    mean[figure] = meanBy(trials, (trial) => trial[figure]);
  }
  return mean;
}

async function tryFile({ alter, ...settings }: Variant, file: LabelledFile): Promise<Trial> {
  const snapshot = alter?.(file.snapshot) ?? file.snapshot;
  const started = process.cpuUsage();
  const { events, retrained } = await detect(settings, snapshot);
  const { user, system } = process.cpuUsage(started);
  const labels = listLabels(file);
  return {
    ...score(labels, events),
    events: new Set(events.filter((event) => event !== null)).size,
    trueEvents: new Set(labels.filter((label) => label !== undefined)).size,
    seconds: (user + system) / 1e6,
    skipped: meanBy(retrained, (didTrain) => Number(!didTrain)),
  };
}

/** The tracker is left out, since it names these groups and does not change them. */
async function detect(
  settings: Partial<TopicSettings>,
  snapshot: Snapshot,
  rows: number = snapshot.ids.length,
): Promise<{ events: (string | null)[]; retrained: boolean[] }> {
  const detector = createTopicDetector(settings);
  const state = detector.initialState();
  const groups = new Array<number | null>(snapshot.ids.length).fill(null);
  const joined = new Map<number, number>();
  const slots = new Map<number, boolean>();
  for (const tick of cutTicks(startOfStream(), snapshot, detector.tickMs)) {
    if (tick.firstRow >= rows) break;
    const { joins, placements, topicSlot } = await detector.advance(state, tick);
    for (const { from, into } of joins) joined.set(from, into);
    for (const { arrival, group } of placements) groups[arrival] = group;
    if (topicSlot) slots.set(topicSlot.slot, topicSlot.retrained);
  }
  const follow = (group: number): string => {
    const next = joined.get(group);
    return next === undefined ? String(group) : follow(next);
  };
  return {
    events: groups.map((group) => (group === null ? null : follow(group))),
    retrained: [...slots.values()],
  };
}
