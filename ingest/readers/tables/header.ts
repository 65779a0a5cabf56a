// Finds the row that names a table's columns.

import { NoMessages, Refusal } from "#ingest/errors.ts";
import { TABLE_FORMATS } from "#ingest/formats/registry.ts";
import { peek } from "#ingest/readers/bytes.ts";
import { looseName } from "#ingest/values/fields.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import type { CellRow, Row, Table } from "./cells.ts";
import { isTime } from "./cells.ts";
import { findRole } from "./headings.ts";

const ROWS_TO_SEARCH = 60;
/** Blank rows wait in memory during the search, each at the cost of about ten cells more than it has. */
const CELLS_TO_HOLD = 1_000_000;

/** Finds the header below any title rows. A table with none has columns named "column 1", "column 2"… */
export async function withHeader(
  rows: AsyncIterable<Row[]>,
  kind: Table["kind"],
  { mapping = {} }: ReadOptions,
): Promise<Table> {
  let [count, held] = [0, 0];
  const { head, all, fault } = await peek(rows, (batch) => {
    count += batch.filter(isFilled).length;
    held += batch.reduce((sum, row) => sum + 10 + ("cells" in row ? row.cells.length : 0), 0);
    return count > ROWS_TO_SEARCH || held > CELLS_TO_HOLD;
  });
  const first = head.flat().filter(isFilled).slice(0, ROWS_TO_SEARCH);
  if (first.length === 0)
    throw (
      fault ?? new NoMessages(held > CELLS_TO_HOLD ? "it starts with nothing but blank rows" : "it is empty")
    );
  const header = findHeader(first, Object.values(mapping));
  const names = header && (hasRowNames(header, first) ? ["", ...header.cells] : header.cells);
  const width = names?.length ?? Math.max(...first.map(({ cells }) => cells.length));
  const columns: string[] = [];
  for (let index = 0; index < width; index++) {
    const name = names?.[index].trim().replace(/\s+/g, " ") || `column ${index + 1}`;
    columns.push(columns.includes(name) ? `${name} (${index + 1})` : name);
  }
  const repeatsHeader = createRepeatTest(header?.cells ?? []);
  async function* below(): AsyncGenerator<Row[]> {
    const headerLine = header?.line ?? 0;
    for await (const batch of all) {
      yield batch.flatMap((row): Row[] => {
        const { line } = row;
        if (line === headerLine) return [];
        if ("cells" in row && !isFilled(row)) return [{ line, outcome: "skipped", reason: "blank" }];
        if (line < headerLine) return [{ line, outcome: "skipped", reason: "above the header" }];
        const isRepeat = "cells" in row && repeatsHeader(row);
        return [isRepeat ? { line, outcome: "skipped", reason: "the header again" } : row];
      });
    }
  }
  return { columns, rows: below(), kind };
}

/** R's `write.table` numbers the rows, and gives that column no place in the header. */
function hasRowNames(header: CellRow, rows: CellRow[]): boolean {
  const below = rows.filter(({ line }) => line > header.line);
  return (
    below.length > 1 &&
    below.every(
      ({ cells }, index) =>
        cells.length === header.cells.length + 1 && cells[0] === `${index + 1}` && cells.at(-1)?.trim(),
    )
  );
}

/** Files that were joined end to end keep their headers. Below one with other columns, every row would be misread. */
function createRepeatTest(header: string[]): (row: CellRow) => boolean {
  const toKey = (cell = ""): string =>
    cell.length > 100 ? cell : cell.trim().replace(/^"|"$/g, "").toLowerCase();
  const keys = header.map(toKey);
  const names = new Set(keys.filter(Boolean));
  return ({ line, cells }) => {
    // Most rows are told by their first cells.
    if (!cells.slice(0, 3).some((cell) => names.has(toKey(cell)))) return false;
    const known = new Set(cells.map(toKey).filter((key) => names.has(key)));
    if (keys.every((key, index) => toKey(cells[index]) === key)) return true;
    if (known.size < Math.max(2, names.size / 2) || scoreHeader(cells) < 0) return false;
    throw new Refusal(
      `has a header with other columns in line ${line}, so it seems to be two files joined; import them apart`,
    );
  };
}

function findHeader(rows: CellRow[], givenNames: string[]): CellRow | undefined {
  const scores = rows.map(({ cells }) => scoreHeader(cells, givenNames));
  const best = Math.max(...scores);
  const filled = rows.map(({ cells }) => cells.filter((cell) => cell.trim() !== "").length);
  const usualWidth = filled.toSorted((a, b) => a - b)[filled.length >> 1];
  const top = scores.indexOf(best);
  // A row that groups the columns under wider names stands right above them.
  if (best >= 2) return rows[scores[top + 1] === best ? top + 1 : top];
  // With no names to go by, it is the first row that is as wide as the data, unless that row is data itself.
  const first = filled.findIndex((width) => width >= usualWidth);
  return scores[first] < 0 || rows[first].cells.every((cell) => /^[\d\s]*$/.test(cell))
    ? undefined
    : rows[first];
}

function isFilled(row: Row): row is CellRow {
  return "cells" in row && row.cells.some((cell) => cell.trim() !== "");
}

const KNOWN_NAMES = new Set(
  TABLE_FORMATS.flatMap(({ columns }) => Object.values(columns).flat().map(looseName)),
);

/** How many of a row's cells are known names of columns. A row with a date in it is no header, and has -1. */
export function scoreHeader(cells: string[], givenNames: string[] = []): number {
  if (cells.some((cell) => isTime(cell, cell.length >= 10))) return -1;
  const names = new Set(cells.filter((cell) => cell.length < 100).map(looseName));
  return [...names].filter(
    (name) =>
      KNOWN_NAMES.has(name) ||
      findRole(name) !== undefined ||
      (name && givenNames.map(looseName).includes(name)),
  ).length;
}
