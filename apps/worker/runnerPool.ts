// The child processes in which a worker runs its jobs, and the messages that it exchanges with them. The child's side
// is in runner.js and serveTasks.ts.

import type { ChildProcess } from "node:child_process";
import { fork } from "node:child_process";
import type { Neo4jAddress } from "#graph/connection/graph.ts";
import type { Claim } from "#graph/jobs/claims.ts";
import { BULK_OPTIONS, SLOW_HEAP_GROWTH } from "./v8Options.ts";

/** The process ended in the middle of a task. */
export class RunnerDied extends Error {
  override readonly name: string = "RunnerDied";
}

interface Idle {
  runner: Runner;
  /** The kind and workspace of its last task, whose state it still has in memory. */
  subject?: string;
  since: number;
}

const IDLE_MS = 60_000;
const FOLLOWING_MS = 5000;

/** A worker's processes. One is added whenever all are busy, and all but one end after a minute with no work. */
export class RunnerPool {
  private readonly all: Set<Runner> = new Set();
  private idle: Idle[] = [];
  private isClosed = false;

  /** Throws the task's failure, or RunnerDied. */
  async run(task: Task, signal?: AbortSignal): Promise<Uint8Array | undefined> {
    if (this.isClosed) throw new RunnerDied("The worker is stopping.");
    const subject = task.type === "part" ? "parts" : `${task.claim.kind}/${task.claim.workspace}`;
    const runner = this.take(subject);
    const done = await runner.run(task, signal);
    if (done === undefined) throw new RunnerDied(`Its process ended with ${await runner.kill()}.`);
    // Only the end of its process makes TensorFlow give back the memory of a training.
    if (task.type === "job" && task.claim.kind === "train") await runner.kill();
    else this.idle.push({ runner, subject, since: Date.now() });
    if (done.failure !== undefined) throw new Error(done.failure);
    return done.output;
  }

  /** Ends the processes that are not needed, and replaces the last if it has died. */
  tend({ keepsOneReady }: { keepsOneReady: boolean }): void {
    const unneeded = this.idle
      .slice(0, keepsOneReady ? -1 : undefined)
      .filter(({ since }) => Date.now() - since > IDLE_MS);
    for (const { runner } of unneeded) runner.kill();
    this.idle = this.idle.filter(({ runner }) => runner.isAlive);
    if (keepsOneReady && this.all.size === 0) this.idle.push({ runner: this.start(), since: Date.now() });
  }

  async close(): Promise<void> {
    this.isClosed = true;
    await Promise.all([...this.all].map((runner) => runner.kill()));
  }

  private take(subject: string): Runner {
    this.idle = this.idle.filter(({ runner }) => runner.isAlive);
    const warm = this.idle.findLastIndex((idle) => idle.subject === subject);
    // A process that follows a live stream is left to it, since it is soon needed again and its state is slow to load.
    const isFollowing = (idle: Idle): boolean =>
      isDetection(idle.subject) && Date.now() - idle.since < FOLLOWING_MS;
    const index =
      warm >= 0 ? warm : this.idle.findIndex((idle) => isDetection(subject) || !isFollowing(idle));
    const [taken] = index < 0 ? [] : this.idle.splice(index, 1);
    return taken?.runner ?? this.start();
  }

  private start(): Runner {
    const runner = new Runner();
    this.all.add(runner);
    runner.ended.then(() => this.all.delete(runner));
    return runner;
  }
}

function isDetection(subject = ""): boolean {
  return subject.startsWith("detect/");
}

/** How long a task that was aborted may take to stop by itself. */
const GRACE_MS = 3000;

type Done = Extract<FromRunner, { type: "done" }>;

/** A child process that does one task at a time. Whatever it does to its thread or its memory, the worker goes on. */
class Runner {
  /** Resolves to the signal or the status that ended it. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;
  private readonly ready: Promise<unknown>;
  private hasEnded = false;
  private onReply: (reply: FromRunner | undefined) => void = () => {};

  constructor() {
    this.child = fork(new URL("runner.js", import.meta.url), {
      execArgv: [SLOW_HEAP_GROWTH, ...BULK_OPTIONS],
      serialization: "advanced",
      // The command's stdout is for results alone.
      stdio: ["ignore", 2, 2, "ipc"],
    });
    this.ended = new Promise((resolve) => {
      this.child.on("exit", (status, signal) => resolve(signal ?? `status ${status}`));
      this.child.on("error", (error) => resolve(error.message));
    });
    this.child.on("message", (reply: FromRunner) => this.onReply(reply));
    this.ended.then(() => {
      this.hasEnded = true;
      this.onReply(undefined);
    });
    this.ready = this.nextReply();
  }

  get isAlive(): boolean {
    return !this.hasEnded && !this.child.killed;
  }

  /** Resolves to undefined if the process ended first. */
  async run(task: Task, signal?: AbortSignal): Promise<Done | undefined> {
    await this.ready;
    if (!this.isAlive) return undefined;
    if (signal?.aborted) return { type: "done" };
    let deadline: NodeJS.Timeout | undefined;
    const abort = (): void => {
      this.send({ type: "abort" });
      deadline = setTimeout(() => this.kill(), GRACE_MS);
    };
    signal?.addEventListener("abort", abort);
    this.send(task);
    const reply = await this.nextReply();
    signal?.removeEventListener("abort", abort);
    clearTimeout(deadline);
    return reply as Done | undefined;
  }

  /** This is safe at any moment, because each of the process's writes is a transaction. */
  kill(): Promise<string> {
    this.child.kill("SIGKILL");
    return this.ended;
  }

  private send(message: ToRunner): void {
    // A failure to send means that it has ended, which `run` learns by itself.
    this.child.send(message, () => {});
  }

  private nextReply(): Promise<FromRunner | undefined> {
    return new Promise((resolve) => {
      this.onReply = resolve;
    });
  }
}

/** What a worker asks of one of its processes. */
export type Task =
  | { type: "job"; address: Neo4jAddress; claim: Claim; scratchDirectory: string }
  | { type: "part"; packed: string };

export type ToRunner = Task | { type: "abort" };

export type FromRunner = { type: "ready" } | { type: "done"; output?: Uint8Array; failure?: string };
