// Streams one column of one row group of a Parquet file. hyparquet decodes each page, but would itself hold them all.

import type { ColumnMetaData, DecodedArray, SchemaElement, SchemaTree } from "hyparquet";
import { parquetHeader, readPage } from "hyparquet/src/column.js";
import { convert, DEFAULT_PARSERS } from "hyparquet/src/convert.js";
import { getMaxDefinitionLevel, getTreePath, isFlatColumn } from "hyparquet/src/schema.js";
import { Refusal } from "#ingest/errors.ts";
import { MAX_PAGE_VALUES, MIB } from "#ingest/limits.ts";
import type { ExpansionMeter } from "#ingest/readers/compression.ts";
import type { PageHeader } from "./page.ts";
import { unpackPage } from "./page.ts";

export interface ParquetFile {
  read(start: number, length: number): ArrayBuffer;
  meter: ExpansionMeter;
  onBytes?: (count: number) => void;
}

/** Some rows of a chunk, as hyparquet takes them. The levels place the values in their rows' objects and lists. */
interface Rows {
  data: unknown[][];
  skipped: 0;
  definitionLevels: Uint8Array;
  repetitionLevels: Uint8Array;
}

type Decoder = Parameters<typeof readPage>[2];
type Page = ReturnType<typeof readPage>;

export class ColumnChunk {
  readonly path: string[];
  private readonly decoder: Decoder;
  private readonly isFlat: boolean;
  /** The definition level of a value that is there, where a lower one is a null or an empty list. */
  private readonly fullLevel: number;
  private readonly end: number;
  private position: number;
  private dictionary?: DecodedArray;
  private page: Page = { skipped: 0 };
  /** How many values and levels of the page have been taken. */
  private taken = { values: 0, levels: 0 };

  constructor(
    private readonly file: ParquetFile,
    schema: SchemaTree,
    metadata: ColumnMetaData,
  ) {
    const { path_in_schema: path, type, codec, dictionary_page_offset, data_page_offset } = metadata;
    const schemaPath = getTreePath(schema, path);
    const typed = chooseParsers(schemaPath[schemaPath.length - 1].element);
    this.path = path;
    this.decoder = { pathInSchema: path, type, codec, schemaPath, ...typed };
    this.isFlat = isFlatColumn(schemaPath);
    this.fullLevel = getMaxDefinitionLevel(schemaPath);
    this.position = Number(dictionary_page_offset || data_page_offset);
    this.end = this.position + Number(metadata.total_compressed_size);
  }

  /** Gives the next rows, and throws if there are not so many. */
  take(count: number): Rows {
    const [values, definitions, repetitions]: [unknown[], number[], number[]] = [[], [], []];
    let rows = 0;
    // The last row's list may go on in the next page, so it ends only where another row starts.
    while (this.hasMore()) {
      const { data = [], definitionLevels, repetitionLevels } = this.page;
      const repetition = repetitionLevels?.[this.taken.levels] ?? 0;
      if (repetition === 0 && rows === count) break;
      if (repetition === 0) rows++;
      const definition = definitionLevels?.[this.taken.levels++] ?? this.fullLevel;
      if (definition === this.fullLevel) values.push(this.toValue(data[this.taken.values++]));
      if (this.isFlat) continue;
      definitions.push(definition);
      if (repetitions.push(repetition) > MAX_PAGE_VALUES)
        throw new Refusal("has lists of millions of values");
    }
    if (rows < count) throw new Error("The column ends before its row group does.");
    const [definitionLevels, repetitionLevels] = [Uint8Array.from(definitions), Uint8Array.from(repetitions)];
    return { data: [values], skipped: 0, definitionLevels, repetitionLevels };
  }

  private hasMore(): boolean {
    for (;;) {
      const { data = [], definitionLevels = [] } = this.page;
      if (this.taken.levels < definitionLevels.length || this.taken.values < data.length) return true;
      if (this.position >= this.end) return false;
      this.readNextPage();
    }
  }

  private readNextPage(): void {
    const header = this.readHeader();
    const stored = new Uint8Array(this.file.read(this.position, header.compressed_page_size));
    this.position += stored.length;
    this.file.onBytes?.(stored.length);
    const view = unpackPage(header, stored, this.decoder, this.file.meter);
    const unpacked = { ...header, compressed_page_size: view.byteLength };
    const decoder: Decoder = { ...this.decoder, codec: "UNCOMPRESSED" };
    const page = readPage({ view, offset: 0 }, unpacked, decoder, this.dictionary, 0);
    if (header.type === "DICTIONARY_PAGE") this.dictionary = convert(page.data ?? [], this.decoder);
    else [this.page, this.taken] = [page, { values: 0, levels: 0 }];
  }

  /** A header does not state its length, and may hold the page's least and greatest texts. */
  private readHeader(): PageHeader {
    for (let length = 1024; ; length *= 16) {
      const left = this.end - this.position;
      const reader = { view: new DataView(this.file.read(this.position, Math.min(length, left))), offset: 0 };
      const isLastTry = length >= Math.min(left, 16 * MIB);
      try {
        const header = parquetHeader(reader);
        if (reader.offset >= length && !isLastTry) continue;
        this.position += reader.offset;
        return header;
      } catch (error) {
        if (isLastTry) throw error;
      }
    }
  }

  /** Bytes that are left are a whole decimal number, as an id may be, which a float would round. */
  private toValue(value: unknown): unknown {
    if (!(value instanceof Uint8Array)) return value;
    return value.length > 32
      ? ""
      : BigInt.asIntN(8 * value.length, BigInt(`0x0${Buffer.from(value).toString("hex")}`));
  }
}

/** Times become ISO 8601. One that is not marked as UTC has no zone, so that the user is asked for it. */
function chooseParsers(element: SchemaElement): Pick<Decoder, "element" | "parsers" | "utf8"> {
  const { logical_type: logical, converted_type: converted, scale } = element;
  const isLocal = logical?.type === "TIMESTAMP" && !logical.isAdjustedToUTC;
  const write = (time: number, length?: number): string => (new Date(time).toJSON() ?? "").slice(0, length);
  const createParser =
    (perMillisecond: bigint) =>
    (time: bigint): string =>
      write(Number(time / perMillisecond), isLocal ? -1 : undefined);
  const parsers = {
    ...DEFAULT_PARSERS,
    timestampFromMilliseconds: createParser(1n),
    timestampFromMicroseconds: createParser(1000n),
    timestampFromNanoseconds: createParser(1_000_000n),
    dateFromDays: (days: number): string => write(days * 86_400_000, 10),
  };
  const isWhole = converted === "DECIMAL" && !scale;
  return { element: isWhole ? { ...element, converted_type: undefined } : element, parsers, utf8: !isWhole };
}
