// Reads the messages that a row holds in a list, such as a post's comments and their replies. Each kind of list is a
// table of its own, since its keys are seldom those of the post.

import { groups } from "d3-array";
import { quote, Refusal } from "#ingest/errors.ts";
import { parseJsonCell } from "#ingest/readers/json/parse.ts";
import { holdsMessages } from "#ingest/readers/json/shapes.ts";
import { isObject } from "#ingest/values/fields.ts";
import type { Placed } from "#ingest/values/message.ts";
import type { FileReading } from "../settings.ts";
import type { CellRow } from "./cells.ts";
import { createFlattener, listPlaces } from "./cells.ts";
import { classifyList } from "./headings.ts";

/** Reads a row into `readings`, and gives its message's id. */
export type ReadRow = (row: CellRow, readings: FileReading[], holder?: Holder) => string | undefined;

/** The message that holds a list, and the outermost one that holds that. */
export interface Holder {
  id?: string;
  rootId?: string;
}

/** Makes the reader of a kind of list, from its first rows. It throws a Refusal if they cannot be read. */
type OpenList = (name: string, columns: string[], rows: CellRow[], readings: FileReading[]) => ReadRow;

/** A kind of list is given up after this many that hold no messages, or none that can be read. */
const TRIES = 20;
const MOST_KINDS = 100;

interface Kind {
  columns: string[];
  toCells(record: Record<string, unknown>): string[];
  read?: ReadRow;
  /** Why the latest could not be read. The next few are tried afresh. */
  refusal?: Refusal;
  failures?: number;
}

export class NestedLists {
  private readonly kinds = new Map<string, Kind>();
  private readonly misses = new Map<string, number>();

  constructor(private readonly open: OpenList) {}

  /** Reads whatever messages the cells of a row hold. */
  readCells({ line, cells }: CellRow, columns: string[], readings: FileReading[], holder: Holder): void {
    for (const index of listPlaces(cells)) {
      const [cell = "", name] = [cells[index], columns[index]];
      if (cell[0] !== "[" || name === undefined || !/^\[\s*\{/.test(cell) || classifyList(name) === "parts")
        continue;
      const misses = this.misses.get(name) ?? 0;
      if (misses >= TRIES && classifyList(name) !== "replies") continue;
      const items = parseJsonCell(cell) ?? [];
      if (this.kinds.has(name) || holdsMessages(name, items))
        this.readList(name, items, line, readings, holder);
      else this.misses.set(name, misses + 1);
    }
  }

  readList(name: string, items: unknown[], line: number, readings: FileReading[], holder: Holder): void {
    // Beyond any real file's kinds, the rest share one.
    const key = this.kinds.has(name) || this.kinds.size < MOST_KINDS ? name : "";
    const kind: Kind = this.kinds.get(key) ?? createFlattener();
    this.kinds.set(key, kind);
    const rows = items.filter(isObject).map((item) => ({ line, cells: kind.toCells(item) }));
    try {
      if ((kind.failures ?? 0) < TRIES) kind.read ??= this.open(name, kind.columns, rows, readings);
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      [kind.refusal, kind.failures] = [error, (kind.failures ?? 0) + 1];
    }
    for (const row of rows) {
      const id = kind.read?.(row, readings, holder);
      if (!kind.read) readings.push(reject(name, line, kind.refusal));
      this.readCells(row, kind.columns, readings, { id, rootId: holder.rootId ?? id });
    }
  }
}

/** As in "comments/0/text" or "comments[0].text". */
const SPREAD = /^(.+?)[/.[](\d{1,4})\]?[/.](.+)$/;

/**
 * A table that was made from JSON may spread a list of comments over numbered columns. For such a table, this gives a
 * function that puts a row's lists together again.
 */
export function findSpreadLists(columns: string[]): ((cells: string[]) => [string, object[]][]) | undefined {
  const indexes = [...columns.keys()].filter((index) => isSpread(columns[index]));
  if (indexes.length === 0) return undefined;
  return (cells) => {
    const filled = indexes.flatMap((index): Field[] =>
      cells[index] ? [[columns[index], cells[index]]] : [],
    );
    return gatherLists(filled).filter(([name, items]) => holdsMessages(name, items));
  };
}

type Field = [name: string, value: string];

function isSpread(column: string): boolean {
  return column.length < 300 && classifyList(SPREAD.exec(column)?.[1] ?? "") === "replies";
}

function gatherLists(fields: Field[]): [name: string, items: object[]][] {
  const parts = fields.map(([column, value]) => {
    const [, list, place, name] = SPREAD.exec(column) ?? [];
    return { list, place, field: [name, value] as Field };
  });
  const toItem = (own: Field[]): object =>
    Object.fromEntries([
      ...own.filter(([name]) => !isSpread(name)),
      ...gatherLists(own.filter(([name]) => isSpread(name))),
    ]);
  return groups(
    parts,
    ({ list }) => list,
    ({ place }) => place,
  ).map(([list, items]) => [list, items.map(([, own]) => toItem(own.map(({ field }) => field)))]);
}

function reject(name: string, line: number, refusal: Refusal | undefined): Placed {
  const settledBy = refusal?.settledBy === "mapping" ? undefined : refusal?.settledBy;
  const reason = `an item was not read, since the list ${quote(name)} ${refusal?.message}`;
  return { line, outcome: "rejected", reason, ...(settledBy && { settledBy }) };
}
