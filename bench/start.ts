// `npm start` as on a new machine, in fresh clones of the first release and of this checkout's last commit. Each clone
// has an empty home and empty caches, so its first start downloads everything. It needs Linux, for the counters in /proc.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import type { Command } from "commander";
import { median, sum } from "d3-array";
import { packagePath } from "#apps/cli/settings.ts";
import { descendantsOf } from "#test/support/descendantsOf.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";

const RELEASE = "92b1afc";
const LATER_STARTS = 3;

const FIGURES = {
  first: "First start, seconds",
  firstCpu: "First start, processor seconds",
  downloaded: "Downloaded, MB",
  packages: "Packages on disk, MB",
  disk: "All on disk, with the caches, MB",
  second: "Second start, if the first was stopped at once, seconds",
  later: "Later start, seconds",
  laterCpu: "Later start, processor seconds",
};
type Figures = Record<keyof typeof FIGURES, number>;

export function define(command: Command): void {
  command.option("--no-release", "leave out the release, which takes minutes").action(runBenchmark);
}

async function runBenchmark({ release }: { release: boolean }): Promise<void> {
  const before = release ? await withScratchDirectory((scratch) => measure(RELEASE, scratch)) : undefined;
  const now = await withScratchDirectory((scratch) => measure("HEAD", scratch));
  printHeading(`Until "Ready:", on ${describeMachine()}`, "", "Release", "Now");
  for (const [key, name] of Object.entries(FIGURES) as [keyof Figures, string][])
    printRow(name, before?.[key].toFixed(1) ?? "", now[key].toFixed(1));
  if (!before) return;
  for (const key of ["first", "packages", "later"] as const)
    checkTarget(
      `${FIGURES[key]}, at most half the release's`,
      now[key] / before[key],
      now[key] <= before[key] / 2,
    );
}

async function measure(commit: string, scratch: string): Promise<Figures> {
  const clone = join(scratch, "clone");
  execFileSync("git", ["clone", "--quiet", "--no-checkout", packagePath(""), clone]);
  execFileSync("git", ["-C", clone, "checkout", "--quiet", "--detach", commit]);
  const received = readReceivedMegabytes();
  const first = await start(`The first start of ${commit}`, scratch);
  const downloaded = readReceivedMegabytes() - received;
  const second = await start(`The second start of ${commit}`, scratch, awaitClassArchive);
  const later: Timing[] = [];
  while (later.length < LATER_STARTS) later.push(await start(`A later start of ${commit}`, scratch));
  return {
    downloaded,
    packages: readDiskMegabytes(join(clone, "node_modules")),
    disk: readDiskMegabytes(scratch),
    second: second.seconds,
    first: first.seconds,
    firstCpu: first.cpuSeconds,
    later: median(later, ({ seconds }) => seconds) as number,
    laterCpu: median(later, ({ cpuSeconds }) => cpuSeconds) as number,
  };
}

interface Timing {
  seconds: number;
  cpuSeconds: number;
}

/** Prints the second at which the start announces each of its phases. */
async function start(
  title: string,
  scratch: string,
  serve?: (pid: number) => Promise<void>,
): Promise<Timing> {
  console.log(`\n${title}\n`);
  const inherited = Object.entries(process.env).filter(([name]) => !/^(NEO4J|REDIS|GROUNDSWELL)_/.test(name));
  const env = {
    ...Object.fromEntries(inherited),
    GROUNDSWELL_HOME: join(scratch, "home"),
    GROUNDSWELL_CACHE: join(scratch, "cache"),
    npm_config_cache: join(scratch, "npm"),
    PORT: "0",
  };
  const since = performance.now();
  const npm = spawn("sh", ["-c", "exec npm start --silent 2>&1"], {
    cwd: join(scratch, "clone"),
    env,
    stdio: ["ignore", "pipe", "inherit"],
  });
  const closed = once(npm, "close");
  let timing: Timing | undefined;
  for await (const line of createInterface({ input: npm.stdout })) {
    const seconds = (performance.now() - since) / 1000;
    console.log(`${seconds.toFixed(1).padStart(6)}  ${line.replace(/(?<=^Ready:).*/, "")}`);
    if (!line.startsWith("Ready:")) continue;
    timing = { seconds, cpuSeconds: readCpuSeconds(npm.pid as number) };
    await serve?.(npm.pid as number);
    npm.kill();
  }
  await closed;
  if (!timing) throw new Error(`${title} failed.`);
  return timing;
}

/** A start that is left to serve makes an archive of Neo4j's classes, in a second Java process. */
async function awaitClassArchive(root: number): Promise<void> {
  do await setTimeout(2000);
  while (descendantsOf(root).filter(({ name }) => name === "java").length > 1);
  await setTimeout(500);
}

/** A process and all under it, with those that have ended: fields 14 to 17 of proc_pid_stat(5), in hundredths. */
function readCpuSeconds(root: number): number {
  const ticks = descendantsOf(root).flatMap(({ pid }) =>
    readFileSync(`/proc/${pid}/stat`, "utf8").replace(/.*\) /s, "").split(" ").slice(11, 15),
  );
  return sum(ticks, Number) / 100;
}

/** All that the machine has received, so nothing else should be downloading. */
function readReceivedMegabytes(): number {
  const counters = readFileSync("/proc/net/dev", "utf8").matchAll(/^ *(?!lo:)\S+: *(\d+)/gm);
  return sum(counters, ([, bytes]) => Number(bytes)) / 1e6;
}

function readDiskMegabytes(path: string): number {
  return (Number.parseInt(execFileSync("du", ["-sk", path], { encoding: "utf8" }), 10) * 1024) / 1e6;
}
