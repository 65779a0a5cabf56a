import type { Instant } from "#schema/message.ts";
import { parseNativeLine } from "./parseNativeLine.ts";
import type { Reading } from "./reading.ts";
import { Rejection } from "./rejection.ts";
import { splitLines } from "./splitLines.ts";

export const MAX_LINE_BYTES: number = 1024 * 1024;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Reads JSON Lines in the native format. Every line gives one Reading, and a bad one stops nothing. */
export async function* readNative(
  bytes: AsyncIterable<Uint8Array>,
  now: () => Instant = Date.now,
): AsyncGenerator<Reading> {
  let line = 0;
  for await (const lineBytes of splitLines(bytes, MAX_LINE_BYTES)) yield readLine(lineBytes, ++line, now());
}

function readLine(bytes: Uint8Array | null, line: number, now: Instant): Reading {
  try {
    const text = decode(bytes).trim();
    if (text === "") return { line, outcome: "skipped" };
    return { line, outcome: "message", ...parseNativeLine(text, now) };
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
