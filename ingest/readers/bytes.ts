// Steps over a stream of bytes: looking at its start, converting it to UTF-8, decoding it, and cutting it into lines.

import { TextDecoder } from "@exodus/bytes/encoding.js";
import { getEncoding } from "encoding-sniffer";
import { Refusal } from "#ingest/errors.ts";
import { MAX_RECORD_BYTES } from "#ingest/limits.ts";

interface Peeked<Item> {
  head: Item[];
  /** What ended the head early, if anything did. */
  fault?: unknown;
  /** Everything, the head included. */
  all: AsyncGenerator<Item>;
}

/** Looks at the start of a stream, and loses none of it. A fault is kept for `all` to reach, unless it comes first. */
export async function peek<Item>(
  items: AsyncIterable<Item> | Iterable<Item>,
  isEnough: (latest: Item) => boolean,
): Promise<Peeked<Item>> {
  const iterator = Symbol.asyncIterator in items ? items[Symbol.asyncIterator]() : items[Symbol.iterator]();
  const head: Item[] = [];
  let isWhole = false;
  let fault: unknown;
  try {
    for (let enough = false; !enough && !isWhole; ) {
      const next = await iterator.next();
      if (next.done) isWhole = true;
      else enough = isEnough(head[head.push(next.value) - 1]);
    }
  } catch (error) {
    if (head.length === 0) throw error;
    fault = error;
  }
  async function* all(): AsyncGenerator<Item> {
    try {
      yield* head;
      if (fault !== undefined) throw fault;
      if (isWhole) return;
      for (let next = await iterator.next(); !next.done; next = await iterator.next()) yield next.value;
    } finally {
      await iterator.return?.();
    }
  }
  return { head, fault, all: all() };
}

export type Bytes = AsyncIterable<Uint8Array> | Iterable<Uint8Array>;

interface PeekedBytes {
  head: Buffer;
  all: AsyncGenerator<Uint8Array>;
}

/** The first `count` bytes, or all if there are fewer. */
export async function peekBytes(bytes: Bytes, count: number): Promise<PeekedBytes> {
  let length = 0;
  const { head, all } = await peek(bytes, (chunk) => {
    length += chunk.length;
    return length > count;
  });
  return { head: Buffer.concat(head, Math.min(length, count)), all };
}

/** The encoding is that of a byte order mark, else the stated one, else an XML declaration's, else UTF-8. */
export async function* toUtf8(bytes: Bytes, stated?: string): AsyncGenerator<Uint8Array> {
  const { head, all } = await peekBytes(bytes, 200);
  // Only XML speaks for itself. A <meta charset> in a table's cell says nothing about the table.
  const userEncoding = stated ?? (head.indexOf("<?xml") === 0 ? undefined : "utf-8");
  const encoding = getEncoding(head, { userEncoding, defaultEncoding: "utf-8" });
  if (encoding === "UTF-8") return yield* all;
  // Exports in UTF-16 cut emoji in half, and are sound otherwise.
  const decoder = new TextDecoder(encoding, { fatal: !encoding.startsWith("UTF-16") });
  const decode = (chunk?: Uint8Array): Uint8Array => {
    try {
      return Buffer.from(decoder.decode(chunk, { stream: chunk !== undefined }));
    } catch {
      throw new Refusal(`is not ${encoding} text; ${ENCODING_HINT}`, "encoding");
    }
  };
  for await (const chunk of all) yield decode(chunk);
  yield decode();
}

/** It names no code page, since nearly any file can be read in a wrong one without an error. */
const ENCODING_HINT =
  "save it as UTF-8, or give --encoding with the code page in which `groundswell preview` shows its text right";

/** Text in pieces. Bytes that are not UTF-8 stop it, where they would otherwise turn into "�" unseen. */
export async function* decodeUtf8(bytes: Bytes): AsyncGenerator<string> {
  const decoder = new TextDecoder("utf-8", { fatal: true });
  let line = 1;
  for await (const chunk of bytes) {
    let text: string;
    try {
      text = decoder.decode(chunk, { stream: true });
    } catch {
      const [before] = Buffer.from(chunk.subarray(3)).toString().split("\ufffd", 1);
      throw new Refusal(
        `is not UTF-8 text (line ${line + countCharacter("\n", before)}); ${ENCODING_HINT}`,
        "encoding",
      );
    }
    line += countCharacter("\n", text);
    yield text;
  }
  try {
    decoder.decode();
  } catch {
    throw new Refusal(`is cut short at line ${line}; download or export it again`);
  }
}

const LINE_FEED = 0x0a;

/** Yields the lines that each chunk completes. An overlong line ends the file, which may have no line feed at all. */
export async function* splitLines(chunks: Bytes): AsyncGenerator<Uint8Array[]> {
  let pieces: Uint8Array[] = [];
  let [length, count] = [0, 0];
  for await (const chunk of chunks) {
    const lines: Uint8Array[] = [];
    let start = 0;
    for (let end = chunk.indexOf(LINE_FEED); end >= 0; end = chunk.indexOf(LINE_FEED, start)) {
      if (length + end - start > MAX_RECORD_BYTES) break;
      const rest = chunk.subarray(start, end);
      lines.push(length === 0 ? rest : Buffer.concat([...pieces, rest]));
      if (length > 0) [pieces, length] = [[], 0];
      start = end + 1;
    }
    if (start < chunk.length) pieces.push(chunk.subarray(start));
    length += chunk.length - start;
    count += lines.length;
    yield lines;
    if (length > MAX_RECORD_BYTES) throw new Refusal(`has a line of more than 16 MiB (line ${count + 1})`);
  }
  if (length > 0) yield [Buffer.concat(pieces)];
}

/** Cuts a text at each separator, and yields the parts that each of its pieces completes. */
export async function* splitText(
  pieces: AsyncIterable<string>,
  separator: string | RegExp,
): AsyncGenerator<string[]> {
  // Only the end of an open part is searched again, for a separator that two pieces share.
  let [start, end] = ["", ""];
  for await (const piece of pieces) {
    const parts = (end + piece).split(separator);
    const open = parts.pop() as string;
    if (parts.length > 0) [parts[0], start] = [start + parts[0], ""];
    [start, end] = [start + open.slice(0, -64), open.slice(-64)];
    yield parts;
    if (start.length > MAX_RECORD_BYTES) throw new Refusal("has a record of more than 16 MiB");
  }
  if (start + end !== "") yield [start + end];
}

export function countCharacter(character: string, text: string): number {
  let count = 0;
  for (let at = text.indexOf(character); at >= 0; at = text.indexOf(character, at + 1)) count++;
  return count;
}
