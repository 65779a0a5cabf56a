// Trains the shipped teacher's refiner on English labels, and writes its weights. It sees no stream that
// `quality` holds out.

import { writeFileSync } from "node:fs";
import { basename } from "node:path";
import type { Command } from "commander";
import { optimise, startWeights, TEACHER_FILE } from "#ml/detectors/graph/refiner/network.ts";
import { listExamples, transcribe } from "#ml/detectors/graph/refiner/training.ts";
import { seedRandom } from "#ml/random.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { DAY_MS } from "#schema/time.ts";
import { corpusFiles, mixIn, type Stream, UNSEEN_CHATTER_FROM } from "./support/corpora.ts";

export function define(command: Command): void {
  command.action(trainTeacher);
}

/**
 * Days of event2012 that are put among chatter, each with one in so many of a day's chatter. Without much chatter
 * and little, the teacher would learn that every message belongs to some event unless the stream is raw.
 */
const CHATTER_STEPS = Object.entries({ M05: 1, M07: 1, M10: 1, M02: 6, M08: 6, M03: 25, M04: 25, M06: 25 });

async function trainTeacher(): Promise<void> {
  const days = corpusFiles("event2012");
  const noisy = await readAnalysed(corpusFiles("noisy2012"));
  const takeNoisy = (until: number, step: number): Stream => ({
    messages: noisy.messages.filter(({ message }, index) => message.createdAt < until && index % step === 0),
    labels: new Map(noisy.labels),
  });
  const streams: Stream[] = [
    await readAnalysed(days.slice(0, 7)),
    await readAnalysed(corpusFiles("crisislex-overlaid")),
    takeNoisy(UNSEEN_CHATTER_FROM, 1),
  ];
  for (const [day, step] of CHATTER_STEPS) {
    const messages = await readAnalysed(days.filter((file) => basename(file, ".jsonl") === day));
    streams.push(mixIn(messages, takeNoisy(UNSEEN_CHATTER_FROM - DAY_MS, step)));
  }
  const lessons = [];
  for (const { messages, labels } of streams) {
    for (const { message, analysis } of messages) if (analysis.language !== "en") labels.delete(message.id);
    lessons.push(listExamples({ transcript: await transcribe(buildSnapshot(messages), "normal"), labels }));
  }
  const [examples, random] = [lessons.flat(), seedRandom(1)];
  const weights = optimise(startWeights(random), examples, { steps: 4000, rate: 0.02, random });
  writeFileSync(
    TEACHER_FILE,
    `${JSON.stringify(Array.from(weights, (weight) => Number(weight.toFixed(4))))}\n`,
  );
  console.log(`Trained on ${examples.length} posts.`);
}
