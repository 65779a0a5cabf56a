// Reads a Parquet file as a table. It is loaded only when one is met.

import { fstatSync, readSync } from "node:fs";
import { setImmediate } from "node:timers/promises";
import type { ColumnMetaData, FileMetaData, SchemaTree } from "hyparquet";
import { parquetMetadata, parquetSchema } from "hyparquet";
import { assembleColumn } from "hyparquet/src/assemble.js";
import { DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { isFlatColumn } from "hyparquet/src/schema.js";
import { Refusal } from "#ingest/errors.ts";
import { MAX_COLUMNS, MAX_PAGE_BYTES, MIB } from "#ingest/limits.ts";
import type { ExpansionMeter } from "#ingest/readers/compression.ts";
import type { FileContext, FileReading } from "#ingest/readers/settings.ts";
import type { CellRow } from "#ingest/readers/tables/cells.ts";
import { readTable } from "#ingest/readers/tables/reader.ts";
import type { ParquetFile } from "./columnChunk.ts";
import { ColumnChunk } from "./columnChunk.ts";

const DAMAGED = "is a Parquet file that is cut short or damaged; download it again";
const MOST_ROWS = 1000;

export async function* readParquet(
  descriptor: number,
  context: FileContext,
  meter: ExpansionMeter,
): AsyncGenerator<FileReading[]> {
  const { size } = fstatSync(descriptor);
  const file: ParquetFile = {
    meter,
    onBytes: context.onBytes,
    read(start, length) {
      if (!(start >= 0 && length >= 0 && start + length <= size)) throw new Refusal(DAMAGED);
      if (length > MAX_PAGE_BYTES) throw new Refusal("has a page of more than 256 MiB");
      const bytes = new Uint8Array(length);
      readSync(descriptor, bytes, 0, length, start);
      return bytes.buffer;
    },
  };
  const metadata = refuseFaults(() => readMetadata(file, size));
  const schema = refuseFaults(() => parquetSchema(metadata));
  if (metadata.schema.length > MAX_COLUMNS) throw new Refusal(`has more than ${MAX_COLUMNS} columns`);
  const columns = refuseFaults(() => schema.children.map(({ element }) => element.name.trim()));
  async function* rows(): AsyncGenerator<CellRow[]> {
    const batches = readRows(file, metadata, schema);
    for (
      let next = refuseFaults(() => batches.next());
      !next.done;
      next = refuseFaults(() => batches.next())
    ) {
      yield next.value;
      // The file is read synchronously, and must not hold up a server or a lease.
      await setImmediate();
    }
  }
  yield* readTable({ columns, rows: rows(), kind: "json" }, context);
}

/** The library throws errors of every kind at a damaged file. */
function refuseFaults<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const lacking = /^parquet (?:unsupported (.*)|(.*) not supported)/.exec((error as Error).message);
    throw new Refusal(
      lacking
        ? `is a Parquet file with something that cannot be read (${lacking[1] ?? lacking[2]}); save it again with the usual settings`
        : DAMAGED,
    );
  }
}

/** A file ends with its metadata, the length of that, and four letters. */
function readMetadata(file: ParquetFile, size: number): FileMetaData {
  const end = Buffer.from(file.read(size - 8, 8));
  if (end.toString("latin1", 4) === "PARE")
    throw new Refusal("is an encrypted Parquet file; decrypt it first");
  if (end.toString("latin1", 4) !== "PAR1") throw new Refusal(DAMAGED);
  const length = end.readUInt32LE(0) + 8;
  return parquetMetadata(file.read(size - length, length));
}

/** A row group may hold a million rows, so each column is read a page at a time. A row's line is its number from 1. */
function* readRows(file: ParquetFile, metadata: FileMetaData, schema: SchemaTree): Generator<CellRow[]> {
  let [line, count] = [1, 10];
  for (const group of metadata.row_groups) {
    const chunks = group.columns.map(
      ({ meta_data }) => new ColumnChunk(file, schema, meta_data as ColumnMetaData),
    );
    const readers = schema.children.map((column) => createColumnReader(schema, column, chunks));
    for (let left = Number(group.num_rows); left > 0 && readers.length > 0; ) {
      const rows = Array.from(
        { length: Math.min(left, count) },
        (): CellRow => ({ line: line++, cells: [] }),
      );
      let size = 0;
      for (const read of readers) {
        for (const [index, value] of read(rows.length).entries()) {
          const cell = toCell(value);
          size += cell.length + 1;
          rows[index].cells.push(cell);
        }
      }
      // A dictionary lets a small file repeat a long text without end.
      file.meter.produce(size);
      left -= rows.length;
      count = Math.min(MOST_ROWS, Math.ceil((rows.length * MIB) / size));
      yield rows;
    }
  }
}

/** Gives the next values of a column. One that holds objects or lists is put together from a chunk for each part. */
function createColumnReader(
  schema: SchemaTree,
  column: SchemaTree,
  chunks: ColumnChunk[],
): (count: number) => unknown[] {
  const own = chunks.filter(({ path }) => path[0] === column.element.name);
  if (isFlatColumn([schema, column])) return (count) => own[0].take(count).data[0];
  return (count) => {
    const parts = new Map(own.map((chunk) => [chunk.path.join("."), chunk.take(count)]));
    return assembleColumn(column, parts, DEFAULT_PARSERS, 0, count);
  };
}

/** An object or a list is a cell of JSON, as in a CSV file. */
function toCell(value: unknown): string {
  if (typeof value === "string") return value;
  if (typeof value !== "object") return Number.isNaN(value) ? "" : String(value ?? "");
  return value ? JSON.stringify(value, (_, part) => (typeof part === "bigint" ? String(part) : part)) : "";
}
