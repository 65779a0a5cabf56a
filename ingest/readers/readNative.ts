import { parseNativeLine } from "./parseNativeLine.ts";
import type { Reading } from "./reading.ts";
import { readLines } from "./readLines.ts";

/** Reads JSON Lines in the native format. */
export function readNative(bytes: AsyncIterable<Uint8Array>): AsyncGenerator<Reading> {
  return readLines(bytes, (text) => parseNativeLine(text, Date.now()));
}
