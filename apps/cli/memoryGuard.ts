/**
 * A process whose heap is full is aborted by V8 with a native trace, and no code in it can step in. So a command
 * that holds its whole input in memory runs in a child process, and its parent turns that trace into a sentence.
 */
import { type StdioOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { totalmem } from "node:os";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { getHeapStatistics } from "node:v8";
import { Worker } from "node:worker_threads";
import { BULK_OPTIONS } from "#apps/worker/v8Options.ts";

/** In the child's environment, it holds the parent's process id. */
const GUARD = "GROUNDSWELL_MEMORY_GUARD";
const FORWARDED_SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;
const TRACE_START = /^<--- Last few GCs --->|^FATAL ERROR: .*out of memory/;
const ADVICE = "use fewer messages, import them into a workspace";

/** The child is also where V8 can be told what suits a short run over much data, whose heap can only grow. */
const V8_OPTIONS: string[] = [...BULK_OPTIONS, "--initial-old-space-size=400"];

/** Gives false in the child, which is to run the command. Otherwise it runs the command in a child, and gives true. */
export async function guardMemory(): Promise<boolean> {
  const isParent = process.env[GUARD] === undefined;
  if (isParent) await runInChild();
  else stopWithGuard();
  return isParent;
}

/** Runs this process's command in a child, and ends as that does. */
async function runInChild(): Promise<void> {
  const child = spawn(process.execPath, [...V8_OPTIONS, ...process.execArgv, ...process.argv.slice(1)], {
    env: { ...process.env, [GUARD]: String(process.pid) },
    stdio: listDescriptors(),
  });
  for (const signal of FORWARDED_SIGNALS) process.on(signal, () => child.kill(signal));
  // The terminal may close before the command ends.
  process.stderr.on("error", () => {});
  const [isHeapFull, [status, signal]] = await Promise.all([
    relayUntilTrace(child.stderr as Readable),
    once(child, "close"),
  ]);
  if (isHeapFull) {
    const limit = toMegabytes(getHeapStatistics().heap_size_limit);
    fail(
      `This needs more than the ${limit} MB of memory that Node.js allows; ${ADVICE}, or raise the limit with NODE_OPTIONS=--max-old-space-size=${2 * limit}.`,
    );
  } else if (signal === "SIGKILL") {
    const limit = toMegabytes(Math.min(totalmem(), process.constrainedMemory() || Number.POSITIVE_INFINITY));
    fail(
      `The command was killed, most likely for needing more than this machine's ${limit} MB of memory; ${ADVICE}, or use a larger machine.`,
    );
  } else if (signal) {
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  } else process.exitCode = status;
}

/** Makes a guarded child end when its parent is killed. A thread watches, since the command's own may be busy for minutes. */
function stopWithGuard(): void {
  const parent = Number(process.env[GUARD]);
  if (parent !== process.ppid) return;
  const watch = `setInterval(() => process.ppid === ${parent} || process.kill(process.pid, "SIGKILL"), 250)`;
  new Worker(watch, { eval: true, execArgv: [] }).unref();
}

/** A shell gives `<(zcat posts.gz)` as /dev/fd/63, which the child can open only if it has that descriptor too. */
function listDescriptors(): StdioOptions {
  const named = process.argv.flatMap((argument) => {
    const number = /(?:^|=)\/(?:dev|proc\/self)\/fd\/(\d{1,4})$/.exec(argument)?.[1];
    return number === undefined ? [] : Number(number);
  });
  const standard = ["inherit", "inherit", "pipe"] as const;
  return Array.from(
    { length: Math.max(2, ...named) + 1 },
    (_, number) => standard[number] ?? (named.includes(number) ? number : "ignore"),
  );
}

/** Passes the child's stderr on, up to V8's trace. Tells whether there was one. */
async function relayUntilTrace(stderr: Readable): Promise<boolean> {
  let isTrace = false;
  // The trace begins with an empty line, so those wait for the line after them.
  let emptyLines = "";
  for await (const line of createInterface({ input: stderr })) {
    isTrace ||= TRACE_START.test(line);
    if (isTrace) continue;
    if (line === "") emptyLines += "\n";
    else {
      process.stderr.write(`${emptyLines}${line}\n`);
      emptyLines = "";
    }
  }
  return isTrace;
}

function fail(sentence: string): void {
  process.stderr.write(`${sentence}\n`);
  process.exitCode = 1;
}

function toMegabytes(bytes: number): number {
  return Math.round(bytes / 2 ** 20);
}
