// Chooses the column of a table's texts, those that stand in where it is empty, and the title.

import { quote } from "#ingest/errors.ts";
import type { Cell } from "#ingest/formats/format.ts";
import type { Choice } from "./choice.ts";
import { findRole, rankStandIn, toFormula } from "./headings.ts";
import { fits, isProse, mostly } from "./values.ts";

/** Names for a text that as often mean a profile's, or a part of the post's. */
const WEAK_TEXT = /(?:description|desc|snippet|summary)$/i;

export function chooseText(choice: Choice, mayUseValues: boolean): void {
  const { sources, read } = choice;
  const { strong, weak } = findNamed(choice);
  const named = [...strong, ...weak];
  const filled = named.filter((column) => choice.isFilled(column));
  const titles = sources.title ?? [
    ...new Set([...choice.findListed("title"), ...choice.findWorded("title")]),
  ];
  const title = titles.find((column) => choice.isFilled(column));

  let text = filled.find((column) => !isLabel(choice, column));
  const comment = filled.find(
    (column) => /^C+T?$/.test(toFormula(column) ?? "") && mostly(read(column), isProse),
  );
  if (text && comment && isPostOf(choice, text, comment)) text = comment;
  if (text === undefined && mayUseValues) {
    const prose = findProse(choice, [...named, ...titles]);
    if (prose && measure(read(prose)) > 1.5 * measure(read(title ?? ""))) text = prose;
  }
  text ??= filled[0] ?? (title ? undefined : named[0]);
  if (text === undefined) {
    // Columns that are first filled late can only stand in.
    const standIns = title || !mayUseValues ? findStandIns(choice, [], []) : [];
    [sources.text, sources.title] = [[...new Set([title ?? [], titles, standIns].flat())], []];
    return;
  }
  sources.text = [...new Set([...findUncut(choice, text), text, ...findStandIns(choice, strong, weak)])];
  // A row may hold a post and a reply to it, or a summary and the words themselves.
  const isSuspect = mayUseValues && (weak.includes(text) || (choice.rows.length > 2 && choice.repeats(text)));
  const rival = isSuspect
    ? (findProse(choice, titles) ?? strong.find((column) => column !== text))
    : undefined;
  if (
    rival &&
    measure(read(rival)) > 1.5 * measure(read(text)) &&
    read(rival).length * 2 > choice.rows.length
  )
    choice.doubt("text", `its column ${quote(rival)} has more text than ${quote(text)}`);
  sources.title ??= titles.filter((column) => isTitleOf(choice, text, column)).slice(0, 1);
}

function findNamed(choice: Choice): Record<"strong" | "weak", string[]> {
  const { read, rows } = choice;
  const listed = choice.findListed("text").filter((column) => fits("text", read(column)));
  const isWhole = (column: string): number => Number(/original|raw|full/i.test(column));
  // A bare "note" or "status" is the text only where most rows have a sentence in it.
  const worded = choice
    .findWorded("text")
    .filter(
      (column) =>
        /[TD]/.test(toFormula(column) ?? "T") || read(column).filter(isProse).length * 2 >= rows.length,
    )
    .sort((a, b) => isWhole(b) - isWhole(a));
  const isWeak = (column: string): boolean =>
    WEAK_TEXT.test(column) || (!listed.includes(column) && /D|^M+$/.test(toFormula(column) ?? ""));
  const all = [...new Set([...listed, ...worded])];
  return { strong: all.filter((column) => !isWeak(column)), weak: all.filter(isWeak) };
}

/** A column that goes on where the texts of another break off with an ellipsis. */
function findUncut(choice: Choice, text: string): string[] {
  const cutRows = choice.rows.filter((cell) => ELLIPSIS.test(cell(text) ?? ""));
  const goesOn = (cell: Cell, column: string): boolean =>
    cell(column)?.startsWith((cell(text) ?? "").replace(ELLIPSIS, "")) ?? true;
  const isLonger = (cell: Cell, column: string): boolean =>
    (cell(column)?.length ?? 0) > (cell(text)?.length ?? 0);
  return choice.columns.filter(
    (column) =>
      cutRows.some((cell) => isLonger(cell, column)) &&
      choice.isFree(column) &&
      choice.rows.every((cell) => goesOn(cell, column)),
  );
}

const ELLIPSIS = /(?<=.{20}) ?(?:…|\.\.\.)(?: https?:\S+)?$/;

/** "content" or "post" may hold the kind of post, or its address. */
function isLabel(choice: Choice, column: string): boolean {
  const values = choice.read(column);
  // Scrapers of X's pages take the name, the handle and the date above a post for a text.
  if (mostly(values, (value) => /\n@\w+\n·\n.*$/.test(value))) return true;
  if (values.length === 0 || values.some(isProse)) return false;
  return choice.repeats(column) || mostly(values, (value) => /^http|^[[{]|^[\w.-]+\.[a-z]{2,4}$/.test(value));
}

/** A row that holds a comment often holds its post too. */
function isPostOf(choice: Choice, text: string, comment: string): boolean {
  const isNamedSo = /^M+T$/.test(toFormula(text) ?? "") && toFormula(comment) === "CT";
  return isNamedSo || (choice.repeats(text) && !choice.repeats(comment));
}

/** A title belongs to the text beside it, and not to a comment on it or to a part of the record. */
function isTitleOf(choice: Choice, text: string, title: string): boolean {
  const [ofText = "", ofTitle] = [text, title].map((column) => toFormula(column)?.replace(/[TDL]/g, ""));
  if (title === text || text.includes("[]") || (ofText === "C" && choice.repeats(title))) return false;
  return choice.findListed("title").includes(title) || ofTitle === ofText;
}

/** For a row with no text of its own: another text, that of the post which it shares, or that of its link. */
function findStandIns(choice: Choice, strong: string[], weak: string[]): string[] {
  const { columns, read } = choice;
  const others = columns
    .filter((column) => rankStandIn(column) >= 0 && choice.isFree(column) && read(column).some(isProse))
    .sort((a, b) => rankStandIn(a) - rankStandIn(b));
  // A bare "comment" beside a text is a remark on it, and a "description" beside followers is a profile's.
  const hasProfiles = columns.some((column) => /followers.?count|^followers$/i.test(column));
  return [
    ...strong.filter((column) => toFormula(column) !== "C"),
    ...others,
    ...weak.filter((column) => !hasProfiles && WEAK_TEXT.test(column)),
  ].filter((column) => !isLabel(choice, column));
}

/** The column with the most prose. One that is named for a text, below a key that is not known, counts for more. */
function findProse(choice: Choice, except: string[]): string | undefined {
  const columns = choice
    .listUnused()
    .filter(
      (column) =>
        !except.includes(column) && findRole(column) !== "author" && mostly(choice.read(column), isProse),
    );
  const sizes = columns.map(
    (column) => measure(choice.read(column)) * (findRole(column.replace(/.*\./, "")) === "text" ? 4 : 1),
  );
  return columns[sizes.indexOf(Math.max(...sizes))];
}

function measure(values: string[]): number {
  return [...new Set(values)].join("").length;
}
