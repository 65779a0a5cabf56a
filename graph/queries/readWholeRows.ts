import { readUntilWhole } from "#graph/messages/readUntilWhole.ts";
import type { MessageRow } from "./messageRow.ts";

const NEVER_NULL: (keyof MessageRow)[] = ["text", "createdAt", "language", "hashtags", "entities", "origin"];

export function readWholeRows<Answer>(
  read: () => Promise<Answer>,
  rowsOf: (answer: Answer) => MessageRow[],
): Promise<Answer> {
  return readUntilWhole(read, (answer) =>
    rowsOf(answer).every((row) => NEVER_NULL.every((field) => row[field] !== null)),
  );
}
