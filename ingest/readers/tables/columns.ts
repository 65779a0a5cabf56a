// Chooses a table's columns, and goes on choosing as its rows pass, since a column may stay empty for a long time. The
// format's own names come first, then headings whose words name the role, and last the values alone. The values must
// bear out a name.

import type { TableFormat } from "#ingest/formats/format.ts";
import { findTweetId } from "#ingest/formats/twitter.ts";
import type { ColumnMapping, ColumnRole } from "#schema/readOptions.ts";
import { COLUMN_ROLES } from "#schema/readOptions.ts";
import { createCellReader, isGap, isTime, listPlaces, openCell } from "./cells.ts";
import type { Sources } from "./choice.ts";
import { Choice, mayHaveRole } from "./choice.ts";
import { findRole, toFormula } from "./headings.ts";
import { chooseIds, LINK_ROLES } from "./links.ts";
import { chooseText } from "./textColumns.ts";
import { findPostingTime, findTimeParts } from "./timeColumns.ts";
import { fits, hasClock, mostly } from "./values.ts";

export const ROWS_TO_GUESS_FROM = 200;
const MOST_INNER_COLUMNS = 1000;

interface Way {
  /** Whether values alone can give a column a role. */
  mayUseValues: boolean;
  /** Whether the rows are from the lists in another table's rows. */
  isNested?: boolean;
}

export class ColumnFinder {
  readonly sources: Sources = {};
  notes: string[] = [];
  private readonly isFilled: boolean[] = [];
  private given: ColumnMapping = {};

  constructor(
    private readonly format: TableFormat,
    private readonly columns: string[],
  ) {}

  /** The table's columns, and then those within the cells of its first rows. A vendor's table has none of those. */
  listColumns(rows: string[][], indexes: number[] = [...this.columns.keys()]): string[] {
    const names = new Set(indexes.map((index) => this.columns[index]));
    for (const cells of this.format.name === "table" ? rows.slice(0, ROWS_TO_GUESS_FROM) : [])
      for (const index of indexes.filter((each) => /^[[{]/.test(cells[each])))
        for (const name of openCell(this.columns[index], cells[index]).keys())
          if (names.size < indexes.length + MOST_INNER_COLUMNS) names.add(name);
    return [...names];
  }

  choose(rows: string[][], given: ColumnMapping, way: Way): void {
    const first = rows.slice(0, ROWS_TO_GUESS_FROM);
    const choice = new Choice(
      this.format,
      this.listColumns(first),
      first.map(createCellReader(this.columns)),
      given,
    );
    Object.assign(this.sources, chooseColumns(choice, way));
    this.notes = choice.notes;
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
    // Keys that are data, such as the ids of those who reacted, may be new in every row.
    if (!columns.some((column) => mayHaveRole(this.format, column))) return;
    // A row's id and its title must not depend on the rows that came before it.
    const given = { ...this.given, id: "", title: "" };
    const cell = createCellReader(indexes.map((index) => this.columns[index]))(
      indexes.map((index) => cells[index]),
    );
    const choice = new Choice(this.format, columns, [cell], given);
    const found = chooseColumns(choice, { mayUseValues: false });
    for (const role of Object.keys(found) as (keyof Sources)[])
      if (!(role in given) && found[role]?.length && !(choice.isVendor && sources[role]?.length))
        sources[role] = [...(sources[role] ?? []), ...found[role]];
  }

  private markFilled(cells: string[]): number[] {
    const indexes: number[] = [];
    for (const index of listPlaces(cells)) {
      if (this.isFilled[index] || index >= this.columns.length || isGap(cells[index] ?? "")) continue;
      this.isFilled[index] = true;
      indexes.push(index);
    }
    return indexes;
  }
}

const WITH_STAND_INS: ColumnRole[] = ["createdAt", "author", "url", ...LINK_ROLES];

function chooseColumns(choice: Choice, { mayUseValues, isNested }: Way): Sources {
  const { sources, read, given } = choice;
  if (choice.isVendor) return chooseVendorColumns(choice);
  if (!sources.text) chooseText(choice, mayUseValues);
  const listedIds = choice.findListed("id");
  const ids = preferOwn(choice, "id", [...listedIds, ...choice.findWorded("id")]);
  const plain = new Set<string>();
  for (const role of COLUMN_ROLES.filter((each) => !sources[each] && !/^(?:id|text|title)$/.test(each))) {
    const listed = choice.findListed(role).filter((column) => fits(role, read(column)));
    for (const column of listed) if (!read(column.split(".")[0])[0]?.startsWith("{")) plain.add(column);
    const all = preferOwn(choice, role, [...listed, ...choice.findWorded(role)]);
    const filled = all.filter((column) => choice.isFilled(column));
    const best =
      role === "createdAt"
        ? findPostingTime(choice, all)
        : role === "author"
          ? findAuthor(choice, filled)
          : filled[0];
    const chosen = WITH_STAND_INS.includes(role) ? all : all.slice(0, best ? 0 : 1);
    if (all.length > 0) sources[role] = [...new Set([best ?? [], chosen].flat())];
  }
  if (!sources.author?.length && !("author" in given)) sources.author = findInnerAuthor(choice);
  if (mayUseValues) {
    guessByValues(choice);
    findTimeParts(choice);
  }
  // A time column whose values cannot be read is still used, so that its rows are rejected with the reason.
  sources.createdAt ??= [...choice.findListed("createdAt"), ...choice.findWorded("createdAt", false)].slice(
    0,
    1,
  );

  const isPlain = (role: ColumnRole): boolean =>
    role in given || !sources[role]?.length || plain.has(sources[role][0]);
  chooseIds(choice, {
    listed: listedIds,
    all: ids,
    isPlain: !isNested && isPlain("author"),
  });
  // A tweet's address stands in for a missing id, and a plain table keeps the ids that earlier imports of it hold.
  const isNewAddress = !isPlain("url") && read(sources.url?.[0] ?? "").some(findTweetId);
  if (isNewAddress && !sources.id?.length && sources.author?.length && isPlain("author"))
    sources.url = undefined;
  return sources;
}

function chooseVendorColumns(choice: Choice): Sources {
  const { sources } = choice;
  for (const role of COLUMN_ROLES) {
    const column = choice.findListed(role).find((each) => role !== "time" || fits(role, choice.read(each)));
    if (column) sources[role] ??= [column];
  }
  if (!sources.text && sources.title) [sources.text, sources.title] = [sources.title, undefined];
  return sources;
}

/** A row that holds a comment often holds its post too, whose author, time and id are not the row's. */
function preferOwn({ sources }: Choice, role: ColumnRole, columns: string[]): string[] {
  if (toFormula(sources.text?.[0] ?? "")?.[0] !== "C" || LINK_ROLES.includes(role)) return columns;
  const place = (column: string): number => {
    const formula = toFormula(column) ?? "";
    if (formula[0] === "C") return role === "author" && formula.endsWith("I") ? 1 : 0;
    return formula[0] === "M" || (formula[0] === "O" && /channel|page|media/i.test(column)) ? 2 : 1;
  };
  return columns
    .filter((column) => role !== "author" || place(column) < 2)
    .sort((a, b) => place(a) - place(b));
}

/** One name in every row, beside people who differ, is that of the collector, the channel or the place that they speak of. */
function findAuthor({ read, rows }: Choice, [first, ...others]: string[]): string | undefined {
  const count = (column: string): number => new Set(read(column)).size;
  if (first === undefined || count(first) > 1 || read(first).length < Math.max(3, rows.length)) return first;
  const isOfPeople = (column: string): boolean =>
    /[PH]/.test(toFormula(column) ?? "") && read(column).length === rows.length;
  return others.find((column) => isOfPeople(column) && count(column) > 2) ?? first;
}

/** A record may keep a fuller copy of itself under any key. The time that both have shows it to be a copy. */
function findInnerAuthor({ sources, columns, read }: Choice): string[] | undefined {
  const times = read(sources.createdAt?.[0] ?? "").join();
  const column = columns.find((each) => {
    const [, path, name] = /^(.+\.)([^.]+\.[^.]+)$/.exec(each) ?? [];
    if (name === undefined || toFormula(name) !== "PH" || times === "") return false;
    return columns.some(
      (other) => other.startsWith(path) && other !== sources.createdAt?.[0] && read(other).join() === times,
    );
  });
  return column === undefined ? undefined : [column];
}

const TIME_NAME = /dat|time|creat|publi|post|sent|zeit|fecha|heure|hor|when|_ts$|^column \d+$/i;

function guessByValues(choice: Choice): void {
  const { sources, columns, rows, read } = choice;
  const take = (role: ColumnRole, test: (column: string, values: string[]) => boolean): void => {
    const column = sources[role] ? undefined : choice.listUnused().find((each) => test(each, read(each)));
    if (column) sources[role] = [column];
  };
  take("createdAt", (_, values) => mostly(values, (value) => isTime(value)));
  take(
    "createdAt",
    (column, values) => TIME_NAME.test(column) && !/id$/i.test(column) && fits("createdAt", values),
  );
  const [date] = sources.createdAt ?? [];
  if (date && !hasClock(read(date)))
    take("time", (column, values) => {
      const isBeside = Math.abs(columns.indexOf(column) - columns.indexOf(date)) === 1;
      return (isBeside || TIME_NAME.test(column)) && !/^0[.,]/.test(values[0]) && fits("time", values);
    });
  take("url", (column, values) => {
    const tweets = new Set(values.flatMap((value) => findTweetId(value) ?? []));
    return tweets.size === rows.length && !/quot|repl|retweet|repost|parent|source|origin/i.test(column);
  });
  // Under a heading that is not known, a name could as well be a town's. A handle is an account's.
  const isLastForeign = choice.listUnused().length === 1 && /[^\0-\x7f]/.test(columns.join());
  take("author", (column, values) => {
    if (toFormula(column) !== undefined || findRole(column)) return false;
    if (new Set(values).size <= Math.max(1, values.length / 10)) return false;
    if (values.length === rows.length && values.every((value) => /^@[\w.@-]+$/.test(value)))
      return !/mention|to$|repl|target/i.test(column);
    const areHandles =
      values.every((value) => /^@?[a-z_][\w.]{1,30}$/i.test(value)) && /[_\d]/.test(values.join());
    return areHandles && (isLastForeign || /^column \d+$/.test(column));
  });
}
