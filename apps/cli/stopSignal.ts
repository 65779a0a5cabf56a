import { constants } from "node:os";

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
