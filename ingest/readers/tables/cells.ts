// What a table is, whichever kind of file it came from, and how its cells are read.

import type { Cell } from "#ingest/formats/format.ts";
import { MAX_COLUMNS } from "#ingest/limits.ts";
import { parseJsonCell, parsePrinted } from "#ingest/readers/json/parse.ts";
import { isObject, looseName } from "#ingest/values/fields.ts";
import { repairText } from "#ingest/values/garbled.ts";
import type { Placed } from "#ingest/values/message.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import { classifyList, toFormula } from "./headings.ts";

export interface CellRow {
  line: number;
  cells: string[];
  /** Given where the row is not the table's own: its one cell is a list of other messages, under this name. */
  list?: { name: string; answersLastRow?: boolean };
}

/** A row's cells, or the outcome of one that could not be cut into cells. */
export type Row = CellRow | Placed;

export interface Table {
  /** In a table made from JSON this list grows as the rows are read. */
  columns: string[];
  rows: AsyncIterable<Row[]>;
  kind: "csv" | "sheet" | "json";
  sheets?: string[];
}

/** How R, pandas, SQL, spreadsheets and Reddit write a gap. */
const GAP =
  /^(?:NA|N\/A|#N\/A|#(?:VALUE|REF|DIV\/0|NUM)!|#NAME\?|\[deleted\]|NaN|nan|NaT|NULL|null|None|undefined|<NA>|\\N|-)?$/;

export function isGap(cell: string): boolean {
  return cell.length < 10 && (GAP.test(cell.trim()) || cell === "[]");
}

/** The places of a row's cells. A JSON record may have a few among thousands of columns, and the rest cost nothing. */
export function listPlaces(cells: string[]): Iterable<number> {
  return cells.length > 200 ? Object.keys(cells).map(Number) : cells.keys();
}

/**
 * Gives each row a way to look its values up by column. They are mended and trimmed, and a gap is undefined. A name
 * such as "user.name" or "data[].post" also reaches into a cell that holds an object or a list.
 */
export function createCellReader(
  columns: string[],
  mend: (text: string, column: string) => string = (text) => repairText(text).text,
): (cells: string[]) => Cell {
  const findIndex = createColumnIndex(columns);
  return (cells) => {
    let opened: Map<string, string>[] | undefined;
    return (...names) => {
      for (const name of names) {
        const [index, isInner] = findIndex(name);
        let written: string | undefined = index < 0 ? undefined : cells[index];
        if (written && isInner) {
          opened ??= [];
          opened[index] ??= openCell(columns[index], written);
          written = opened[index].get(name);
        }
        if (!written) continue;
        const value = mend(written, name).trim();
        if (value.length > 9 || !GAP.test(value)) return value;
      }
      return undefined;
    };
  };
}

/** Finds the column with a name, or else the one whose cells hold it. The list of columns may grow between calls. */
function createColumnIndex(columns: string[]): (name: string) => [index: number, isInner: boolean] {
  const [exact, loose] = [new Map<string, number>(), new Map<string, number>()];
  const found = new Map<string, [number, boolean]>();
  let count = 0;
  function search(name: string): [number, boolean] {
    const index = exact.get(name) ?? (name === "" ? undefined : loose.get(looseName(name)));
    if (index !== undefined) return [index, false];
    const outers = [...name.matchAll(/\[\]\.|\./g)].flatMap(
      (end) => exact.get(name.slice(0, end.index)) ?? [],
    );
    return [outers.length > 0 ? Math.min(...outers) : -1, true];
  }
  return (name) => {
    for (; count < columns.length; count++) {
      const [column, key] = [columns[count], looseName(columns[count])];
      if (!exact.has(column)) exact.set(column, count);
      if (!loose.has(key)) loose.set(key, count);
      found.clear();
    }
    const known = found.get(name);
    if (known) return known;
    const place = search(name);
    found.set(name, place);
    return place;
  };
}

const MOST_INNER_COLUMNS = 300;

/** The columns within a cell that holds an object, or a list of the record's own parts. Each has its first value. */
export function openCell(column: string, cell: string | undefined): Map<string, string> {
  const inner = new Map<string, string>();
  const isParts = (name: string): boolean =>
    toFormula(name) !== undefined && classifyList(name) !== "replies";
  const add = (name: string, value: unknown): void => {
    if (isObject(value)) for (const key in value) add(`${name}.${key}`, value[key]);
    else if (Array.isArray(value) && isObject(value[0]) && isParts(name))
      for (const item of value) add(`${name}[]`, item);
    else if (
      name !== column &&
      value != null &&
      value !== "" &&
      !inner.has(name) &&
      inner.size < MOST_INNER_COLUMNS
    )
      inner.set(name, Array.isArray(value) ? JSON.stringify(value) : String(value));
  };
  if (cell?.[0] === "{" || (cell?.startsWith("[{") && isParts(column))) add(column, parsePrinted(cell));
  if (inner.size === 0 && cell?.[0] === "{" && joinRuns(cell) !== cell)
    inner.set(`${column}.text`, joinRuns(cell));
  return inner;
}

/**
 * A text with marked parts is often a list of plain pieces and of objects, such as {"type": "bold", "text": "Now"}.
 * Google's Takeout leaves out the list's brackets.
 */
export function joinRuns(text: string): string {
  const list = text.startsWith('{"text":') ? `[${text}]` : text;
  const runs = /^\[.*\{/.test(list)
    ? parseJsonCell(list)?.map((run) => (isObject(run) ? run.text : run))
    : undefined;
  return runs?.every((run) => typeof run === "string") ? runs.join("") : text;
}

interface Flattener {
  /** It grows as records bring new keys. */
  columns: string[];
  toCells(record: Record<string, unknown>): string[];
}

interface Key {
  name: string;
  index?: number;
  inner?: Map<string, Key>;
}

/** Makes rows of JSON records. A nested key is a column such as "user.name", and a list is a cell of JSON. */
export function createFlattener(): Flattener {
  const columns: string[] = [];
  const root: Key = { name: "" };
  const indexes = new Map<string, number>();
  let keyCount = 0;

  function fill(cells: string[], object: Record<string, unknown>, outer: Key): string[] {
    outer.inner ??= new Map();
    for (const name in object) {
      let key = outer.inner.get(name);
      if (key === undefined) {
        if (keyCount++ >= MAX_COLUMNS) continue;
        key = { name: outer === root ? name : `${outer.name}.${name}` };
        outer.inner.set(name, key);
      }
      const part = object[name];
      const value = (isObject(part) && classifyList(name) === "replies" && toKeyedList(part)) || part;
      if (isObject(value)) fill(cells, value, key);
      else {
        if (key.index === undefined) {
          key.index = indexes.get(key.name) ?? columns.push(key.name) - 1;
          indexes.set(key.name, key.index);
        }
        cells[key.index] = Array.isArray(value) ? JSON.stringify(value) : String(value ?? "");
      }
    }
    return cells;
  }
  return { columns, toCells: (record) => fill([], record, root) };
}

/** The items of an object that keeps them under their ids, as some databases do. */
export function toKeyedList(object: Record<string, unknown>): object[] | undefined {
  const entries = Object.entries(object);
  return entries.every(([key, item]) => /\d|^-/.test(key) && isObject(item))
    ? entries.map(([id, item]) => ({ id, ...(item as object) }))
    : undefined;
}

/** Exports keep a spreadsheet from rounding an id by writing it as ="123", "123", '123 or, in R, x123. */
const GUARDED = /^=?"(.*)"$|^'(.*?)'?$|^x(\d{15,})$/;
/** As a spreadsheet shows a long number. An IP address has fewer groups. */
const GROUPED = /^\d{1,3}([,.'\s])\d{3}(?:\1\d{3}){3,}$/;

/** An id without what was put around it for a spreadsheet, or into it by one. */
export function toBareId(cell: string | undefined): string | undefined {
  const id = cell?.replace(GUARDED, "$1$2$3") || undefined;
  return id !== undefined && GROUPED.test(id) ? id.replace(/\D/g, "") : id;
}

const [EARLIEST, LATEST] = [Date.UTC(2001, 8), Date.UTC(2040, 0)];

/** Whether a cell is written as a date. Many numbers could be one, so they count only where a name vouches for them. */
export function isTime(cell: string | undefined, withNumbers = false): boolean {
  const text = cell?.trim() ?? "";
  if (!/^[\d.,]*$/.test(text) || /^\d+\.\d+\.\d+$/.test(text)) return parseSpelling(text) !== undefined;
  const time = withNumbers ? parseSpelling(text)?.wallClocks.certain : undefined;
  return time !== undefined && time > EARLIEST && time < LATEST;
}
