// The state of choosing a table's columns: its first rows, the columns that have a role so far, and the ways of
// finding candidates among the rest.

import type { Cell, TableFormat } from "#ingest/formats/format.ts";
import { looseName } from "#ingest/values/fields.ts";
import { memoize } from "#schema/helpers.ts";
import type { ColumnMapping, ColumnRole } from "#schema/readOptions.ts";
import { COLUMN_ROLES } from "#schema/readOptions.ts";
import { findRole, rankHeading, toFormula } from "./headings.ts";
import { fits } from "./values.ts";

/** For each role, its columns. A row takes its value from the first of them that it fills. */
export type Sources = Partial<Record<ColumnRole, string[]>> & {
  /** The chat or the wall within which ids are counted. */
  scope?: string[];
  /** What shows a repost whose original is not named. */
  repostMark?: string[];
  /** The id of the post that a comment is on. */
  postId?: string[];
  /** The parts of a time that have columns of their own: year, month and day; hour, minute and second; AM or PM. */
  dateParts?: string[];
  clockParts?: string[];
  half?: string[];
  zone?: string[];
};

export function toMapping(sources: Sources): ColumnMapping {
  return Object.fromEntries(
    COLUMN_ROLES.flatMap((role) => (sources[role]?.[0] ? [[role, sources[role][0]]] : [])),
  );
}

export function readRole(cell: Cell, columns: string[] | undefined): string | undefined {
  return columns && cell(...columns);
}

/** Columns about the author, or about the collecting, have texts and times too. */
const NOT_THE_POST =
  /user|author|account|profile|collect|retriev|crawl|scrap|fetch|download|pulled|harvest|ingest|insert|joined|regist[er]{2}ed|index|updat|modif|edit|added|export|bio|duration|source$|client|location|name$/i;
const AFFIXES =
  /\s*[([][^\]].*[)\]]$|[ _](?:utc|gmt|x)$|^(?:(?:data|post|tweet|snippet|fields|attributes|_source|properties|node)\.)+|\.\$\w+$/gi;

/** A quick test that passes every heading by which a column could get a role. */
export function mayHaveRole(format: TableFormat, column: string): boolean {
  if (format.name !== "table" || toFormula(column.replace(/.*\./, "")) !== undefined) return true;
  return (
    [column, column.slice(0, 200).replace(AFFIXES, "")].some(findRole) || /fwd|forward|type/i.test(column)
  );
}

export class Choice {
  /** A role that the user has given has that column alone. */
  readonly sources: Sources;
  /** A column's values, without its gaps. */
  readonly read: (column: string) => string[];
  /** What the user should check, where another column might be the right one. */
  readonly notes: string[] = [];
  /** Whole names come first, then those with a unit, as in "Date (UTC)", or a prefix, as in "snippet.publishedAt". */
  private readonly keys: string[][];

  constructor(
    readonly format: TableFormat,
    readonly columns: string[],
    readonly rows: Cell[],
    readonly given: ColumnMapping,
  ) {
    this.sources = Object.fromEntries(
      Object.entries(given).map(([role, column]) => [role, column ? [column] : []]),
    );
    this.read = memoize((column) => rows.flatMap((cell) => cell(column) ?? []), 20_000);
    const bare = this.isVendor ? [] : columns.map((name) => name.slice(0, 200).replace(AFFIXES, ""));
    this.keys = [columns, bare].map((names) => names.map(looseName));
  }

  /** In a vendor's table the names are certain, and one column may have two roles. */
  get isVendor(): boolean {
    return this.format.name !== "table";
  }

  doubt(role: ColumnRole, reason: string): void {
    this.notes.push(`${reason}; if the wrong one was taken, give --map ${role}=COLUMN`);
  }

  isFree(column: string): boolean {
    return this.isVendor || !Object.values(this.sources).some((used) => used?.includes(column));
  }

  isFilled(column: string): boolean {
    return this.read(column).length > 0;
  }

  repeats(column: string): boolean {
    return new Set(this.read(column)).size * 2 <= this.read(column).length;
  }

  /** The free columns that have one of the format's own names for a role. A key "_" names an object's type. */
  findListed(role: ColumnRole): string[] {
    const names = (this.format.columns[role] ?? []).map(looseName);
    const found = this.keys.flatMap((keys) =>
      names.flatMap((name) => this.columns.filter((_, index) => keys[index] === name)),
    );
    return [...new Set(found)].filter((column) => this.isFree(column) && !/\._+$/.test(column));
  }

  /**
   * The free columns whose words name a role, best first. A heading is also read from where the text is, so that
   * "a.b.user" goes with "a.b.text" whatever a and b are.
   */
  findWorded(role: ColumnRole, mustFit = true): string[] {
    const path = this.sources.text?.[0]?.split(".").slice(0, -1) ?? [];
    const rank = (column: string): number => {
      const parts = column.split(".");
      const shared = parts.findIndex((part, index) => part !== path[index]);
      return rankHeading(toFormula(column) === undefined ? parts.slice(shared).join(".") : column, role);
    };
    return this.columns
      .filter((column) => rank(column) >= 0 && this.isFree(column) && this.isFilled(column))
      .filter((column) => !mustFit || fits(role, this.read(column), column))
      .sort((a, b) => rank(a) - rank(b));
  }

  /** The columns to which values alone may give a role. */
  listUnused(): string[] {
    return this.columns.filter((column) => this.isFree(column) && !NOT_THE_POST.test(column));
  }
}
