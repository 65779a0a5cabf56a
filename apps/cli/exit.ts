// How a command ends: after a signal, after a failure, and with which exit status.

import { constants } from "node:os";
import { describeSystemFault } from "#schema/systemFault.ts";
import { UserError } from "#schema/userError.ts";
import { tell } from "./terminal.ts";

/** Runs a command and ends the process, so that work which a signal cut short cannot keep it alive. */
export async function exitAfter(command: () => Promise<unknown>): Promise<never> {
  // A reader may leave early, as `head` does, and a terminal may close. Neither must skip the clean-up.
  process.stderr.on("error", () => {});
  process.stdout.on("error", (error: NodeJS.ErrnoException) => {
    process.exitCode = reportFailure(error);
  });
  try {
    await command();
  } catch (error) {
    process.exitCode ??= reportFailure(error);
  }
  for (const stream of [process.stdout, process.stderr])
    await new Promise((flushed) => stream.write("", flushed));
  process.exit();
}

function reportFailure(error: unknown): number {
  if (error instanceof Stopped) return error.exitStatus;
  const { code, path } = error as NodeJS.ErrnoException;
  if (code === "EPIPE") return 0;
  const systemFault = describeSystemFault(error);
  if (error instanceof UserError) tell(error.message);
  else if (systemFault) tell(`Cannot ${path ? `use ${path}` : "go on"}: ${systemFault}.`);
  else console.error(error);
  return 1;
}

const SIGNALS = ["SIGINT", "SIGTERM", "SIGHUP"] as const;

/** The user asked the command to stop. */
export class Stopped extends Error {
  readonly exitStatus: number;

  constructor(signal: (typeof SIGNALS)[number]) {
    super(signal);
    this.exitStatus = 128 + constants.signals[signal];
  }
}

/** From now on Ctrl-C, SIGTERM and a closed terminal abort this signal, with Stopped, and do not end the process. */
export function stopSignal(): AbortSignal {
  const stop = new AbortController();
  for (const signal of SIGNALS) process.on(signal, () => stop.abort(new Stopped(signal)));
  return stop.signal;
}
