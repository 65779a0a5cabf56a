// Chooses the format of a JSON file and converts its records. JSON of no known format is read as a table.

import { greatest } from "d3-array";
import { NoMessages, quote, toRefusal } from "#ingest/errors.ts";
import type { Parent, RecordFormat } from "#ingest/formats/format.ts";
import { findField } from "#ingest/formats/native.ts";
import { RECORD_FORMATS } from "#ingest/formats/registry.ts";
import type { Bytes } from "#ingest/readers/bytes.ts";
import { peek } from "#ingest/readers/bytes.ts";
import type { FileContext, FileReading } from "#ingest/readers/settings.ts";
import type { Row, Table } from "#ingest/readers/tables/cells.ts";
import { createFlattener } from "#ingest/readers/tables/cells.ts";
import { classifyList, findRole, toFormula } from "#ingest/readers/tables/headings.ts";
import { readTable } from "#ingest/readers/tables/reader.ts";
import type { Loose } from "#ingest/values/fields.ts";
import { asText, isObject, objectsIn } from "#ingest/values/fields.ts";
import { repairText } from "#ingest/values/garbled.ts";
import type { Placed } from "#ingest/values/message.ts";
import { placed } from "#ingest/values/message.ts";
import { readJsonRecords } from "./records.ts";
import { findShape, holdsMessages } from "./shapes.ts";
import type { JsonRecord } from "./wrappers.ts";

const RECORDS_TO_TELL = 100;

/** JSON in the format that most of its first records have, or else as a table of their keys. */
export async function* readJson(bytes: Bytes, context: FileContext): AsyncGenerator<FileReading[]> {
  let count = 0;
  const { head, all } = await peek(readJsonRecords(bytes), (records) => {
    count += records.reduce((sum, record) => sum + ("value" in record ? 1 : 0.01), 0);
    return count >= RECORDS_TO_TELL;
  });
  const sample = head
    .flat()
    .flatMap((record) => ("value" in record && isObject(record.value) ? [record.value] : []));
  if (sample.length === 0) await refuse(all);
  const format = chooseFormat(sample, context);
  if (format === undefined) return yield* readTable(toTable(all), context);
  yield [{ outcome: "file", file: context.file, format: format.name }];
  const { file, timeZone, dateOrder, owner, mapping = {} } = context;
  if (Object.keys(mapping).length > 0)
    yield [
      {
        outcome: "note",
        file,
        text: "its format has no columns to choose; --format table reads it by --map",
      },
    ];
  if (format.name === "native") yield describeNative(sample).map((text) => ({ outcome: "note", file, text }));
  for await (const records of all) {
    const outcomes: Placed[] = [];
    const now = Date.now();
    const convert = (value: unknown, line: number, parent?: Parent, holderId?: string): void => {
      // Files are often joined from several tools' output.
      const own =
        context.format || !isObject(value) || format.recognises(value)
          ? format
          : (recogniseFormat(value) ?? format);
      for (const outcome of placed(own.convert(value, { now, timeZone, dateOrder, owner, parent }), line))
        outcomes.push(outcome);
      if (!isObject(value)) return;
      const last = outcomes.at(-1);
      const message = last?.outcome === "message" ? last.message : undefined;
      if (message && holderId) message.replyTo ??= holderId;
      // A thread also holds the post that it answers.
      if (isObject(value.parent) && value.parent.post) convert(value.parent, line);
      for (const reply of findReplies(value)) convert(reply, line, undefined, message?.id);
    };
    for (const record of records) {
      if (!("value" in record)) outcomes.push(record);
      else if (!record.list) convert(record.value, record.line, record.parent);
      else for (const item of objectsIn(record.value).filter(recogniseFormat)) convert(item, record.line);
    }
    yield outcomes;
  }
}

/** The posts of a thread that a platform's record holds, as Reddit's and Bluesky's do. */
function findReplies(record: Record<string, Loose>): unknown[] {
  const post = record.kind ? record.data : record;
  const list = post?.replies ?? post?.comments;
  if (typeof list !== "object") return [];
  return objectsIn(list?.data?.children ?? list).filter(
    (item) => recogniseFormat(item) || findShape(item, 0).text,
  );
}

/** The native format is read exactly as it is written, so what is wrong with it is only said. */
function describeNative(sample: Record<string, unknown>[]): string[] {
  const cause = sample.map(({ text }) => repairText(asText(text)).cause).find(Boolean);
  const keys = sample.flatMap((record) =>
    Object.keys(record).filter((key) => typeof record[key] === "string"),
  );
  const mayHideAuthors =
    keys.some((key) => !findField(key)) && !keys.some((key) => findField(key) === "author");
  return [
    ...(mayHideAuthors ? ["no authors were found; if a key has them, give --map author=KEY"] : []),
    ...(cause ? [`some of its texts seem to have been ${cause}; --format table repairs them`] : []),
  ];
}

function chooseFormat(
  sample: Record<string, unknown>[],
  { format, mapping = {} }: FileContext,
): RecordFormat | undefined {
  if (format !== undefined) return RECORD_FORMATS.find(({ name }) => name === format);
  if (
    Object.keys(mapping).length > 0 &&
    sample.every((record) => (recogniseFormat(record)?.name ?? "native") === "native")
  )
    return undefined;
  const votes = sample.flatMap((record) => recogniseFormat(record) ?? []);
  const best = greatest(new Set(votes), (candidate) => votes.filter((vote) => vote === candidate).length);
  // A few records of a table may happen to look native, so at least half of those with a `createdAt` must do so.
  const isNativeEnough = votes.length * 2 >= sample.filter((record) => "createdAt" in record).length;
  return best?.name === "native" && (!isNativeEnough || hasForeignKeys(sample)) ? undefined : best;
}

/** Other tools write `id`, `text` and `createdAt` too, but keep authors, links or replies where only a table finds them. */
function hasForeignKeys(sample: Record<string, unknown>[]): boolean {
  const keys = [...new Set(sample.flatMap(Object.keys))];
  const fields = keys.map(findField);
  const isForeign = (key: string, value: unknown): boolean => {
    const role = findRole(key) ?? "";
    const list = isObject(value) && classifyList(key) === "replies" ? Object.values(value).flat() : value;
    if (Array.isArray(list)) return holdsMessages(key, list);
    if (!/^(?:author|replyTo|repostOf)$/.test(role) || fields.includes(role)) return false;
    // A number under "replies" or "retweet" is a count.
    return typeof value === "number" ? /[PI]/.test(toFormula(key) ?? "") : Boolean(value) && value !== true;
  };
  return keys.some((key) => !findField(key) && sample.some((record) => isForeign(key, record[key])));
}

function recogniseFormat(record: Record<string, unknown>): RecordFormat | undefined {
  return RECORD_FORMATS.find((format) => format.recognises(record));
}

async function refuse(batches: AsyncIterable<JsonRecord[]>): Promise<never> {
  for await (const records of batches) {
    for (const record of records) {
      if ("value" in record) {
        const { value, line } = record;
        const isId = /^\d+$/.test(String(typeof value === "object" ? Object(value)[0] : value));
        throw new NoMessages(
          isId
            ? "it seems to be a list of ids, with no texts"
            : `line ${line}: not a JSON object: ${quote(value)}`,
        );
      }
      if (record.outcome === "rejected") throw toRefusal(record);
    }
  }
  throw new NoMessages("it is empty");
}

/** JSON of no known format, with a row for each record. */
function toTable(batches: AsyncIterable<JsonRecord[]>): Table {
  const { columns, toCells } = createFlattener();
  const authors = new WeakMap<object, object | undefined>();

  /** A file of one account's posts may name the account only once, above them. */
  function inheritAuthor(
    record: Record<string, unknown>,
    { object, key = "" }: Parent,
  ): Record<string, unknown> {
    if (!authors.has(object)) {
      const name = Object.keys(object).find(
        (each) => findRole(each) === "author" && /[PHO]/.test(toFormula(each) ?? ""),
      );
      const isOwn = name && classifyList(key) !== "replies" && !findShape(record).author;
      authors.set(object, isOwn ? { [name]: object[name] } : undefined);
    }
    return authors.get(object) ? { ...authors.get(object), ...record } : record;
  }

  function toRow(record: JsonRecord): Row {
    if (!("value" in record)) return record;
    const { line, value, parent, list } = record;
    if (list) return { line, cells: [JSON.stringify(value)], list };
    if (isObject(value)) return { line, cells: toCells(parent ? inheritAuthor(value, parent) : value) };
    return { line, outcome: "rejected", reason: `not a JSON object: ${quote(value)}` };
  }

  async function* rows(): AsyncGenerator<Row[]> {
    for await (const records of batches) yield records.map(toRow);
  }
  return { columns, rows: rows(), kind: "json" };
}
