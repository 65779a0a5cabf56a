import { type Logger, pino } from "pino";

const LEVELS = ["debug", "info", "warn", "error"];
const level = process.env.GROUNDSWELL_LOG?.trim().toLowerCase() ?? "";

/** What a server or a worker has to tell once nobody watches: a line of JSON each, on stderr. */
export const log: Logger = pino(
  {
    level: LEVELS.includes(level) ? level : "warn",
    timestamp: pino.stdTimeFunctions.isoTime,
    formatters: { level: (name) => ({ level: name }) },
    // An error's other fields can hold the request that it was about, with its headers.
    serializers: { err: (error: Error) => ({ type: error?.name, stack: error?.stack ?? String(error) }) },
  },
  process.stderr,
);

export function logFailure(error: unknown): void {
  log.error({ err: error }, (error as Error | undefined)?.message);
}
