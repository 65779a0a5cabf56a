// A list is kept of each file's rows, so that a rewritten file can be compared with what it was. The list is stored in
// pages beside the cursor, since it can be of any length. It holds ids and times, and the texts are asked of the workspace.

import { randomUUID } from "node:crypto";
import { group } from "d3-array";
import { isRowNumber } from "#ingest/readers/tables/rows.ts";
import { digest } from "#ingest/values/message.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import { isMadeUp } from "#schema/reading.ts";
import type { RowPage } from "#schema/source.ts";

export interface RowList {
  id: string;
  length: number;
}

export interface RowEntry {
  /** It stays the same for as long as the row does, even if the table is numbered anew. */
  key: string;
  createdAt: Instant;
  /** What its cell says. It is empty in a table without ids. */
  ownId: string;
  /** The id under which it is held. A row with a spare id here is held under its plain one if that was free. */
  storedId: string;
}

const PAGE_ROWS = 1000;
/** An address or a handle could name a person. */
const PLAIN_ID = /^[\w.:-]+$/;

/** Gives nothing for a record that needs no entry, as one does whose format tells of its edits. */
export function toEntry(record: Outcome): RowEntry | undefined {
  if (record.outcome !== "message") return undefined;
  const { id, author = "", createdAt, editedAt, text } = record.message;
  // An exported table has made-up ids in its cells, and those stay the same when a text is edited.
  if (isMadeUp(id) && record.spareId === undefined && editedAt === undefined)
    return { key: id, createdAt, ownId: "", storedId: id };
  if (record.spareId === undefined || !PLAIN_ID.test(id)) return undefined;
  const key = `row:${digest(isRowNumber(id) ? "" : id, author, createdAt, text)}`;
  return { key, createdAt, ownId: id, storedId: record.spareId };
}

export function appendEntries(
  list: RowList | undefined,
  entries: RowEntry[],
): [RowList | undefined, RowPage[]] {
  if (entries.length === 0) return [list, []];
  const { id = randomUUID(), length = 0 } = list ?? {};
  const pages = group(entries.map(packEntry), (_, index) => Math.floor((length + index) / PAGE_ROWS));
  return [
    { id, length: length + entries.length },
    Array.from(pages, ([page, packed]) => ({ list: id, page, entries: packed.join("") })),
  ];
}

function packEntry({ key, createdAt, ownId, storedId }: RowEntry): string {
  return `${key},${createdAt.toString(36)},${ownId},${storedId === key ? "" : storedId} `;
}

export function unpackEntries(page: string): RowEntry[] {
  return page
    .trimEnd()
    .split(" ")
    .map((packed) => {
      const [key, time, ownId, storedId] = packed.split(",");
      return { key, createdAt: Number.parseInt(time, 36), ownId, storedId: storedId || key };
    });
}
