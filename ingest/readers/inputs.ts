// Where reading starts. Each input is opened, unpacked as often as it is packed, and handed to the reader of chats, XML,
// JSON or tables according to how it starts. A file's name never decides its format.

import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { NoMessages, quote, Refusal } from "#ingest/errors.ts";
import { readFeedText } from "#ingest/formats/feed.ts";
import { RECORD_FORMATS } from "#ingest/formats/registry.ts";
import { MAX_PACKING_DEPTH } from "#ingest/limits.ts";
import type { Reading } from "#schema/reading.ts";
import { listFolder, readArchiveOwner, readEntries, readParquetFile, readZip, X_POSTS } from "./archives.ts";
import type { Bytes } from "./bytes.ts";
import { peekBytes, toUtf8 } from "./bytes.ts";
import { isTelegramHtml, readTelegramHtml } from "./chats/telegramHtml.ts";
import { isWhatsApp, readWhatsApp } from "./chats/whatsApp.ts";
import { detectPacking, ExpansionMeter, gunzip, unpackWith } from "./compression.ts";
import { checkFile } from "./fileCheck.ts";
import { readJson } from "./json/reader.ts";
import { ASSIGNMENT, withoutAssignment } from "./json/records.ts";
import type { FileContext, FileReading, Input, ReadSettings } from "./settings.ts";
import { checkReadOptions } from "./settings.ts";
import { readCsvRows } from "./tables/csv.ts";
import { withHeader } from "./tables/header.ts";
import { readTable } from "./tables/reader.ts";
import type { ArchiveEntry } from "./zip.ts";

/** What becomes of every record of the inputs, in batches. It throws a UserError at a file that it cannot read. */
export async function* readInputs(
  inputs: readonly Input[],
  settings: ReadSettings = {},
): AsyncGenerator<Reading[]> {
  checkReadOptions(settings);
  for (const input of inputs) {
    if (input === "-") yield* readFile({ open: () => process.stdin }, { ...settings, file: "stdin" });
    else if (typeof input === "string") yield* readPath(input, settings);
    else if ("bytes" in input)
      yield* readFile({ open: () => input.bytes }, { ...settings, file: input.name });
    else yield* readPath(input.path, settings, input.name);
  }
}

async function* readPath(
  path: string,
  settings: ReadSettings,
  name: string = path,
): AsyncGenerator<Reading[]> {
  const context = { ...settings, file: name };
  const isFolder = (await stat(path)).isDirectory();
  try {
    if (isFolder) return yield* readEntries(await listFolder(path), context, readFile);
    // The neighbours of an upload, which lies under another name, are not its own.
    const isInXArchive = X_POSTS.test(basename(path)) && basename(name) === basename(path);
    const owner = isInXArchive
      ? await readArchiveOwner(await listFolder(dirname(path), "", false), "")
      : undefined;
    yield* readFile({ path, open: () => createReadStream(path) }, { ...context, owner });
  } catch (error) {
    throw error instanceof Refusal ? error.naming(`The ${isFolder ? "folder" : "file"} ${name}`) : error;
  }
}

/** Where a file lies within the one that the user gave. */
interface Packing {
  depth: number;
  meter: ExpansionMeter;
}

/** Reads one file of any kind, unpacking it as often as it is packed. */
async function* readFile(
  source: Omit<ArchiveEntry, "name">,
  context: FileContext,
  within?: Packing,
): AsyncGenerator<Reading[]> {
  const { depth, meter } = within ?? { depth: 0, meter: new ExpansionMeter() };
  if (depth > MAX_PACKING_DEPTH) throw new Refusal(`is packed more than ${MAX_PACKING_DEPTH} levels deep`);
  const stream = source.open();
  const iterator = stream[Symbol.asyncIterator]();
  const counted = within
    ? { [Symbol.asyncIterator]: () => iterator }
    : countBytes(iterator, (count) => {
        meter.taken += count;
        context.onBytes?.(count);
      });
  try {
    const { head, all } = await peekBytes(counted, 512);
    const kind = detectPacking(head);
    const inner = { depth: depth + 1, meter };
    if (kind === "text") yield* checkFile(readText(all, context), context.file);
    else if (kind === "parquet") yield* readParquetFile(source.path, all, context, meter);
    else if (kind === "zip")
      yield* readZip(source.path, all, context, meter, (entry, own) => readFile(entry, own, inner));
    else {
      const unpacked = kind === "gzip" ? gunzip(all) : unpackWith(kind, all);
      yield* readFile({ open: () => countBytes(unpacked, (count) => meter.produce(count)) }, context, inner);
    }
  } catch (error) {
    throw error instanceof Refusal ? error.naming(`The file ${context.file}`) : error;
  } finally {
    // However the reading ends, the file is closed. A read of standard input may be pending, so nothing waits for it.
    iterator.return?.().catch(() => {});
  }
}

async function* countBytes(
  iterator: AsyncIterator<Uint8Array>,
  count: (length: number) => void,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of { [Symbol.asyncIterator]: () => iterator }) {
    count(chunk.length);
    yield chunk;
  }
}

/** An object or an array at the start, or whole objects on later lines, below a comment or a line that is cut. */
const JSON_START = /^\s*(?:\{\s*["'}]|\[\s*(?:[[{"\]]|\d+\s*[,\]]|$))/;
const JSON_LINE = /^(?:[^\n]*\n){1,5}\{"[^"\n]*"\s*:/;
const JSON_BELOW = /^\s*((?:```|\/\/|\/\*|#|\w+\(|(?:var|const) )[^\n]*?)\s*(?:\[\s*)?\{\s*"[^"\n]*"\s*:/;
const TIME_LIKE = /\d[:/-]\d|\d{4}/;
const HEAD_BYTES = 64 * 1024;
const CONTROL = /(?!\s)\p{Cc}/gu;

const CHATS = [
  { name: "telegram-html", recognises: isTelegramHtml, read: readTelegramHtml },
  { name: "whatsapp", recognises: isWhatsApp, read: readWhatsApp },
];

/** Reads text as a chat, XML, JSON or a table, by how it starts. */
async function* readText(raw: Bytes, context: FileContext): AsyncGenerator<FileReading[]> {
  async function* shown(): AsyncGenerator<Uint8Array> {
    for await (const chunk of raw) {
      context.onUndecoded?.(context.file, chunk);
      yield chunk;
    }
  }
  const { head, all } = await peekBytes(toUtf8(shown(), context.encoding), HEAD_BYTES);
  const text = head.toString();
  checkIsText(text.slice(0, 4096));
  try {
    yield* readByStart(text, all, context);
  } catch (error) {
    // The notes and settings in an archive need not be well formed, and must not stop it.
    if (
      error instanceof Refusal &&
      !(error instanceof NoMessages) &&
      head.length < HEAD_BYTES &&
      !TIME_LIKE.test(text)
    )
      throw new NoMessages(`it ${error.message}`, error.settledBy);
    throw error;
  }
}

async function* readByStart(text: string, all: Bytes, context: FileContext): AsyncGenerator<FileReading[]> {
  const { file, format } = context;
  const part = ASSIGNMENT.exec(text)?.[1];
  if (part !== undefined && !/^(?:community_)?tweets?$/.test(part))
    throw new NoMessages(
      `it is the ${part.replaceAll("_", " ")} part of an X archive, whose posts are in tweets.js`,
    );
  const isXml = /^\s*<[?!a-z]/i.test(text);
  const isJson = part !== undefined || JSON_START.test(text) || (!isXml && JSON_LINE.test(text));
  const chat = CHATS.find(({ name, recognises }) => (format ?? name) === name && !isJson && recognises(text));
  if (chat) return yield* chat.read(all, context);
  const preamble = isJson ? undefined : JSON_BELOW.exec(text.slice(0, 2000))?.[1];
  if (preamble) throw new NoMessages(`it is JSON with ${quote(preamble)} before it; remove what is not JSON`);
  const needsJson = RECORD_FORMATS.some(({ name }) => name === format);
  const needsChat = CHATS.some(({ name }) => name === format);
  if (needsChat || (needsJson && !isJson) || (format !== undefined && (format === "feed") !== isXml))
    throw new Refusal(`is not in the format ${format}; leave out --format, and it is recognised`, "format");
  if (isXml) {
    yield [{ outcome: "file", file, format: "feed" }];
    yield* readFeedText(all, { ...context, now: Date.now() });
  } else if (part !== undefined) yield* readJson(withoutAssignment(all), { ...context, format: "x-archive" });
  else if (isJson) yield* readJson(all, context);
  else yield* readTable(await withHeader(readCsvRows(all), "csv", context), context);
}

/** A tenth of random bytes are control characters, and text has next to none. */
function checkIsText(start: string): void {
  if ((start.match(CONTROL)?.length ?? 0) <= 2 + start.length / 20) return;
  if (!/^\0?(?:[ -~]\0){4}/.test(start)) throw new NoMessages("it is not text");
  const encoding = start.startsWith("\0") ? "utf-16be" : "utf-16le";
  throw new Refusal(
    `seems to be UTF-16 with no byte order mark, or UTF-32; save it as UTF-8, or give --encoding ${encoding}`,
    "encoding",
  );
}
