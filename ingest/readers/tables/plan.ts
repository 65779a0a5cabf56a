// Works out a table's format and which column has which role, or else why it holds no messages.

import { NoMessages, quote, Refusal } from "#ingest/errors.ts";
import { anyTable } from "#ingest/formats/anyTable.ts";
import type { TableFormat } from "#ingest/formats/format.ts";
import { TABLE_FORMATS } from "#ingest/formats/registry.ts";
import { parseJsonCell } from "#ingest/readers/json/parse.ts";
import { holdsMessages } from "#ingest/readers/json/shapes.ts";
import type { FileContext } from "#ingest/readers/settings.ts";
import { looseName } from "#ingest/values/fields.ts";
import { digest } from "#ingest/values/message.ts";
import type { FileSummary } from "#schema/reading.ts";
import type { ColumnMapping } from "#schema/readOptions.ts";
import type { Table } from "./cells.ts";
import { createCellReader } from "./cells.ts";
import { toMapping } from "./choice.ts";
import { ColumnFinder, ROWS_TO_GUESS_FROM } from "./columns.ts";
import { scoreHeader } from "./header.ts";
import { classifyList } from "./headings.ts";

export interface TablePlan {
  format: TableFormat;
  finder: ColumnFinder;
  /** The settings, over those that were remembered for these columns. */
  context: FileContext;
  summary: FileSummary;
  isRemembered: boolean;
  /** Why it cannot be read like this. The summary is still worth showing. */
  refusal?: Refusal;
}

const ROWS_SHOWN = 5;

/** Settles a table's format and columns, from its first rows and from what the user has said, now or before. */
export async function planTable(table: Table, rows: string[][], given: FileContext): Promise<TablePlan> {
  const names = new Set(table.columns.map(looseName));
  const signature = digest(...[...names].sort());
  const remembered = await given.recall?.(signature);
  const stated = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined));
  const context = {
    ...remembered,
    ...stated,
    file: given.file,
    mapping: { ...remembered?.mapping, ...given.mapping },
  };
  const has = (...wanted: string[]): boolean => wanted.every((name) => names.has(looseName(name)));
  const format =
    TABLE_FORMATS.find((each) => (context.format ? each.name === context.format : each.recognises(has))) ??
    anyTable;
  const finder = new ColumnFinder(format, table.columns);
  const columns = finder.listColumns(rows);
  const chosen = Object.entries(context.mapping).map(([role, name]) => [
    role,
    name && findColumn(name, columns),
    name,
  ]);
  // Almost any JSON document would pass as one row with a sentence and a date, so its values prove nothing, unless it
  // has replies.
  const hasReplies = (cell: string, index: number): boolean =>
    classifyList(table.columns[index]) === "replies" &&
    holdsMessages(table.columns[index], parseJsonCell(cell) ?? []);
  const mayUseValues =
    table.kind !== "json" || rows.length > 1 || rows.some((cells) => cells.some(hasReplies));
  finder.choose(rows, Object.fromEntries(chosen.filter(([, column]) => column !== undefined)), {
    mayUseValues,
  });
  const mapping = toMapping(finder.sources);
  const shown = rows.slice(0, ROWS_SHOWN).map((cells) => {
    const cell = createCellReader(table.columns)(cells);
    return columns.map((name, index) => (cells[index] ?? cell(name) ?? "").slice(0, 500));
  });
  const summary = {
    file: given.file,
    format: format.name,
    table: { columns, mapping, signature, rows: shown, ...(table.sheets && { sheets: table.sheets }) },
  };
  const unknown = chosen.find(([, column]) => column === undefined)?.[2];
  const refusal = unknown
    ? new Refusal(`has no column ${quote(unknown)}; its columns are ${listColumns(columns)}`, "mapping")
    : findFault(
        mapping,
        table.columns,
        rows.slice(0, ROWS_TO_GUESS_FROM),
        context.mapping.text !== undefined,
      );
  return { format, finder, context, summary, refusal, isRemembered: remembered !== undefined };
}

/** By its exact name, by a looser one, or by its number from 1. */
function findColumn(name: string, columns: string[]): string | undefined {
  if (columns.includes(name)) return name;
  return (
    columns.find((column) => looseName(column) === looseName(name)) ??
    (/^\d+$/.test(name) ? columns[Number(name) - 1] : undefined)
  );
}

function findFault(
  mapping: ColumnMapping,
  columns: string[],
  rows: string[][],
  isTextGiven: boolean,
): Refusal | undefined {
  if (columns.length === 0) return new NoMessages("its records are empty");
  if (isUnsplit(columns))
    return new Refusal(
      "has whole rows in single cells, as when a spreadsheet expects another separator; use the file as it was exported",
    );
  const seems = isTextGiven ? undefined : describeOtherTable(columns, rows);
  if (seems) return new NoMessages(`it seems to be ${seems}`);
  if (rows.length === 0) return new NoMessages(`it has only the header ${listColumns(columns)}`);
  const [role, what] = mapping.text ? ["createdAt", "time"] : ["text", "text"];
  if (mapping.text && mapping.createdAt) return undefined;
  if (columns.length === 1) return new NoMessages("it seems to be plain text, with no times");
  return new NoMessages(
    `none of its columns, ${listColumns(columns)}, seems to hold the ${what}; name one with --map ${role}=COLUMN`,
    "mapping",
  );
}

/** Saved again, such a file has its header in one cell, or a tail of semicolons on each line. */
function isUnsplit(columns: string[]): boolean {
  const named = columns.filter((column) => !/^column \d+$/.test(column));
  return named.at(-1)?.endsWith(";;") || (named.length === 1 && scoreHeader(named[0].split(/[,;]/)) >= 2);
}

function listColumns(columns: string[]): string {
  return (
    columns.slice(0, 12).map(quote).join(", ") +
    (columns.length > 12 ? ` and ${columns.length - 12} more` : "")
  );
}

const POST_TEXT = /^(?:text|fulltext|body|content|message|tweet|caption|post|tweettext|posttext|rawcontent)$/;

/** What a table holds, where that is plainly not messages. */
function describeOtherTable(columns: string[], rows: string[][]): string | undefined {
  const names = columns.map(looseName);
  const has = (pattern: RegExp): boolean => names.some((name) => pattern.test(name));
  if (has(POST_TEXT) || has(/posted|published/)) return undefined;
  if (
    has(/^(?:publicmetrics)?(?:followers|friends|follows|following)(?:count)?$/) &&
    has(/^(?:description|bio|note|name|displayname)$/)
  )
    return "a list of accounts, not their posts";
  const values = rows
    .flat()
    .map((cell) => cell.trim())
    .filter(Boolean);
  if (
    has(/^(?:tweet)?count$|^(?:volume|mentions|total)$/) &&
    !values.some((value) => /\p{L} \p{L}/u.test(value))
  )
    return "counts of posts over time, not the posts";
  if (columns.length <= 2 && values.length > 0) {
    if (
      rows.every((cells) => /^["']?\d{5,}["']?$|^\d[.,]\d+e\+\d+$/i.test(cells[0]?.trim())) &&
      !values.some((value) => value.includes(" "))
    )
      return "a list of ids, with no texts";
    if (values.every((value) => /^https?:\S+$/.test(value))) return "a list of links, with no texts";
  }
  return names.join() === "id,event" ? "what `groundswell detect` writes" : undefined;
}
