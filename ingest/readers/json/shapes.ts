// Tells messages from the other objects in JSON of no known format, by the names and values of their keys.

import { isTime } from "#ingest/readers/tables/cells.ts";
import { classifyList, findRole } from "#ingest/readers/tables/headings.ts";
import type { Loose } from "#ingest/values/fields.ts";
import { asText, isObject } from "#ingest/values/fields.ts";

/** The keys under which an object has a text, a time and an author, if it has them. */
export interface Shape {
  text?: string;
  time?: string;
  author?: string;
}

/** A time that is not a post's. */
const OTHER_TIME =
  /export|collect|retriev|crawl|scrap|fetch|generat|updat|modif|edit|expire|join|last|since|until/i;

/** The name of a list of profiles, which have texts and times too. */
export const PEOPLE: RegExp =
  /(?:users|profiles|members|participants|accounts|authors|followers|friends|groups|channels|contacts)$/i;

/** Looks `depth` levels into the objects that it holds. */
export function findShape(object: Record<string, Loose>, depth = 3, shape: Shape = {}): Shape {
  for (const key in object) {
    if (shape.text && shape.time && shape.author) break;
    const value = object[key];
    if (value === null || typeof value === "boolean") continue;
    const role = findRole(key);
    if (role === "author") shape.author ??= key;
    else if (typeof value === "object") {
      // A text is at times an object, such as {"rendered": "…"}, and so is a time.
      if (depth > 0 && isObject(value)) findShape(value, depth - 1, shape);
      if (role === "text" && isObject(value) && holdsText(value)) shape.text ??= key;
    } else if ((role === "text" || role === "title") && typeof value === "string") shape.text ??= key;
    else if (
      shape.time === undefined &&
      isTime(asText(value), role === "createdAt" || /_ts$/.test(key)) &&
      !OTHER_TIME.test(key)
    )
      shape.time = key;
    else if (role === undefined && isSentence(value)) shape.text ??= key;
  }
  return shape;
}

/** A graph's API keeps even a caption in a list of edges. */
function holdsText(object: Record<string, Loose>): boolean {
  return Object.values(object).some(isSentence) || typeof object.edges?.[0]?.node?.text === "string";
}

function isSentence(value: unknown): boolean {
  return (
    typeof value === "string" &&
    /\p{L} \S+ \S+ \p{L}|[\u0e00-\u0eff\u3040-\u9fff]{6}/u.test(value.slice(0, 200))
  );
}

export function isMessage(value: unknown): boolean {
  const { text, time } = isObject(value) ? findShape(value) : ({} as Shape);
  return text !== undefined && time !== undefined;
}

/**
 * Whether a list within a message holds further messages. Under a name such as "comments" a text is enough, so that
 * those with no time are reported. Under any other, they need a time too.
 */
export function holdsMessages(name: string, items: unknown[]): boolean {
  const kind = classifyList(name);
  return (
    kind !== "parts" &&
    !PEOPLE.test(name) &&
    items.some((item, index) => {
      if (!isObject(item) || (index > 2 && kind !== "replies")) return false;
      const { text, time, author } = findShape(item);
      const isNamed = findRole(text ?? "") === "text" && !/desc|summary/i.test(text ?? "");
      return (
        text !== undefined && (kind === "replies" ? isNamed || time || author : time && (isNamed || author))
      );
    })
  );
}
