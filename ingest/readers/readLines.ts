import { Rejection } from "./rejection.ts";
import { splitLines } from "./splitLines.ts";

export const MAX_LINE_BYTES: number = 1024 * 1024;

/** What became of one line. A reason is a clause that follows the line's number. */
export type LineReading<Value> = { line: number } & (
  | { outcome: "read"; value: Value }
  | { outcome: "skipped" }
  | { outcome: "rejected"; reason: string }
);

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Parses each line that is not blank. Every line gives one reading, and a Rejection ends only its own line. */
export async function* readLines<Value>(
  bytes: AsyncIterable<Uint8Array>,
  parse: (text: string) => Value,
): AsyncGenerator<LineReading<Value>> {
  let line = 0;
  for await (const lines of splitLines(bytes, MAX_LINE_BYTES)) {
    for (const lineBytes of lines) yield readLine(lineBytes, ++line, parse);
  }
}

function readLine<Value>(
  bytes: Uint8Array | null,
  line: number,
  parse: (text: string) => Value,
): LineReading<Value> {
  try {
    const text = decode(bytes).trim();
    return text === "" ? { line, outcome: "skipped" } : { line, outcome: "read", value: parse(text) };
  } catch (error) {
    if (error instanceof Rejection) return { line, outcome: "rejected", reason: error.message };
    throw error;
  }
}

function decode(bytes: Uint8Array | null): string {
  if (bytes === null) throw new Rejection("longer than 1 MiB; each message needs a line of its own");
  try {
    return utf8.decode(bytes);
  } catch {
    throw new Rejection("not UTF-8 text; save the file as UTF-8, uncompressed");
  }
}
