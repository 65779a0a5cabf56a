// Cuts delimited text into rows, after trying which separator and which way of quoting fit its start.

import { finished } from "node:stream/promises";
import type { Options } from "csv-parse";
import { CsvError, parse } from "csv-parse";
import { parse as parseWhole } from "csv-parse/sync";
import { greatest } from "d3-array";
import { Refusal } from "#ingest/errors.ts";
import { MAX_COLUMNS, MAX_RECORD_BYTES } from "#ingest/limits.ts";
import type { Bytes } from "#ingest/readers/bytes.ts";
import { countCharacter, decodeUtf8, peekBytes } from "#ingest/readers/bytes.ts";
import type { Row } from "./cells.ts";
import { isTime } from "./cells.ts";
import { scoreHeader } from "./header.ts";

/** The rows of delimited text, each with the line on which it starts. */
export async function* readCsvRows(bytes: Bytes): AsyncGenerator<Row[]> {
  const { head, all } = await peekBytes(bytes, 128 * 1024);
  const { dialect, width } = detectDialect(new TextDecoder().decode(head));
  const rows: Row[] = [];
  let [line, held, blanks] = [1, 0, 0];
  const addBlanks = (total = parser.info.empty_lines): void => {
    for (; blanks < total; blanks++, held = 0) rows.push({ line: line++, cells: [] });
  };
  const addRow = (raw: string[]): undefined => {
    addBlanks();
    const cells = raw.map((cell) => (cell.includes("\r") ? cell.replace(/\r\n?/g, "\n") : cell));
    const last = cells.reduce((sum, cell) => sum + countCharacter("\n", cell), line);
    if (last > line && swallowsRows(cells, dialect.delimiter)) {
      const reason = `a quotation mark is not closed, so lines ${line} to ${last} were taken for one row`;
      rows.push({ line, outcome: "rejected", reason });
    } else rows.push({ line, cells });
    [line, held] = [last + 1, 0];
  };
  const parser = parse({
    ...dialect,
    relax_quotes: true,
    ignore_last_delimiters: MAX_COLUMNS,
    max_record_size: MAX_RECORD_BYTES,
    skip_empty_lines: true,
    from: 2,
    on_record: addRow,
  }).resume();
  // The parser is slow on each row that is not as wide as its first, which may be a title. It is therefore given
  // a made-up first row of the usual width, which `from: 2` leaves out.
  parser.write(`-${dialect.delimiter.repeat(width - 1)}\n`);
  const ended = finished(parser).catch((error: unknown) => error);
  for await (const text of decodeUtf8(all)) {
    held += text.length;
    await new Promise((written) => parser.write(text, written));
    addBlanks();
    yield rows.splice(0);
    if (parser.errored || held > MAX_RECORD_BYTES)
      throw new Refusal(
        `has a row of more than 16 MiB (line ${line}); a quotation mark there may not be closed`,
      );
  }
  parser.end();
  const error = await ended;
  // The parser takes what follows the last line end for one more.
  addBlanks(parser.info.empty_lines - 1);
  yield rows;
  if (error instanceof CsvError)
    throw new Refusal(
      `has a quotation mark in line ${line} that is never closed, so it is cut short or badly quoted`,
    );
  if (error) throw error;
}

/** Whether a cell holds what looks like further rows: a later line with a date as a whole cell, among others. */
function swallowsRows(cells: string[], delimiter: string): boolean {
  const laterLines = cells.flatMap((cell) => cell.split("\n").slice(1));
  return laterLines.some((text) => {
    const inner = text.split(delimiter);
    return (
      inner.length > 1 &&
      inner.length >= cells.length - 1 &&
      inner.some((cell) => /^\S.*\d:\d\d/.test(cell) && isTime(cell))
    );
  });
}

const DELIMITERS = [",", ";", "\t", "|"];
const ROWS_TO_TRY = 80;

type Dialect = Options & { delimiter: string };

interface Fit {
  dialect: Dialect;
  /** The number of cells that most rows have. */
  width: number;
  score: number;
}

/** The way of cutting a file's start into cells that finds a header, and gives the most rows of its width. */
function detectDialect(head: string): Fit {
  const stated = /^"?sep=(.)/i.exec(head)?.[1];
  const present = DELIMITERS.filter((delimiter) => head.includes(delimiter));
  const dialects = (stated ? [stated] : present.length > 0 ? present : [","]).flatMap(
    (delimiter): Dialect[] => {
      const usual = { delimiter, record_delimiter: ["\r\n", "\n", "\r"], relax_column_count: true };
      return [
        usual,
        ...(head.includes(`${delimiter} "`) ? [{ ...usual, ltrim: true }] : []),
        ...(head.includes('\\"') ? [{ ...usual, escape: "\\" }] : []),
        // Files with tabs are often written with no quoting at all, so that a quotation mark is part of the text.
        ...(delimiter === "\t" && head.includes('"') ? [{ ...usual, quote: false }] : []),
      ];
    },
  );
  return dialects.map((dialect) => tryDialect(head, dialect)).sort((a, b) => b.score - a.score)[0];
}

function tryDialect(head: string, dialect: Dialect): Fit {
  // A title row with stray quotation marks must not hide the header.
  const names = Math.max(
    0,
    ...parseStart(head, { ...dialect, relax_quotes: true, to: 30 }).map((cells) => scoreHeader(cells)),
  );
  const widths = parseStart(head, { ...dialect, to: ROWS_TO_TRY }).map((cells) => cells.length);
  const agreeing = (width: number): number =>
    width < 2 ? 0 : widths.filter((other) => other === width).length;
  const width = greatest(widths, agreeing) ?? 1;
  const most = agreeing(width);
  const score = (names < 2 ? 0 : names) * 1000 + (most > 0 ? 2 * most - widths.length : -ROWS_TO_TRY);
  return { dialect, width, score };
}

const MOST_FAULTS = 500;

/** The rows that have no fault. Each stray quotation mark costs an error that copies its cell, so many end the try. */
function parseStart(head: string, options: Options): string[][] {
  const rows: string[][] = [];
  let faults = 0;
  try {
    parseWhole(head, {
      ...options,
      skip_empty_lines: true,
      skip_records_with_error: true,
      on_record: (cells) => void rows.push(cells),
      on_skip(error) {
        if (++faults > MOST_FAULTS) throw error;
      },
    });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
  }
  return rows;
}
