// `groundswell detect` and a command's start-up, against a checkout of the first release (commit 92b1afc) with its
// packages, and against the TF-IDF first-story detector of twembeddings. Each is timed as a whole process, with its
// threads and children. The targets are for processor time, which depends least on what else the machine is doing.

import { spawnSync } from "node:child_process";
import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import { median } from "d3-array";
import { packagePath } from "#apps/cli/settings.ts";
import { evaluateOutput } from "#pipeline/evaluate/files.ts";
import { UserError } from "#schema/userError.ts";
import { corpusFiles, resolveArgument } from "./support/corpora.ts";
import { hasPeer, PYTHON } from "./support/python.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";

export function define(command: Command): void {
  command
    .argument("<release>", "a checkout of commit 92b1afc")
    .action((release: string) => withScratchDirectory((scratch) => race(resolveArgument(release), scratch)));
}

interface Task {
  name: string;
  /** The files to detect. Without any, the command only prints its help. */
  files: string[];
  /** Whether to write `--events` too, which the release could not. */
  describes?: boolean;
  rounds?: number;
  /** How many times as fast as the release it should be. */
  target?: number;
}

async function race(release: string, scratch: string): Promise<void> {
  const week = corpusFiles("event2012").slice(0, 7);
  const write = (name: string, lines: string[]): string => {
    writeFileSync(join(scratch, name), `${lines.join("\n")}\n`);
    return join(scratch, name);
  };
  const three = write("three.jsonl", readLines(week[0]).slice(0, 3));
  const crises = readLines(corpusFiles("crisislex-overlaid")[0]);
  const half = write(
    "half.jsonl",
    crises.filter((_, index) => index % 2 === 0),
  );
  // The two overlaid corpora cover the same days, and use the same ids.
  const quarter = write(
    "quarter.jsonl",
    crises.filter((_, index) => index % 4 === 0).map((line) => line.replace('"id": "', '"id": "c')),
  );
  const tasks: Task[] = [
    { name: "--help", files: [], rounds: 5, target: 4 },
    { name: "Three messages", files: [three], rounds: 3, target: 4 },
    { name: "An English week", files: week, target: 2.5 },
    { name: "An English week, with --events", files: week, describes: true },
    { name: "English among other languages", files: [half], target: 7 },
    { name: "Arabic among those", files: [...corpusFiles("kawarith-overlaid"), quarter], target: 7 },
  ];
  const out = join(scratch, "out.jsonl");
  const toCommand = (root: string): string[] => [process.execPath, join(root, "bin/groundswell.js")];
  const [theirs, ours] = [toCommand(release), toCommand(packagePath("."))];
  // Each compiles itself at its first start.
  for (const command of [theirs, ours]) time([...command, "--help"]);

  printHeading(
    `Seconds of processor time (and by the clock), on ${describeMachine()}`,
    ...["", "Release", "Now", "Times as fast", "AMI, release", "AMI, now"],
  );
  const ratios = new Map<Task, number>();
  for (const task of tasks) {
    const args = task.files.length === 0 ? ["--help"] : ["detect", ...task.files, "--out", out];
    const before = await measure([...theirs, ...args], task, out);
    const events = task.describes ? ["--events", join(scratch, "events.jsonl")] : [];
    const now = await measure([...ours, ...args, ...events], task, out);
    const ratio = { processor: before.processor / now.processor, clock: before.clock / now.clock };
    ratios.set(task, ratio.processor);
    printRow(task.name, ...[before, now, ratio].map(formatSeconds), before.ami, now.ami);
  }
  if (hasPeer("twembeddings")) {
    const command = [PYTHON, packagePath("bench/python/twembeddings_peer.py"), out, ...week];
    const peer = await measure(command, { files: week }, out);
    console.log(`\ntwembeddings on the English week: ${formatSeconds(peer)} s, AMI ${peer.ami}`);
  }
  console.log();
  for (const [{ name, target }, ratio] of ratios)
    if (target) checkTarget(`${name}, ${target} times as fast`, ratio, ratio >= target);
}

function readLines(file: string): string[] {
  return readFileSync(file, "utf8").trim().split("\n");
}

interface Seconds {
  processor: number;
  clock: number;
}

/** Gives the median of the rounds. A task that is repeated is too small to score. */
async function measure(
  command: string[],
  { files, rounds = 1 }: Pick<Task, "files" | "rounds">,
  out: string,
): Promise<Seconds & { ami: string }> {
  const times = Array.from({ length: rounds }, () => {
    // The release would take a later version's output for messages, and refuse to overwrite it.
    rmSync(out, { force: true });
    return time(command);
  });
  return {
    processor: median(times, ({ processor }) => processor) as number,
    clock: median(times, ({ clock }) => clock) as number,
    ami: rounds > 1 ? "" : (await evaluateOutput(files, out)).ami.toFixed(3),
  };
}

/** Node cannot tell a child's processor time, and the shell can. */
function time(command: string[]): Seconds {
  const { status, stderr } = spawnSync("bash", ["-c", 'time "$@"', "bash", ...command], {
    env: { ...process.env, TIMEFORMAT: "%R %U %S", LC_NUMERIC: "C" },
    encoding: "utf8",
  });
  if (status !== 0) throw new UserError(`${command.join(" ")} failed:\n${stderr}`);
  const [clock, user, system] = stderr.trim().split(/\s/).slice(-3).map(Number);
  return { processor: user + system, clock };
}

function formatSeconds({ processor, clock }: Seconds): string {
  return `${processor.toPrecision(3)} (${clock.toPrecision(3)})`;
}
