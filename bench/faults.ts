// Kills the jobs' processes, the app and Neo4j at random moments of their work, and compares what a workspace then holds
// with an undisturbed one. At the end it fills the disk, which needs root.

import assert from "node:assert/strict";
import { join } from "node:path";
import type { Command } from "commander";
import { groups, max, median, range } from "d3-array";
import { stopSignal } from "#apps/cli/exit.ts";
import { parseWhole } from "#apps/cli/options.ts";
import { startChatServer } from "#test/support/chatServer.ts";
import { fillDisk } from "./faults/fullDisk.ts";
import { writeInput } from "./faults/input.ts";
import { Installation } from "./faults/installation.ts";
import { listMissing, readOutcome } from "./faults/outcome.ts";
import { planRound, type Result, Rounds, type Setting } from "./faults/rounds.ts";
import { awaitJobs, BEGIN_STAGE, type Rig, STAGES } from "./faults/stages.ts";
import { checkTarget, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";

interface Options {
  parallel: number;
  only?: number;
  disk: boolean;
}

export function define(command: Command): void {
  command
    .argument("[rounds]", "how many kills", parseWhole, 14)
    .argument("[seed]", "the seed of their moments", parseWhole, 1)
    .option("--parallel <count>", "how many installations work side by side, in 2 GB each", parseWhole, 1)
    .option("--only <number>", "play only the round of this number, and no full disk", parseWhole)
    .option("--no-disk", "leave out the full disk")
    .action(runBenchmark);
}

async function runBenchmark(count: number, seed: number, { parallel, only, disk }: Options): Promise<void> {
  const planned = (only ? [only] : range(1, count + 1)).map((number) => planRound(seed, number));
  const [receiver, signal] = [await startChatServer(), stopSignal()];
  const results: Result[] = [];
  const onResult = (result: Result): void => {
    results.push(result);
    printResult(result, seed);
  };
  await withScratchDirectory(async (directory) => {
    const shared = { receiver, input: writeInput(join(directory, "messages.jsonl")) };
    const first = new Installation(directory);
    const undisturbed = await playUndisturbed(first, shared).catch(async (error: unknown) => {
      console.error(first.app.lastOutput);
      await first.stop();
      throw error;
    });
    const rounds = new Rounds(planned, { ...shared, directory, undisturbed, signal, onResult });
    const installations = [first, ...range(1, parallel).map(() => new Installation(directory))];
    const endings = await Promise.allSettled(installations.map((each) => rounds.playIn(each)));
    printSummary(results, planned.length, rounds.workspaces);
    for (const ending of endings) if (ending.status === "rejected") throw ending.reason;
    if (!disk || only) return;
    if (process.getuid?.() === 0) await fillDisk(directory, shared, undisturbed.import.outcome);
    else console.log("The full disk was left out, since mounting one takes root.");
  }).finally(receiver.close);
}

async function playUndisturbed(
  installation: Installation,
  shared: Omit<Rig, "app">,
): Promise<Setting["undisturbed"]> {
  const [rig, workspace] = [{ ...shared, app: installation.app }, "undisturbed"];
  const entries = [];
  await installation.ensureStarted();
  for (const stage of STAGES) {
    await BEGIN_STAGE[stage](rig, workspace);
    const startedAt = Date.now();
    await awaitJobs(rig.app, workspace);
    const ms = Date.now() - startedAt;
    const outcome = await readOutcome(rig, workspace);
    const missing = listMissing(outcome, stage, rig.input);
    assert(missing.length === 0, `The undisturbed ${stage} lacks ${missing.join(", ")}.`);
    const { messages, events, groups, findings } = outcome;
    console.log(
      `Undisturbed, ${formatSeconds(ms)} s for the ${stage}: ${messages.length} messages, ${events.length} events,`,
      `${groups.length} coordinated groups and ${findings.length} findings.`,
    );
    entries.push([stage, { outcome, ms }]);
  }
  return Object.fromEntries(entries);
}

function printResult({ stage, round, afterMs, hit, problems }: Result, seed: number): void {
  const hasFailed = problems.length > 0;
  if (round) {
    const moment = `${Math.round(100 * round.share)}% of the ${stage} (${formatSeconds(afterMs)} s)`;
    const job = hit && [hit.job.kind.toLowerCase(), hit.job.activity ?? []].flat().join(": ");
    const during = hit ? `, in "${job}", recovered in ${formatSeconds(hit.recoveryMs)} s` : "";
    const success = hit ? "alike" : "too late for any job, so it is played again";
    console.log(
      `Round ${round.number} of seed ${seed}: ${round.victim} at ${moment}${during}: ${hasFailed ? "FAILED" : success}`,
    );
  } else if (hasFailed) console.log(`With no kill in the ${stage}: FAILED`);
  for (const problem of problems) console.log(`  ${problem}`);
}

function printSummary(results: readonly Result[], planned: number, workspaces: number): void {
  const isAlike = ({ hit, problems }: Result): boolean => hit !== undefined && problems.length === 0;
  const counted = results.filter(({ hit, problems }) => hit || problems.length > 0);
  printHeading(
    `A round is one kill, and a workspace meets up to one in each stage. Recovery is in seconds, until all jobs have ended.`,
    ...["Victim", "Stage", "Rounds", "Alike", "Median recovery", "Longest"],
  );
  const rows = groups(counted, ({ round, stage }) => `${round?.victim ?? "none"} | ${stage}`);
  for (const [name, row] of [
    ...rows.sort(([a], [b]) => a.localeCompare(b)),
    ["Total | ", counted] as const,
  ]) {
    const times = row.flatMap(({ hit }) => hit?.recoveryMs ?? []);
    printRow(name, row.length, row.filter(isAlike).length, ...[median(times), max(times)].map(formatSeconds));
  }
  const late = results.filter(({ round }) => round).length - counted.filter(({ round }) => round).length;
  console.log(`\nWorkspaces: ${workspaces}. Moments that came too late, and do not count: ${late}.`);
  const alike = counted.filter(isAlike).length;
  checkTarget(
    `rounds, of ${planned}, that end as an undisturbed one, with no other failure`,
    alike,
    alike === planned && counted.length === planned,
  );
}

function formatSeconds(ms: number | undefined): string {
  return ms === undefined ? "–" : (ms / 1000).toFixed(1);
}
