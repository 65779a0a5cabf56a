// A table's ids, and the columns by which its rows answer, repost or quote each other. The two are chosen together,
// since each is evidence of the other.

import { quote } from "#ingest/errors.ts";
import type { Cell } from "#ingest/formats/format.ts";
import { findTweetId } from "#ingest/formats/twitter.ts";
import { looseName } from "#ingest/values/fields.ts";
import type { Draft } from "#ingest/values/message.ts";
import { unknownOriginal } from "#ingest/values/message.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import type { ColumnRole } from "#schema/readOptions.ts";
import { toBareId } from "./cells.ts";
import type { Choice, Sources } from "./choice.ts";
import { readRole } from "./choice.ts";
import { rankHeading, toFormula } from "./headings.ts";
import { mostly } from "./values.ts";

const LINKS = ["repostOf", "replyTo", "quoteOf"] as const;
export const LINK_ROLES: readonly ColumnRole[] = LINKS;

interface IdChoices {
  /** The columns with one of the format's own names for an id, and all that are named for one. */
  listed: string[];
  all: string[];
  /** Whether the author was found by the format's own names or not at all, so that earlier releases read the table. */
  isPlain: boolean;
}

const SCOPE = /^(?:message|channelpost)?(?:peerid(?:(?:channel|chat|user)id)?|chatid|channelid|topicid)$/;
const REPOST_MARK =
  /^(?:is(?:retweet|repost|forward|reshare)(?:ed)?|retweet|(?:post|tweet|message)?type)$|^(?:message)?(?:fwd|forward(?:ed)?)(?:from|origin|date)/;

/** Fills in the ids, and keeps of the links only those that hold ids. */
export function chooseIds(choice: Choice, { listed, all, isPlain }: IdChoices): void {
  const { sources, columns, rows, read, given } = choice;
  const texts = new Set(read(sources.text?.[0] ?? "")).size;
  // A column named "id" may be the author's or the thread's. Rounded ids repeat too, but get a warning in each row.
  const isOwn = (column: string): boolean =>
    new Set(read(column)).size * 2 > texts || mostly(read(column), (id) => /e\+?\d+$|^.{14,}0$/i.test(id));
  const hasLinks = columns.some(
    (column) =>
      LINKS.some((role) => sources[role]?.includes(column) || rankHeading(column, role) === 0) ||
      /^(?:is)?reply$/.test(looseName(column)),
  );
  const answer = "id" in given || "replyTo" in given ? undefined : findAnswerId(choice, all);
  if (answer) [sources.id, sources.replyTo] = answer.map((column) => [column]);
  // Slack's time is its id, also on a day with no thread, since a later day may answer it.
  if (columns.includes("type") && mostly(read("ts"), (time) => /^\d{10}\.\d{6}$/.test(time)))
    sources.id ??= ["ts"];
  // Where nothing refers to a row, a hash serves as well as any id, and is what earlier imports of the file hold.
  const first = listed.find((column) => choice.isFilled(column)) ?? listed[0];
  if (isPlain && !hasLinks) sources.id ??= first && (isOwn(first) || texts === 0) ? [first] : [];
  else
    sources.id ??= findIds(
      choice,
      all.filter((column) => choice.isFilled(column)),
      isOwn,
    );

  const ids = new Set(rows.flatMap((cell) => toBareId(readRole(cell, sources.id)) ?? []));
  const areNumbers = ids.size > 0 && [...ids].every((id) => /^\d+$/.test(id));
  // A post may name its parent in two ways, of which only one is its kind of id.
  const starts = new Set([...ids].map((id) => id.slice(0, 3)));
  const likeness = (column: string): number =>
    Number(read(column).some((link) => starts.has(link.slice(0, 3))));
  // In a thread of two levels, the reply that a row answers is nearer than the comment above both.
  const nearness = (column: string): number => Number(toFormula(column) === "RRI");
  for (const role of LINKS)
    if (!(role in given))
      sources[role] = sources[role]
        ?.filter((column) => holdsLinks(column, read(column), ids, areNumbers))
        .filter((column) => namesLinks(column) || !holdsCounts(choice, role, column))
        .sort((a, b) => (areNumbers ? 0 : likeness(b) - likeness(a)) || nearness(b) - nearness(a));
  if (sources.id.length > 0) findUnnamedLinks(choice, ids);

  sources.postId = all.filter((column) => toFormula(column) === "MI" && !sources.id?.includes(column));

  // Telegram and VK count from 1 in each chat and on each wall. A plain table keeps its ids unless they clash.
  const isWall = columns.includes("from_id") && columns.includes("owner_id");
  const scope = isWall
    ? ["owner_id"]
    : columns.filter((column) => SCOPE.test(looseName(column)) && !column.endsWith("_"));
  const scoped = new Set(rows.map((cell) => `${cell(...scope)}/${readRole(cell, sources.id)}`));
  const isCounted = areNumbers && [...ids].every((id) => id.length < 9) && !("id" in given);
  if (isCounted && (!isPlain || (hasLinks && scope.length > 0 && scoped.size > ids.size)))
    sources.scope = scope;
  if (!("repostOf" in given))
    sources.repostMark = columns.filter((column) => REPOST_MARK.test(looseName(column)));
}

/** A "reply_id" that differs in every row, beside a post's id that repeats, is the row's own. This gives the two. */
function findAnswerId({ sources, rows, read }: Choice, ids: string[]): string[] | undefined {
  const own = sources.replyTo?.find((column) => looseName(column) === "replyid");
  if (own === undefined || sources.replyTo?.length !== 1 || new Set(read(own)).size < rows.length)
    return undefined;
  // A table of comments that has their own ids names its parents so.
  const isRepeated = (column: string): boolean => new Set(read(column)).size < read(column).length;
  if (ids.some((column) => toFormula(column) === "CI" && !isRepeated(column))) return undefined;
  if (read(own).some((link) => link === "0" || ids.some((column) => read(column).includes(link))))
    return undefined;
  const parents = ["CI", "MI"].flatMap((formula) => ids.filter((column) => toFormula(column) === formula));
  const parent = parents.find(isRepeated);
  return parent === undefined ? undefined : [own, parent];
}

function findIds(
  { sources, columns, rows, read }: Choice,
  named: string[],
  isOwn: (column: string) => boolean,
): string[] {
  const isUnique = (column: string): boolean => new Set(read(column)).size === rows.length;
  // Among posts and their comments, a comment has both ids and a post only its own.
  const [comment, post] = ["CI", "MI"].map((formula) =>
    named.find((column) => toFormula(column) === formula),
  );
  if (
    comment &&
    post &&
    read(comment).length < rows.length &&
    !named.some((column) => toFormula(column) === "I")
  )
    return [comment, post];
  const isBesidePostId = (column: string): boolean =>
    looseName(column) === "id" &&
    looseName(named[0]) === "postid" &&
    read(column)[0].length >= read(named[0])[0].length;
  // Beside "id", a "post_id" is the parent's, unless "id" only counts the rows.
  const ranked = [...named.filter(isBesidePostId), ...named].filter(isOwn);
  // A comment's id comes before its post's, which a few rows need not repeat. Bluesky's "cid" is no comment's id.
  const isOfComment = (column: string): boolean =>
    toFormula(column) === "CI" && toFormula(ranked[0]) === "MI" && !read(ranked[0])[0].includes("://");
  const own = [...ranked.filter(isOfComment), ...ranked];
  const hasOneTextEach = (column: string): boolean =>
    new Set(
      rows.filter((cell) => cell(column)).map((cell) => `${cell(column)} ${readRole(cell, sources.text)}`),
    ).size === new Set(read(column)).size;
  const links = sources.replyTo ?? [];
  const targets = new Set(links.flatMap(read));
  const isTarget = (column: string): boolean =>
    !links.includes(column) &&
    isUnique(column) &&
    (read(column).some((id) => targets.has(id)) || links.some((link) => link.endsWith(`_${column}`)));
  const isNumbered = (column: string): boolean =>
    /^column \d+$/.test(column) &&
    isUnique(column) &&
    read(column).every((id) => /^\d{6,}$/.test(id)) &&
    column !== sources.createdAt?.[0];
  const column =
    columns.find(
      (each) =>
        each.includes("_") && !own.includes(each) && links[0]?.endsWith(`to_${each}`) && isUnique(each),
    ) ??
    own.find(isTarget) ??
    own.find(hasOneTextEach) ??
    own[0] ??
    columns.find((each) => isTarget(each) && (read(each)[0]?.length > 4 || !/count|like|view/i.test(each))) ??
    columns.find(isNumbered);
  return column ? [column] : [];
}

function holdsLinks(column: string, values: string[], ids: Set<string>, areNumbers: boolean): boolean {
  const links = values.flatMap((value) => readReference(value) ?? []);
  if (links.length === 0) return /I/.test(toFormula(column) ?? "I") || !values.includes("0");
  // A survey calls each of its rows a response.
  if (ids.size === 0 && looseName(column) === "responseid") return false;
  if (areNumbers && !links.some((link) => /\d/.test(link))) return false;
  if (namesLinks(column)) return links.some((link) => link !== "1") || ids.has("1");
  return (
    links.some((link) => link.length > 4 && (ids.has(link) || /^\d{9,}$/.test(link))) ||
    (!values.includes("0") && links.every((link) => ids.has(link)) && links.length * 2 <= ids.size)
  );
}

/** With no word for an id in it, "reply" or "retweet" may be a count, a flag or a name. */
function namesLinks(column: string): boolean {
  return /I/.test(toFormula(column) ?? "I") || /replyto|to$|of$|parent|auf$/i.test(looseName(column));
}

const COUNT = /^(?:like|favou?rite|fav|view|share|retweet|repost|quote|reply)$/;

/** Where the ids are row numbers, every count passes for one. If nothing tells, they are taken as links, with a note. */
function holdsCounts(choice: Choice, role: ColumnRole, column: string): boolean {
  const { sources, columns, rows, read } = choice;
  const areSmall = (name: string): boolean => mostly(read(name), (value) => /^\d{1,4}(?:\.0)?$/.test(value));
  if (!areSmall(column)) return false;
  const rowOf = new Map(rows.map((cell) => [toBareId(readRole(cell, sources.id)), cell]));
  const isImpossible = (cell: Cell): boolean => {
    const target = cell(column) && rowOf.get(readReference(cell(column)));
    return Boolean(
      target && (target === cell || readWallClock(target, sources) > readWallClock(cell, sources)),
    );
  };
  // Counts are headed in the plural, or else come together and are headed alike.
  const isAmongCounts =
    /s$/i.test(column) ||
    columns.some((name) => name !== column && COUNT.test(looseName(name)) && areSmall(name));
  if (isAmongCounts || rows.some(isImpossible)) return true;
  choice.notes.push(
    `its column ${quote(column)} was taken for the ids of other rows; if it holds counts, give --map ${role}=`,
  );
  return false;
}

function readWallClock(cell: Cell | undefined, sources: Sources): number {
  return parseSpelling((cell && readRole(cell, sources.createdAt)) ?? "")?.wallClocks.certain ?? Number.NaN;
}

/** Whatever its name, a column that holds the ids of other rows links to them. */
function findUnnamedLinks(choice: Choice, ids: Set<string>): void {
  const { sources, columns, rows, given } = choice;
  const idOf = (cell: Cell): string | undefined => toBareId(readRole(cell, sources.id));
  const textOf = (cell: Cell | undefined): string => (cell && readRole(cell, sources.text)) ?? "";
  const [, postId] = sources.id ?? [];
  if (postId && !("replyTo" in given)) sources.replyTo = [...(sources.replyTo ?? []), postId];
  for (const column of columns) {
    if (!choice.isFree(column)) continue;
    if (/next|prev|last|latest|first|duplicate|edit|group|author|user|owner/i.test(column)) continue;
    const linkOf = (cell: Cell): string => readReference(cell(column)) ?? "";
    const linking = rows.filter(linkOf);
    if (linking.length === rows.length || linking.some((cell) => linkOf(cell) === idOf(cell))) continue;
    if (!mostly(linking.map(linkOf), (link) => link.length > 4 && ids.has(link))) continue;
    const original = rows.find((cell) => idOf(cell) === linkOf(linking[0]));
    // A post may name its best or its newest answer, and cannot answer what came after it.
    if (readWallClock(original, sources) > readWallClock(linking[0], sources)) continue;
    const role =
      [textOf(original), ""].includes(textOf(linking[0])) || textOf(linking[0]).startsWith("RT @")
        ? "repostOf"
        : "replyTo";
    if (!(role in given)) sources[role] = [...(sources[role] ?? []), column];
  }
}

function readReference(value: string | undefined): string | undefined {
  return /^(?:0(?:\.0)?|-1|false|root|none)$/i.test(value ?? "") ? undefined : toBareId(value);
}

/** A row's id and its links, in the same form, so that they meet. */
export function draftLinks(cell: Cell, sources: Sources, text: string): Draft {
  const id = toBareId(readRole(cell, sources.id));
  const draft: Draft = { id };
  const scope = readRole(cell, sources.scope);
  if (scope && id) draft.id = `${scope}/${id}`;
  for (const role of LINKS) {
    for (const column of sources[role] ?? []) {
      let link = readReference(cell(column));
      if (link === undefined) continue;
      // Reddit's tools write "t1_abc" for the parent of a row whose id is "abc".
      if (id && /^\w+$/.test(id) && !/^t\d_/.test(id))
        link = findTweetId(link) ?? link.replace(/^t[13]_/, "");
      if (link === id) continue;
      // A post that the row embeds names its own wall.
      const within = scope && (cell(column.replace(/[^.]*$/, sources.scope?.[0] ?? "")) ?? scope);
      draft[role] = within ? `${within}/${link.replace(/\.0$/, "")}` : link;
      break;
    }
  }
  // The id of a reply on YouTube starts with its parent's.
  draft.replyTo ??= id?.startsWith("Ug") ? /^([\w-]+)\.[\w-]+$/.exec(id)?.[1] : undefined;
  if (
    draft.repostOf === undefined &&
    text !== "" &&
    sources.repostMark?.some((column) => marksRepost(column, cell(column)))
  )
    draft.repostOf = unknownOriginal(text);
  return draft;
}

function marksRepost(column: string, value: string | undefined): boolean {
  if (value === undefined) return false;
  if (/type$/i.test(column)) return /^(?:retweet|repost)$/i.test(value);
  return /fwd|forward/i.test(column) ? !/^(?:0|false|no)$/i.test(value) : /^(?:true|yes)$/i.test(value);
}
