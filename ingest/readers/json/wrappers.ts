// Finds the records inside an object that only wraps them, such as a page of an API or a pandas data frame.

import type { Parent } from "#ingest/formats/format.ts";
import { native } from "#ingest/formats/native.ts";
import { RECORD_FORMATS } from "#ingest/formats/registry.ts";
import type { CellRow } from "#ingest/readers/tables/cells.ts";
import { toKeyedList } from "#ingest/readers/tables/cells.ts";
import { classifyList, findRole } from "#ingest/readers/tables/headings.ts";
import type { Loose } from "#ingest/values/fields.ts";
import { isObject, objectsIn } from "#ingest/values/fields.ts";
import type { Placed } from "#ingest/values/message.ts";
import { findShape, isMessage, PEOPLE } from "./shapes.ts";

/** The line on which an object began, for those that were read with their wrapper. */
export const START_LINES: WeakMap<object, number> = new WeakMap();

/** The records in a value: the value itself, or the items of the list that it only wraps, as an API's page does. */
export function unwrap(value: unknown, line: number, parent?: Parent): JsonRecord[] {
  if (Array.isArray(value) && parent === undefined && value.every(isObject)) return unwrapAll(value, line);
  if (!isObject(value) || isRecognised(value)) return [{ line, value, parent }];
  const chats = [value.chats, value.left_chats].flatMap((part) => objectsIn(part?.list));
  if (chats.length > 0)
    return chats.flatMap((object) => unwrapAll(objectsIn(object.messages), line, { object, isNested: true }));
  // Most records end here.
  if (isPlainPost(value)) return [{ line, value, parent }];
  // An answer such as {"thread": …} wraps one record of a platform.
  const parts = parent === undefined ? Object.values(value) : [];
  const posts =
    parts.length <= 2 && !parts.some(Array.isArray)
      ? parts.filter((part) => isRecognised(part) && !native.recognises(part))
      : [];
  if (posts.length > 0) return unwrapAll(posts, line);
  // Pictures and the like are a post's parts, but a document with no time of its own may be a list of them.
  const all = findMessageLists(value);
  const lists =
    all.some(isParts) && (findShape(value).time || !all.every(isParts))
      ? all.filter((list) => !isParts(list))
      : all;
  if (lists.length > 0 && isPost(value, lists)) return [{ line, value, parent }];
  if (lists.length === 0) {
    const list = parent === undefined ? findList(value) : undefined;
    if (list === undefined) return [{ line, value, parent }];
    return [
      ...unwrapAll(list, line, { object: value, isNested: false }),
      ...findLonePosts(value, line, list),
    ];
  }
  const main =
    lists.find(({ key }) => LIST_KEYS.test(key)) ??
    lists.find(({ key }) => classifyList(key) !== "replies") ??
    lists[0];
  const describe = ({ key, items }: List): string => {
    const { text, time } = findShape(objectsIn(items)[0]);
    return `${classifyList(key)} ${text} ${time}`;
  };
  const others = lists.filter((list) => describe(list) !== describe(main));
  return [
    ...lists
      .filter((list) => !others.includes(list))
      .flatMap(({ key, items, holder }) => unwrapAll(items, line, { object: holder, isNested: false, key })),
    ...others.map(({ key, items }) => ({ line, value: items, list: { name: key } })),
    ...findLonePosts(value, line, main.items),
  ];
}

/** A post that stands beside the list of its answers, under a key of its own. */
function findLonePosts(object: Record<string, Loose>, line: number, list: unknown[]): JsonRecord[] {
  return Object.entries(object).flatMap(([name, part]) =>
    isObject(part) &&
    !list.includes(part) &&
    hasText(part) &&
    isWholePost(part) &&
    findRole(name) !== "author" &&
    findMessageLists(part).length === 0
      ? { line, value: [part], list: { name } }
      : [],
  );
}

function isWholePost(object: Record<string, Loose>): boolean {
  const { text, time, author } = findShape(object, 0);
  return Boolean(text && time && author);
}

function unwrapAll(items: unknown[], line: number, parent?: Parent): JsonRecord[] {
  return items.flatMap((item) => unwrap(item, START_LINES.get(item as object) ?? line, parent));
}

/** What is left of a document once its long list has been handed on: other lists, or the post that they answer. */
export function unwrapRest(object: Record<string, Loose>, line: number): JsonRecord[] {
  if (isWholePost(object)) return [{ line, value: [object], list: { name: "the document" } }];
  return findMessageLists(object)
    .filter((list) => !isParts(list))
    .map(({ key, items }) => ({ line, value: items, list: { name: key } }));
}

/** A text and a time under plain names, and no list that could make a page of it. */
function isPlainPost(object: Record<string, Loose>): boolean {
  let [hasOwnText, hasTime] = [false, false];
  for (const key in object) {
    if (typeof object[key] === "object" && LIST_KEYS.test(key)) return false;
    hasOwnText ||= typeof object[key] === "string" && /^(?:text|body|content|caption)$/.test(key);
    hasTime ||= findRole(key) === "createdAt";
  }
  return hasOwnText && hasTime;
}

function isRecognised(value: unknown): boolean {
  return isObject(value) && RECORD_FORMATS.some((format) => format.recognises(value));
}

function isParts({ key }: List): boolean {
  return classifyList(key) === "parts";
}

interface List {
  key: string;
  items: unknown[];
  holder: Record<string, Loose>;
}

/** The lists of messages in an object or in the objects within it, and the lists of what holds such lists. */
function findMessageLists(holder: Record<string, Loose>, depth = 4, lists: List[] = []): List[] {
  for (const key in holder) {
    const value = holder[key];
    const part = (isObject(value) && LIST_KEYS.test(key) && toKeyedList(value)) || value;
    if (typeof part !== "object" || part === null || depth === 0) continue;
    if (!Array.isArray(part)) findMessageLists(part, depth - 1, lists);
    else if (
      part
        .slice(0, 10)
        .some(
          (item) =>
            isObject(item) &&
            ((isMessage(item) && !PEOPLE.test(key)) || findMessageLists(item, depth - 1).length > 0),
        )
    )
      lists.push({ key, items: part, holder });
  }
  return lists;
}

/** A post has lists too, of its comments. What sets it apart from a page is a text and a time of its own. */
function isPost(object: Record<string, Loose>, lists: List[]): boolean {
  const isReplies = ({ key, holder }: List): boolean =>
    classifyList(key) === "replies" || (holder !== object && isUnderReplies(object, holder));
  const { text, time, author } = findShape(object);
  const others = lists.filter((list) => !isReplies(list));
  if (text === undefined || time === undefined) return false;
  if (
    others.some(({ key, holder }) => LIST_KEYS.test(key) && !(hasText(holder) && findShape(holder, 0).author))
  )
    return false;
  return others.length === 0 || author !== undefined || (hasText(object) && !/desc|summary/i.test(text));
}

/** As in {"comments": {"data": […]}}. */
function isUnderReplies(object: Record<string, Loose>, holder: object): boolean {
  return Object.entries(object).some(
    ([key, part]) =>
      isObject(part) && (part === holder ? classifyList(key) === "replies" : isUnderReplies(part, holder)),
  );
}

const LIST_KEYS =
  /^(?:messages|posts|feed|statuses|tweets|data|items|orderedItems|results|records|rows|children|hits)$/i;
const WRAPPER_KEYS = /^(?:data|response|hits|result)$/;

/** What an object wraps where that is no list of plain messages, or undefined if it is a record itself. */
function findList(object: Record<string, Loose>): unknown[] | undefined {
  if (hasText(object) && !Object.keys(object).some((key) => LIST_KEYS.test(key))) return undefined;
  const entries = Object.entries(object);
  const lists = entries.filter((entry): entry is [string, unknown[]] => Array.isArray(entry[1]));
  const known = lists.find(([key, items]) => LIST_KEYS.test(key) && items.every(isObject));
  if (hasText(object) && (!known || entries.some(([key]) => /date|time|created/i.test(key))))
    return undefined;
  // A post may keep its one text in a list of its parts.
  if (
    lists.length > 0 &&
    findShape(object, 0).time &&
    lists.every(([, items]) => objectsIn(items).filter(hasText).length < 2)
  )
    return undefined;
  const isRecord = (item: unknown): boolean =>
    isObject(item) && (hasText(item) || (entries.length < 4 && Object.keys(item).length > 1));
  const inner = entries.find(([key, part]) => WRAPPER_KEYS.test(key) && isObject(part))?.[1];
  return (
    known?.[1] ??
    lists.find(([, [first]]) => isRecord(first))?.[1] ??
    readDataFrame(object) ??
    (inner === undefined ? undefined : findList(inner))
  );
}

/** The layouts in which pandas writes a data frame: split, by row, and by column, which is its default. */
function readDataFrame(object: Record<string, Loose>): unknown[] | undefined {
  const { columns, data } = object;
  if (Array.isArray(columns) && Array.isArray(data))
    return data.map((row) =>
      Object.fromEntries(columns.slice(0, row?.length ?? 0).map((name, index) => [name, row[index]])),
    );
  const parts = Object.entries(object);
  if (parts.length < 2 || !parts.every(([, part]) => typeof part === "object" && part !== null))
    return undefined;
  if (parts.every(([, part]) => hasText(part))) return Object.values(object);
  const rows = new Map<string, [string, unknown][]>(Object.keys(parts[0][1]).map((key) => [key, []]));
  for (const [name, column] of parts) {
    const cells = Object.entries(column);
    if (cells.length !== rows.size || cells.some(([key]) => !rows.has(key))) return undefined;
    for (const [key, value] of cells) rows.get(key)?.push([name, value]);
  }
  return rows.size > 0 ? [...rows.values()].map(Object.fromEntries) : undefined;
}

function hasText(object: Record<string, unknown>): boolean {
  for (const key in object) if (typeof object[key] === "string" && findRole(key) === "text") return true;
  return false;
}

/** A value from a JSON file, or the outcome of a line that holds none. With `list`, it is a list beside the main one. */
export type JsonRecord = { line: number; value: unknown; parent?: Parent; list?: CellRow["list"] } | Placed;
