import { greatest } from "d3-array";
import type { RecordFormat } from "../../formats/format.ts";
import { RECORD_FORMATS } from "../../formats/recordFormats.ts";
import { peek } from "../bytes/peek.ts";
import type { Bytes } from "../bytes/peekBytes.ts";
import type { FileContext, FileReading } from "../fileContext.ts";
import { NoMessages, refusalFor } from "../refusal.ts";
import { quote } from "../rejection.ts";
import { readTable } from "../tables/readTable.ts";
import { isObject } from "../values/loose.ts";
import { type Placed, placed } from "../values/outcomes.ts";
import type { JsonRecord } from "./jsonRecord.ts";
import { readJsonRecords } from "./readJsonRecords.ts";
import { tableOfRecords } from "./tableOfRecords.ts";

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
  const format = formatOf(sample, context);
  if (format === undefined) return yield* readTable(tableOfRecords(all), context);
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
  for await (const records of all) {
    const outcomes: Placed[] = [];
    const now = Date.now();
    for (const record of records) {
      if (!("value" in record)) outcomes.push(record);
      else {
        const { value, line, parent } = record;
        // Files are often joined from several tools' output.
        const own =
          context.format || !isObject(value) || format.recognises(value)
            ? format
            : (recogniser(value) ?? format);
        for (const outcome of placed(own.convert(value, { now, timeZone, dateOrder, owner, parent }), line))
          outcomes.push(outcome);
      }
    }
    yield outcomes;
  }
}

function formatOf(
  sample: Record<string, unknown>[],
  { format, mapping = {} }: FileContext,
): RecordFormat | undefined {
  if (format !== undefined) return RECORD_FORMATS.find(({ name }) => name === format);
  if (
    Object.keys(mapping).length > 0 &&
    sample.every((record) => (recogniser(record)?.name ?? "native") === "native")
  )
    return undefined;
  const votes = sample.flatMap((record) => recogniser(record) ?? []);
  const best = greatest(new Set(votes), (candidate) => votes.filter((vote) => vote === candidate).length);
  // A few records of a table may happen to look native. Its bad lines, on the other hand, look like nothing.
  const isNativeEnough = votes.length * 2 >= sample.filter((record) => "createdAt" in record).length;
  return best?.name === "native" && !isNativeEnough ? undefined : best;
}

function recogniser(record: Record<string, unknown>): RecordFormat | undefined {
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
      if (record.outcome === "rejected") throw refusalFor(record);
    }
  }
  throw new NoMessages("it is empty");
}
