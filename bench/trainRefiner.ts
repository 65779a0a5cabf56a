// Trains the shipped teacher's refiner on English labels, and writes its weights. It takes about a minute.

import { writeFileSync } from "node:fs";
import type { Command } from "commander";
import { optimise, startWeights, TEACHER_FILE } from "#ml/detectors/clkd/refiner/network.ts";
import { listExamples, transcribe } from "#ml/detectors/clkd/refiner/training.ts";
import { seedRandom } from "#ml/random.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { corpusFiles, UNSEEN_CHATTER_FROM } from "./support/corpora.ts";

export function define(command: Command): void {
  command.action(trainTeacher);
}

async function trainTeacher(): Promise<void> {
  const streams = [
    // The days from M11 on are left for scoring.
    { files: corpusFiles("event2012").slice(0, 9) },
    { files: corpusFiles("crisislex-overlaid") },
    { files: corpusFiles("microblog") },
    // Without chatter, it would learn that every message belongs to some event.
    { files: corpusFiles("noisy2012"), until: UNSEEN_CHATTER_FROM },
  ];
  const lessons = [];
  for (const { files, until = Number.POSITIVE_INFINITY } of streams) {
    const { messages, labels } = await readAnalysed(files);
    const kept = messages.filter(({ message }) => message.createdAt < until);
    for (const { message, analysis } of kept) if (analysis.language !== "en") labels.delete(message.id);
    lessons.push(listExamples({ transcript: await transcribe(buildSnapshot(kept), "normal"), labels }));
  }
  const [examples, random] = [lessons.flat(), seedRandom(1)];
  const weights = optimise(startWeights(random), examples, { steps: 10_000, rate: 0.02, random });
  writeFileSync(
    TEACHER_FILE,
    `${JSON.stringify(Array.from(weights, (weight) => Number(weight.toFixed(4))))}\n`,
  );
  console.log(`Trained on ${examples.length} posts.`);
}
