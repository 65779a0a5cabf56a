// Whether small events are still found at a whole network's rate. noisy2012's labelled messages are buried in 99% chatter
// and played at 150 messages a second, and their recall is compared with that in noisy2012 itself, which is 75% chatter.
//
// All the labelled messages' times are divided by one factor, so that they make 1.5 messages a second: three days become
// an hour. The chatter comes evenly, each message from an account of its own. It is varied from the real chatter of
// noisy2012's last day, which the chatter classifier has not learnt from.

import { type Command, Option } from "commander";
import { groups } from "d3-array";
import { parseWhole } from "#apps/cli/options.ts";
import { analyse } from "#ingest/analysis/analyse.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import { step } from "#ml/step.ts";
import { startTracker } from "#ml/tracker/tracker.ts";
import { summariseDetection } from "#pipeline/detect/inMemory.ts";
import { buildEvaluation } from "#pipeline/evaluate/evaluation.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { noChanges } from "#schema/changes.ts";
import type { Labels } from "#schema/message.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { DAY_MS } from "#schema/time.ts";
import { corpusFiles, readUnseenChatter, type Stream } from "./support/corpora.ts";
import { checkTarget, printColumns, printRow } from "./support/report.ts";
import { VARIATIONS, type Variation, varyChatter } from "./support/variedChatter.ts";

const RATE = 150;
const CHATTER_PER_LABELLED = 99;
const LEAST_RECALL_KEPT = 0.9;

export function define(command: Command): void {
  command
    .argument("[days]", "how many of noisy2012's three days", parseWhole, 3)
    .addOption(
      new Option("--chatter <variation>", "how it is varied").choices(VARIATIONS).default("reworded"),
    )
    .option("--unsifted", "let every message into the window")
    .action(runBenchmark);
}

async function runBenchmark(days: number, options: { chatter: Variation; unsifted?: true }): Promise<void> {
  const { messages: all, labels } = await readAnalysed(corpusFiles("noisy2012"));
  const messages = all.filter(({ message }) => message.createdAt < all[0].message.createdAt + days * DAY_MS);
  const detector = createGraphDetector(DEFAULT_RUN_SETTINGS.granularity);
  if (options.unsifted) detector.select = undefined;
  printColumns(
    "Chatter",
    "Messages",
    "Passed over",
    "Recall",
    "Precision",
    "True events found",
    "Small ones",
    "False events",
    "Processor seconds",
  );
  const usual = await measure("75%", detector, [buildSnapshot(messages)], labels);
  const buried = await measure("99%", detector, bury({ messages, labels }, options.chatter), labels);
  console.log();
  checkTarget(
    `recall kept, at least ${LEAST_RECALL_KEPT}`,
    buried / usual,
    buried / usual >= LEAST_RECALL_KEPT,
  );
}

const PAGE_MESSAGES = 5000;

/** Gives a stream's labelled messages among varied chatter, a page at a time. */
export function* bury({ messages, labels }: Stream, variation: Variation): Generator<Snapshot> {
  const labelled = messages.filter(({ message }) => labels.get(message.id));
  const [start, end] = [labelled[0], labelled[labelled.length - 1]].map(({ message }) => message.createdAt);
  const count = CHATTER_PER_LABELLED * labelled.length;
  const lengthMs = (1000 * (count + labelled.length)) / RATE;
  const waiting = labelled.map(({ message, analysis }) => {
    const createdAt = start + Math.round((lengthMs * (message.createdAt - start)) / (end - start));
    return { message: { ...message, createdAt }, analysis };
  });
  const texts = varyChatter(readUnseenChatter(), variation);
  const page: AnalysedMessage[] = [];
  for (let number = 1; number <= count; number++) {
    const createdAt = start + Math.round((lengthMs * number) / count);
    while (waiting[0]?.message.createdAt <= createdAt) page.push(...waiting.splice(0, 1));
    const message = { id: `chatter${number}`, author: `user${number}`, createdAt, text: texts.next().value };
    page.push({ message, analysis: analyse(message) });
    if (page.length >= PAGE_MESSAGES || number === count) yield buildSnapshot(page.splice(0));
  }
}

/** A true event has at least the first number of messages, and a small one at most the second. */
const [FEWEST, LARGEST_SMALL] = [10, 30];

/**
 * Prints a row, and gives the B-cubed recall. A true event is found if a third of its messages end in one event that is
 * mostly its own. A false event is mostly chatter. The time is that of detection, without making and analysing messages.
 */
export async function measure(
  name: string,
  detector: Detector,
  pages: Iterable<Snapshot>,
  known: Labels,
): Promise<number> {
  const state = { detector: detector.initialState(), tracker: startTracker("", "memberships") };
  const [labels, history]: [Labels, ReturnType<typeof noChanges>] = [new Map(), noChanges()];
  let seconds = 0;
  for (const page of pages) {
    const before = process.cpuUsage();
    const { changes } = await step(detector, state, page);
    seconds += process.cpuUsage(before).user / 1e6;
    history.events = history.events.concat(changes.events);
    history.memberships = history.memberships.concat(changes.memberships);
    for (const id of page.ids) labels.set(id, known.get(id) ?? null);
  }
  const { eventOf } = summariseDetection([...labels.keys()], history);
  const { recall, precision } = buildEvaluation(labels, eventOf);
  const events = groups(labels.keys(), (id) => eventOf.get(id)).flatMap(([event, ids]) =>
    event ? [ids] : [],
  );
  const countLabel = (ids: string[], label: string | null): number =>
    ids.filter((id) => labels.get(id) === label).length;
  const trueEvents = groups(labels.values(), (label) => label).flatMap(([label, { length: size }]) => {
    if (label === null || size < FEWEST) return [];
    const holds = (ids: string[]): boolean => countLabel(ids, label) >= Math.max(size / 3, ids.length / 2);
    return { size, isFound: events.some(holds) };
  });
  const countFound = (some: typeof trueEvents): string =>
    `${some.filter(({ isFound }) => isFound).length} of ${some.length}`;
  printRow(
    name,
    labels.size.toLocaleString("en"),
    `${Math.round((100 * state.tracker.position.passedOver) / labels.size)}%`,
    recall.toFixed(3),
    precision.toFixed(3),
    countFound(trueEvents),
    countFound(trueEvents.filter(({ size }) => size <= LARGEST_SMALL)),
    `${events.filter((ids) => 2 * countLabel(ids, null) > ids.length).length} of ${events.length}`,
    seconds.toFixed(0),
  );
  return recall;
}
