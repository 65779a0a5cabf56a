import { type ChildProcess, fork } from "node:child_process";
import type { FromRunner, Task, ToRunner } from "./task.ts";

/** How long a task that was aborted may take to stop by itself. */
const GRACE_MS = 3000;

type Done = Extract<FromRunner, { type: "done" }>;

/** A child process that does one task at a time. Whatever it does to its thread or its memory, the worker goes on. */
export class Runner {
  /** Resolves to the signal or the status that ended it. */
  readonly ended: Promise<string>;
  private readonly child: ChildProcess;
  private readonly ready: Promise<unknown>;
  private hasEnded = false;
  private onReply: (reply: FromRunner | undefined) => void = () => {};

  constructor() {
    this.child = fork(new URL("runner.js", import.meta.url), {
      // V8 would let the heap reach four times what is in use, and a detector's window is large.
      execArgv: ["--heap-growing-percent=50"],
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

  /** Each of its writes is a transaction, so it can be cut off anywhere. */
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
