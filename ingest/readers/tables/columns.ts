// Chooses the columns for each role. The format's own names come first, then headings whose words name the role, and
// last the values alone. The values must bear out a name.

import type { Cell, TableFormat } from "#ingest/formats/format.ts";
import { findTweetId } from "#ingest/formats/twitter.ts";
import { looseName } from "#ingest/values/fields.ts";
import { memoize } from "#schema/helpers.ts";
import type { ColumnMapping, ColumnRole } from "#schema/readOptions.ts";
import { COLUMN_ROLES } from "#schema/readOptions.ts";
import { isTime } from "./cells.ts";
import { findRole, rankHeading, rankStandIn, toFormula } from "./headings.ts";
import { chooseIds, LINK_ROLES } from "./links.ts";
import { fits, hasClock, isProse, mostly } from "./values.ts";

/** For each role, its columns. A row takes its value from the first of them that it fills. */
export type Sources = Partial<Record<ColumnRole, string[]>> & {
  /** The chat or the wall within which ids are counted. */
  scope?: string[];
  /** What shows a repost whose original is not named. */
  repostMark?: string[];
  /** The id of the post that a comment is on. */
  postId?: string[];
};

/** The first rows of a table, by column. */
export interface Sample {
  columns: string[];
  rows: Cell[];
  /** A column's values, without its gaps. */
  read(column: string): string[];
}

export function toSample(columns: string[], rows: Cell[]): Sample {
  return { columns, rows, read: memoize((column) => rows.flatMap((cell) => cell(column) ?? []), 20_000) };
}

interface Way {
  /** Whether values alone can give a column a role. */
  mayUseValues: boolean;
  /** Whether the rows are from the lists in another table's rows. */
  isNested: boolean;
}

/** A role that the user has given has that column alone. */
export function chooseColumns(format: TableFormat, sample: Sample, given: ColumnMapping, way: Way): Sources {
  const sources: Sources = Object.fromEntries(
    Object.entries(given).map(([role, column]) => [role, column ? [column] : []]),
  );
  if (format.name === "table") return new Chooser(format, sample, sources, way).choose();
  // In a vendor's table the names are certain, and one column may have two roles.
  for (const role of COLUMN_ROLES) {
    const named = findListed(format, role, sample.columns, sample.columns.map(looseName));
    const column = named.find((each) => role !== "time" || fits(role, sample.read(each)));
    if (column) sources[role] ??= [column];
  }
  if (!sources.text && sources.title) [sources.text, sources.title] = [sources.title, undefined];
  return sources;
}

export function toMapping(sources: Sources): ColumnMapping {
  return Object.fromEntries(
    COLUMN_ROLES.flatMap((role) => (sources[role]?.[0] ? [[role, sources[role][0]]] : [])),
  );
}

function findListed(format: TableFormat, role: ColumnRole, columns: string[], keys: string[]): string[] {
  return (format.columns[role] ?? [])
    .map(looseName)
    .flatMap((name) => columns.filter((_, index) => keys[index] === name));
}

const TIME_NAME = /dat|time|creat|publi|post|sent|zeit|fecha|heure|hor|when|_ts$|^column \d+$/i;
/** Columns about the author, or about the collecting, have texts and times too. */
const NOT_THE_POST =
  /user|author|account|profile|collect|retriev|crawl|scrap|index|updat|modif|edit|added|export|bio|duration|source$|client|location|name$/i;
const AFFIXES =
  /\s*[([][^\]].*[)\]]$|[ _](?:utc|gmt)$|^(?:(?:data|post|tweet|snippet|fields|attributes|_source|properties|node)\.)+|\.\$\w+$/gi;
/** Names for a text that as often mean a profile's, or a part of the post's. */
const WEAK_TEXT = /(?:description|desc|snippet|summary)$/i;
const WITH_STAND_INS: ColumnRole[] = ["createdAt", "author", "url", ...LINK_ROLES];

class Chooser {
  /** Whole names come first, then those with a unit, as in "Date (UTC)", or a prefix, as in "snippet.publishedAt". */
  private readonly keys: string[][];

  constructor(
    private readonly format: TableFormat,
    private readonly sample: Sample,
    private readonly sources: Sources,
    private readonly way: Way,
  ) {
    const { columns } = sample;
    this.keys = [columns, columns.map((name) => name.slice(0, 200).replace(AFFIXES, ""))].map((names) =>
      names.map(looseName),
    );
  }

  choose(): Sources {
    const { sources, sample } = this;
    const given = new Set(Object.keys(sources));
    if (!sources.text) this.chooseText();
    const ids = { listed: this.findListed("id"), worded: this.findWorded("id") };
    const listed = new Set<string>();
    for (const role of COLUMN_ROLES) {
      if (sources[role] || role === "id" || role === "text" || role === "title") continue;
      const names = this.findListed(role).filter((column) => fits(role, sample.read(column)));
      for (const name of names) if (!sample.read(name.split(".")[0])[0]?.startsWith("{")) listed.add(name);
      const all = this.preferOwn([...names, ...this.findWorded(role)], role);
      const isFull = (column: string): boolean =>
        role === "createdAt" ? hasClock(sample.read(column)) : sample.read(column).length > 0;
      const best = all.find(isFull) ?? all[0];
      if (best) sources[role] = [...new Set([best, ...(WITH_STAND_INS.includes(role) ? all : [])])];
    }
    if (this.way.mayUseValues) this.guessByValues();
    // A time column whose values cannot be read is still used, so that its rows are rejected with the reason.
    sources.createdAt ??= [...this.findListed("createdAt"), ...this.findWorded("createdAt", false)].slice(
      0,
      1,
    );
    const isPlain = (role: ColumnRole): boolean =>
      given.has(role) || !sources[role]?.length || listed.has(sources[role][0]);
    chooseIds(sources, sample, {
      listed: ids.listed,
      all: this.preferOwn([...ids.listed, ...ids.worded], "id"),
      isPlain: !this.way.isNested && isPlain("author") && LINK_ROLES.every(isPlain),
      given,
    });
    // An address stands in for a missing id, and a plain table keeps the ids that its rows have always had.
    if (
      !sources.id?.length &&
      isPlain("author") &&
      !isPlain("url") &&
      sample.read(sources.url?.[0] ?? "").some(findTweetId)
    )
      sources.url = undefined;
    return sources;
  }

  private isFree = (column: string): boolean =>
    !Object.values(this.sources).some((used) => used?.includes(column));

  private findListed(role: ColumnRole): string[] {
    const found = this.keys.flatMap((keys) => findListed(this.format, role, this.sample.columns, keys));
    return [...new Set(found)].filter((column) => this.isFree(column) && !/\._+$/.test(column));
  }

  /** Headings are also read from where the text is, so that "a.b.user" goes with "a.b.text" whatever a and b are. */
  private findWorded(role: ColumnRole, mustFit = true): string[] {
    const path = this.sources.text?.[0]?.split(".").slice(0, -1) ?? [];
    const rank = (column: string): number => {
      const parts = column.split(".");
      const shared = parts.findIndex((part, index) => part !== path[index]);
      return rankHeading(toFormula(column) === undefined ? parts.slice(shared).join(".") : column, role);
    };
    return this.sample.columns
      .filter((column) => rank(column) >= 0 && this.isFree(column) && this.sample.read(column).length > 0)
      .filter((column) => !mustFit || fits(role, this.sample.read(column), column))
      .sort((a, b) => rank(a) - rank(b));
  }

  /** A row that holds a comment often holds its post too, whose author, time and id are not the row's. */
  private preferOwn(columns: string[], role: ColumnRole): string[] {
    const leadOf = (column: string): string | undefined => toFormula(column)?.[0];
    if (leadOf(this.sources.text?.[0] ?? "") !== "C" || LINK_ROLES.includes(role)) return columns;
    const isNumber = (column: string): boolean => role === "author" && toFormula(column)?.at(-1) === "I";
    const place = (column: string): number =>
      leadOf(column) === "M" ? 2 : leadOf(column) === "C" && !isNumber(column) ? 0 : 1;
    return columns.toSorted((a, b) => place(a) - place(b));
  }

  private chooseText(): void {
    const { sources, sample } = this;
    const { read, rows } = sample;
    const listed = this.findListed("text").filter((column) => fits("text", read(column)));
    // A bare "note" or "status" is the text only where most rows have a sentence in it.
    const worded = this.findWorded("text")
      .filter(
        (column) =>
          /[TD]/.test(toFormula(column) ?? "T") || read(column).filter(isProse).length * 2 >= rows.length,
      )
      .sort((a, b) => Number(/original|raw|full/i.test(b)) - Number(/original|raw|full/i.test(a)));
    const isWeak = (column: string): boolean =>
      WEAK_TEXT.test(column) || /D|^M+$/.test(toFormula(column) ?? "");
    const isStrong = (column: string): boolean =>
      listed.includes(column) ? !WEAK_TEXT.test(column) : !isWeak(column);
    const all = [...new Set([...listed, ...worded])];
    const named = [...all.filter(isStrong), ...all.filter((column) => !isStrong(column))];
    const filled = named.filter((column) => read(column).length > 0);
    // "content" or "post" may hold the kind of post, or its address.
    const isLabel = (column: string): boolean =>
      !read(column).some(isProse) &&
      (this.repeats(column) || mostly(read(column), (value) => /^http|^[[{]/.test(value)));
    let text = filled.find((column) => !isLabel(column));
    const comment = filled.find(
      (column) => /^C+T?$/.test(toFormula(column) ?? "") && mostly(read(column), isProse),
    );
    if (text && comment && this.isPostOf(text, comment)) text = comment;

    const titles = sources.title ?? [...new Set([...this.findListed("title"), ...this.findWorded("title")])];
    const title = titles.find((column) => read(column).length > 0) ?? titles[0];
    if (text === undefined && this.way.mayUseValues) {
      const prose = this.findProse([...named, ...titles]);
      if (prose && measure(read(prose)) > 1.5 * measure(read(title ?? ""))) text = prose;
    }
    text ??= filled[0] ?? (title && read(title).length > 0 ? undefined : named[0]);
    if (text === undefined) {
      const texts = title ? [title, ...titles] : [];
      sources.text = [
        ...new Set([...texts, ...(title || !this.way.mayUseValues ? this.findStandIns([], isStrong) : [])]),
      ];
      sources.title = [];
      return;
    }
    sources.text = [
      ...new Set([
        text,
        ...this.findStandIns(
          named.filter((column) => !isLabel(column)),
          isStrong,
        ),
      ]),
    ];
    // A title belongs to the text beside it, and not to a comment on it or to a part of the record.
    const leadOf = (column: string): string | undefined => toFormula(column)?.replace(/[TDL]/g, "");
    const isOwn = (column: string): boolean =>
      !text.includes("[]") &&
      !(leadOf(text) === "C" && this.repeats(column)) &&
      (this.findListed("title").includes(column) || leadOf(column) === (leadOf(text) ?? ""));
    sources.title ??= titles.filter((column) => column !== text && isOwn(column)).slice(0, 1);
  }

  private isPostOf(text: string, comment: string): boolean {
    const isNamedSo = /^M+T$/.test(toFormula(text) ?? "") && toFormula(comment) === "CT";
    return isNamedSo || (this.repeats(text) && !this.repeats(comment));
  }

  private repeats(column: string): boolean {
    const values = this.sample.read(column);
    return new Set(values).size * 2 <= values.length;
  }

  /** For a row with no text of its own: another text, that of the post which it shares, or that of its link. */
  private findStandIns(named: string[], isStrong: (column: string) => boolean): string[] {
    const { columns, read } = this.sample;
    const others = columns
      .filter((column) => rankStandIn(column) >= 0 && this.isFree(column) && read(column).some(isProse))
      .sort((a, b) => rankStandIn(a) - rankStandIn(b));
    const hasProfiles = columns.some((column) => /followers.?count|^followers$/i.test(column));
    const weak = named.filter((column) => !hasProfiles && !isStrong(column) && WEAK_TEXT.test(column));
    return [...named.filter((column) => isStrong(column) && toFormula(column) !== "C"), ...others, ...weak];
  }

  private listUnused(): string[] {
    return this.sample.columns.filter((column) => this.isFree(column) && !NOT_THE_POST.test(column));
  }

  /** The column with the most prose. One that is named for a text, below a key that is not known, counts for more. */
  private findProse(except: string[]): string | undefined {
    const { read } = this.sample;
    const columns = this.listUnused().filter(
      (column) => !except.includes(column) && findRole(column) !== "author" && mostly(read(column), isProse),
    );
    const sizes = columns.map(
      (column) => measure(read(column)) * (findRole(column.replace(/.*\./, "")) === "text" ? 4 : 1),
    );
    return columns[sizes.indexOf(Math.max(...sizes))];
  }

  private guessByValues(): void {
    const { sources, sample } = this;
    const { columns, read } = sample;
    const take = (role: ColumnRole, test: (column: string) => boolean, among = this.listUnused()): void => {
      const column = sources[role] ? undefined : among.find(test);
      if (column) sources[role] = [column];
    };
    const isDated = (column: string, withNumbers: boolean): boolean =>
      mostly(read(column), (value) => isTime(value, withNumbers));
    take("createdAt", (column) => isDated(column, false));
    take("createdAt", (column) => TIME_NAME.test(column) && isDated(column, true) && !/id$/i.test(column));
    const date = sources.createdAt?.[0];
    if (date && !hasClock(read(date))) {
      const isBeside = (column: string): boolean =>
        Math.abs(columns.indexOf(column) - columns.indexOf(date)) === 1;
      take(
        "time",
        (column) =>
          (TIME_NAME.test(column) || isBeside(column)) &&
          !/^0[.,]/.test(read(column)[0]) &&
          fits("time", read(column)),
      );
    }
    const isAddress = (column: string): boolean =>
      !/quot|repl|retweet|repost|parent|source|origin/i.test(column) &&
      new Set(read(column).map(findTweetId)).size === sample.rows.length &&
      read(column).every(findTweetId);
    take("url", isAddress);
    // Under a heading that is not known, a name could as well be a town's. A handle is an account's.
    const isUnread = (column: string): boolean => toFormula(column) === undefined && !findRole(column);
    const isForeign =
      isUnread(sources.text?.[0] ?? "") && isUnread(date ?? "") && this.listUnused().length === 1;
    const isHandle = (column: string): boolean => {
      const values = read(column);
      if (!isUnread(column) || new Set(values).size <= Math.max(1, values.length / 10)) return false;
      if (values.length === sample.rows.length && values.every((value) => /^@[\w.@-]+$/.test(value)))
        return !/mention|to$|repl|target/i.test(column);
      const isNameless = isForeign || /^column \d+$/.test(column);
      return (
        isNameless &&
        values.every((value) => /^@?[a-z_][\w.]{1,30}$/i.test(value)) &&
        values.some((value) => /[_\d]/.test(value))
      );
    };
    take("author", isHandle);
  }
}

function measure(values: string[]): number {
  return [...new Set(values)].join("").length;
}
