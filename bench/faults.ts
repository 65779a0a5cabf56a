// Kills the worker, the app and Neo4j at random moments of the rounds in faultRound.ts, and then fills the disk. The last
// part needs root.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { randomUUID } from "node:crypto";
import { mkdirSync, rmSync, statfsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import type { Command } from "commander";
import { stopSignal } from "#apps/cli/exit.ts";
import { parseWhole } from "#apps/cli/options.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { startChatServer } from "#test/support/chatServer.ts";
import type { Outcome, Rig, Stage } from "./faultRound.ts";
import { awaitJobs, beginImport, playRound, readOutcome, writeInput } from "./faultRound.ts";
import { App, VICTIMS } from "./support/app.ts";
import { checkTarget } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";

/** Their number shares no factor with that of the victims, so each victim meets each. */
const STAGES: Stage[] = ["import", "import", "import", "deletions"];

const MEGABYTE = 2 ** 20;

export function define(command: Command): void {
  command
    .argument("[rounds]", "how many faults", parseWhole, 30)
    .argument("[seed]", "the seed of their moments", parseWhole, 1)
    .action(runBenchmark);
}

async function runBenchmark(rounds: number, seed: number): Promise<void> {
  const receiver = await startChatServer();
  await withScratchDirectory(async (directory) => {
    const app = new App(join(directory, "home"), {
      isQuiet: true,
      env: { GROUNDSWELL_RATE_LIMIT: "1000000" },
    });
    const rig = { app, receiver, file: join(directory, "messages.jsonl") };
    writeInput(rig.file);
    try {
      await app.start();
      const importId = await beginImport(rig, "imported");
      await awaitJobs(app, "imported");
      const imported = await readOutcome(rig, "imported", importId);
      await playRounds(rig, rounds, seed);
      await app.stop("SIGTERM");
      if (process.getuid?.() === 0) await fillDisk(directory, rig, imported);
      else console.log("The full disk was left out, since mounting one takes root.");
    } finally {
      await app.stop("SIGTERM");
      receiver.close();
    }
  });
}

async function playRounds(rig: Rig, rounds: number, seed: number): Promise<void> {
  const [random, signal] = [seedRandom(seed), stopSignal()];
  const { outcome: expected, ms } = await playRound(rig, "undisturbed");
  const { messages, events, groups, findings } = expected;
  console.log(
    `Undisturbed: ${messages.length} messages, ${events.length} events, ${groups.length} coordinated groups and`,
    `${findings.count} findings. The import took ${ms.import} ms, and the deletions ${ms.deletions}.`,
  );
  let unlike = 0;
  for (let number = 1; number <= rounds; ) {
    signal.throwIfAborted();
    const [victim, stage] = [VICTIMS[number % VICTIMS.length], STAGES[number % STAGES.length]];
    const afterMs = Math.round(ms[stage] * uniform(random));
    const round = await playRound(rig, randomUUID(), { victim, stage, afterMs });
    // The work has become quicker than it was at first, so the round is played again with an earlier moment.
    if (round.during === undefined) {
      ms[stage] = afterMs;
      continue;
    }
    const differences = listDifferences(round.outcome, expected);
    unlike += Number(differences.length > 0);
    console.log(
      `${number++}: ${victim} killed ${afterMs} ms into the ${stage}, in ${round.during};`,
      `${differences.length > 0 ? "NOT the same" : "the same"} after ${round.ms[stage]} ms`,
    );
    for (const difference of differences) console.log(`  ${difference}`);
  }
  checkTarget(`rounds, of ${rounds}, that end otherwise than an undisturbed one`, unlike, unlike === 0);
}

/** Gives the first item of each part that differs. */
function listDifferences(outcome: Outcome, expected: Outcome): string[] {
  return (Object.keys(expected) as (keyof Outcome)[]).flatMap((part) => {
    const [got, wanted] = [outcome, expected].map((each) => [each[part], "the end"].flat());
    const at = wanted.findIndex((item, index) => !isDeepStrictEqual(item, got[index]));
    return at < 0 ? [] : `${part}: ${JSON.stringify(got[at])} in place of ${JSON.stringify(wanted[at])}`;
  });
}

/** Fills a small disk under a running app: first nearly, then to the last byte. It mounts one, which takes root. */
async function fillDisk(directory: string, given: Rig, expected: Outcome): Promise<void> {
  const disk = join(directory, "disk");
  const ballast = join(disk, "ballast");
  const leaveFree = (megabytes: number): void => {
    rmSync(ballast, { force: true });
    const { bavail, bsize } = statfsSync(disk);
    execFileSync("fallocate", ["-l", String(bavail * bsize - megabytes * MEGABYTE), ballast]);
  };
  mkdirSync(disk);
  execFileSync("mount", ["-t", "tmpfs", "-o", "size=1g", "tmpfs", disk]);
  const app = new App(join(disk, "home"));
  const rig = { ...given, app };
  const push = (): Promise<unknown> =>
    app.ask(
      `mutation { pushMessages(workspace: "tips", messages: [{id: "1", text: "Flood", createdAt: "2025-01-01T00:00Z"}]) { added } }`,
    );
  try {
    await app.start();
    leaveFree(100);
    await assert.rejects(push(), /under 256 MB free/);
    await assert.rejects(app.startImport("default", rig.file), /under 256 MB free/);
    rmSync(ballast);

    const importId = await beginImport(rig, "cut");
    await setTimeout(3000);
    leaveFree(0);
    await setTimeout(5000);
    const refusal = await push().then(
      () => assert.fail("A full disk took a message."),
      (error: Error) => error.message,
    );
    assert.match(refusal, /disk/);
    console.log(`With no byte free: "${refusal}"`);
    await app.stop("SIGKILL");

    rmSync(ballast);
    await app.start();
    await awaitJobs(app, "cut");
    assert.deepEqual(await readOutcome(rig, "cut", importId), expected);
    console.log("With room again, the store opens, and the import goes on to the same events.");
  } finally {
    await app.stop("SIGTERM");
    execFileSync("umount", ["--lazy", disk]);
  }
}
