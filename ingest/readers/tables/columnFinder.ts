// Keeps a table's columns chosen as its rows pass. A column may stay empty, or a JSON key absent, for a long time.

import type { TableFormat } from "#ingest/formats/format.ts";
import type { ColumnMapping } from "#schema/readOptions.ts";
import { createCellReader, isGap, openCell } from "./cells.ts";
import type { Sources } from "./columns.ts";
import { chooseColumns, toSample } from "./columns.ts";

const ROWS_TO_GUESS_FROM = 200;

export class ColumnFinder {
  readonly sources: Sources = {};
  private readonly isFilled: boolean[] = [];
  private given: ColumnMapping = {};

  constructor(
    private readonly format: TableFormat,
    private readonly columns: string[],
  ) {}

  /** The table's columns, and then those within the cells of its first rows. A vendor's table has none of those. */
  listColumns(rows: string[][], indexes: number[] = [...this.columns.keys()]): string[] {
    const inner = (this.format.name === "table" ? rows.slice(0, ROWS_TO_GUESS_FROM) : []).flatMap((cells) =>
      indexes.flatMap((index) =>
        /^[[{]/.test(cells[index]) ? [...openCell(this.columns[index], cells[index]).keys()] : [],
      ),
    );
    return [...new Set([...indexes.map((index) => this.columns[index]), ...inner])].slice(
      0,
      indexes.length + 1000,
    );
  }

  choose(rows: string[][], given: ColumnMapping, mayUseValues: boolean, isNested = false): void {
    const first = rows.slice(0, ROWS_TO_GUESS_FROM);
    const sample = toSample(this.listColumns(first), first.map(createCellReader(this.columns)));
    Object.assign(this.sources, chooseColumns(this.format, sample, given, { mayUseValues, isNested }));
    this.given = given;
    for (const cells of first) this.markFilled(cells);
    for (const cells of rows.slice(first.length)) this.meet(cells);
  }

  /** Adds the columns that this row is the first to fill, behind those that were chosen before. */
  meet(cells: string[]): void {
    const indexes = this.markFilled(cells);
    if (indexes.length === 0) return;
    const { sources } = this;
    const used = Object.values(sources).flat();
    const columns = this.listColumns([cells], indexes).filter((column) => !used.includes(column));
    const sample = toSample(columns, [createCellReader(this.columns)(cells)]);
    // A row's id and its title must not depend on the rows that came before it.
    const found = chooseColumns(
      this.format,
      sample,
      { id: "", title: "", ...this.given },
      { mayUseValues: false, isNested: false },
    );
    for (const role of Object.keys(found) as (keyof Sources)[]) {
      if (role in this.given || (this.format.name !== "table" && sources[role]?.length)) continue;
      sources[role] = [...(sources[role] ?? []), ...(found[role] ?? [])];
    }
  }

  private markFilled(cells: string[]): number[] {
    const indexes: number[] = [];
    cells.forEach((cell, index) => {
      if (this.isFilled[index] || index >= this.columns.length || isGap(cell)) return;
      this.isFilled[index] = true;
      indexes.push(index);
    });
    return indexes;
  }
}
