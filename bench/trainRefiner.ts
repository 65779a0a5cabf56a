// Trains the shipped teacher's refiner on English labels, and writes its weights. It sees no stream that
// `quality` holds out.

import { writeFileSync } from "node:fs";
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

async function trainTeacher(): Promise<void> {
  const days = corpusFiles("event2012");
  const noisy = await readAnalysed(corpusFiles("noisy2012"));
  const readChatterUntil = (until: number): Stream => ({
    messages: noisy.messages.filter(({ message }) => message.createdAt < until),
    labels: new Map(noisy.labels),
  });
  const streams: Stream[] = [
    await readAnalysed(days.slice(0, 7)),
    await readAnalysed(corpusFiles("crisislex-overlaid")),
  ];
  // Without chatter, it would learn that every message belongs to some event.
  streams.push(readChatterUntil(UNSEEN_CHATTER_FROM));
  for (const day of days.filter((file) => /M(?:0[57]|10)\.jsonl$/.test(file)))
    streams.push(mixIn(await readAnalysed([day]), readChatterUntil(UNSEEN_CHATTER_FROM - DAY_MS)));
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
