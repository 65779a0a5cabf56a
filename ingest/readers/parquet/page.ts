// Unpacks one page of a Parquet file and checks its counts. hyparquet trusts them, so a damaged one would have it loop
// for minutes or fill the memory. The layout is that of the format's Encodings.md.

import { brotliDecompressSync, crc32, gunzipSync } from "node:zlib";
import type { CompressionCodec, Compressors, SchemaTree } from "hyparquet";
import type { parquetHeader } from "hyparquet/src/column.js";
import { decompressPage } from "hyparquet/src/datapage.js";
import { getMaxDefinitionLevel, getMaxRepetitionLevel } from "hyparquet/src/schema.js";
import { readVarInt } from "hyparquet/src/thrift.js";
import { compressors, decompressZstd } from "hyparquet-compressors";
import { Refusal } from "#ingest/errors.ts";
import { MAX_PAGE_BYTES, MAX_PAGE_VALUES } from "#ingest/limits.ts";
import type { ExpansionMeter } from "#ingest/readers/compression.ts";

export type PageHeader = ReturnType<typeof parquetHeader>;

/** These stop at the size that a page claims. Snappy is left to hyparquet itself. */
const COMPRESSORS: Compressors = {
  ...compressors,
  SNAPPY: undefined,
  ZSTD: (input, length) => decompressZstd(input, new Uint8Array(length)),
  GZIP: (input, length) => gunzipSync(input, { maxOutputLength: length || 1 }),
  BROTLI: (input, length) => brotliDecompressSync(input, { maxOutputLength: length || 1 }),
};
/** Writers fill up the last run of packed values, DuckDB to 256. */
const PADDING = 4096;

/** Gives a page as it would be with no compression, or throws. */
export function unpackPage(
  header: PageHeader,
  stored: Uint8Array,
  { codec, schemaPath }: { codec: CompressionCodec; schemaPath: SchemaTree[] },
  meter: ExpansionMeter,
): DataView {
  const { uncompressed_page_size: size, crc, data_page_header: first, data_page_header_v2: second } = header;
  const { num_values: count = -1, encoding = "" } = first ?? second ?? header.dictionary_page_header ?? {};
  // In version 2 the levels come first, with their lengths in the header, and are never compressed.
  const lengths = second
    ? [second.repetition_levels_byte_length, second.definition_levels_byte_length]
    : [0, 0];
  const levelBytes = lengths[0] + lengths[1];
  const counts = [size, count, ...lengths, size - levelBytes, second?.num_nulls ?? 0];
  if (!counts.every((each) => Number.isInteger(each) && each >= 0) || (first && second))
    throw new Error("The page's header is wrong.");
  if (size > MAX_PAGE_BYTES || count > MAX_PAGE_VALUES)
    throw new Refusal("has a page of more than 256 MiB or 16 million values, or is damaged");
  if (crc !== undefined && crc >>> 0 !== crc32(stored)) throw new Error("The page's checksum is wrong.");
  meter.produce(Math.max(size, 8 * count));
  // A column of nulls has an empty dictionary, which still takes some bytes once it is compressed.
  const rest = stored.subarray(levelBytes, size > levelBytes ? undefined : levelBytes);
  const isPacked = second?.is_compressed !== false && rest.length > 0;
  const values = isPacked ? decompressPage(rest, size - levelBytes, codec, COMPRESSORS) : rest;
  const page = levelBytes === 0 ? values : Buffer.concat([stored.subarray(0, levelBytes), values]);
  const view = new DataView(page.buffer, page.byteOffset, page.length);
  if (header.type === "DICTIONARY_PAGE") return view;

  let offset = 0;
  for (const [index, most] of [
    getMaxRepetitionLevel(schemaPath),
    getMaxDefinitionLevel(schemaPath),
  ].entries()) {
    const [start, length] =
      second || most === 0 ? [offset, lengths[index]] : [offset + 4, view.getUint32(offset, true)];
    if (most > 0) checkRuns(view, start, 32 - Math.clz32(most), count);
    offset = start + length;
  }
  const isBoolean = schemaPath.at(-1)?.element.type === "BOOLEAN" || (second && encoding === "RLE");
  if (/^RLE|_DICTIONARY$/.test(encoding) && offset < page.length)
    checkRuns(view, offset + (isBoolean ? 4 : 1), isBoolean ? 1 : page[offset], count);
  return view;
}

/** Numbers of `width` bits come in runs, each either of one number repeated or of groups of eight that are packed. */
function checkRuns(view: DataView, offset: number, width: number, count: number): void {
  const reader = { view, offset };
  for (let seen = 0; seen < count && reader.offset < view.byteLength; ) {
    const head = readVarInt(reader);
    const [length, isPacked] = [head >>> 1, (head & 1) === 1];
    seen += isPacked ? 8 * length : length;
    reader.offset += isPacked ? length * width : Math.ceil(width / 8);
    if (seen > count + PADDING || width > 32) throw new Error("A run is longer than its page.");
  }
}
