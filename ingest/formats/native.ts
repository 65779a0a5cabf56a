// Groundswell's own formats: messages as JSON Lines, which it reads and writes, and the output of `detect`.

import { quote, Rejection } from "#ingest/errors.ts";
import { isObject, looseName, readId, readTrimmed, required } from "#ingest/values/fields.ts";
import type { Draft } from "#ingest/values/message.ts";
import { attempt, toMessage } from "#ingest/values/message.ts";
import { memoize } from "#schema/helpers.ts";
import type { MessageOutcome } from "#schema/reading.ts";
import { toIsoTime } from "#schema/time.ts";
import type { RecordFormat } from "./format.ts";

// biome-ignore format: a list
const FIELDS: (keyof Draft)[] = [
  "id", "text", "createdAt", "author", "authorLocation", "coordinates", "lang", "url", "repostOf", "replyTo",
  "quoteOf", "platform", "editedAt", "alias", "links", "hashtags", "label",
];
/** The native field that a key stands for, in any style. */
export const findField: (key: string) => string | undefined = memoize(
  (key) => FIELDS.find((field) => field.toLowerCase() === looseName(key)),
  1000,
);

export const native: RecordFormat = {
  name: "native",
  label: "Groundswell JSON Lines",
  // The order of day and month takes a whole column to tell, which is the table reader's work.
  recognises: ({ id, text, createdAt, author }) =>
    id !== undefined &&
    text !== undefined &&
    createdAt !== undefined &&
    !isObject(author) &&
    !(typeof createdAt === "string" && /^\d\d?[-/.]\d\d?[-/.]/.test(createdAt)),
  convert: (record, context) =>
    attempt(() => [toMessage(isObject(record) ? withExactKeys(record) : {}, context)]),
};

/** "Created_At" serves where "createdAt" is absent. */
function withExactKeys(record: Record<string, unknown>): Draft {
  let draft = record;
  for (const key in record) {
    const field = findField(key);
    if (field !== undefined && field !== key && !Object.hasOwn(draft, field))
      draft = { ...draft, [field]: record[key] };
  }
  return draft;
}

export type LabelledMessage = Pick<MessageOutcome, "message" | "label">;

/** One line of the native format, without its line feed. It reads back unchanged. */
export function toNativeLine({ message, label }: LabelledMessage): string {
  const editedAt = message.editedAt && toIsoTime(message.editedAt);
  // V8 is several times slower at a spread that is followed by new fields.
  const record = Object.assign({}, message, { createdAt: toIsoTime(message.createdAt), editedAt, label });
  // JSON leaves the C1 control characters raw, and some terminals obey them.
  return JSON.stringify(record).replace(
    /\p{Cc}/gu,
    (control) => `\\u${control.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

interface Assignment {
  id: string;
  event: string | null;
}

/** One line of what `groundswell detect` writes. */
export function parseAssignment(value: unknown): Assignment {
  if (!isObject(value)) throw new Rejection(`not a JSON object: ${quote(value)}`);
  const [id, event] = ["id", "event"].map(
    (name) =>
      value[name in value ? name : (Object.keys(value).find((key) => looseName(key) === name) ?? name)],
  );
  if (event === undefined) throw new Rejection('"event" is missing');
  return { id: required("id", readId("id", id)), event: readTrimmed("event", event) ?? null };
}
