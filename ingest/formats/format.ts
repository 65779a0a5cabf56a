// What a format must provide. A RecordFormat converts JSON records, and a TableFormat names the columns of a table.
// Unpacking, decoding and parsing are the work of the readers, so a format sees only one record at a time.

import type { Loose } from "#ingest/values/fields.ts";
import type { Draft } from "#ingest/values/message.ts";
import type { TimeContext } from "#ingest/values/time.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import type { ColumnRole, FormatDescription } from "#schema/readOptions.ts";

export interface RecordContext extends TimeContext {
  parent?: Parent;
  /** The Mastodon server that it was read from. */
  server?: string;
  /** What the other files of an X archive say about its posts. */
  owner?: ArchiveOwner;
}

/** The object whose list holds a record, as a Telegram chat holds its messages. */
export interface Parent {
  object: Loose;
  /** Whether it is in a list itself, as the chats of a whole account are. */
  isNested: boolean;
  /** The name of the list. */
  key?: string;
}

export interface ArchiveOwner {
  name?: string;
  location?: string;
  /** The whole texts of long posts, by the second in which each was posted. */
  longTexts: Map<number, string>;
}

/** A format whose records are JSON. */
export interface RecordFormat extends FormatDescription {
  recognises(record: Record<string, Loose>): boolean;
  /** It depends on its arguments alone, and gives a rejection rather than throw, whatever the record holds. */
  convert(record: Loose, context: RecordContext): Outcome[];
}

/** A row's value in the first of these columns that has one, whatever their case and punctuation. */
export type Cell = (...columns: string[]) => string | undefined;

/** A format whose records are the rows of a table. */
export interface TableFormat extends FormatDescription {
  recognises(has: (...columns: string[]) => boolean): boolean;
  /** For each role, the columns that may have it, best first. */
  columns: Partial<Record<ColumnRole, string[]>>;
  /** Adds what takes more than one column to say. It may return the original that the row embeds. */
  refine?(draft: Draft, cell: Cell): Draft | undefined;
  /** The time that a row's id encodes, against which a local time shows its zone. */
  encodedTime?(cell: Cell): Instant | undefined;
}
