// What the readers of files and live sources give: an outcome for every record, and remarks on whole files.

import type { Instant, Message } from "./message.ts";
import type { ColumnMapping, ReadOptions } from "./readOptions.ts";

/** A post of the file's own. One with `editedAt` is an edit, if an earlier version is held. */
export interface MessageOutcome {
  outcome: "message";
  message: Message;
  /** Null is known chatter; undefined is not labelled. */
  label?: string | null;
  /** The ids of its earlier versions, which are deleted. On Twitter an edit gets a new id. */
  replaces?: string[];
  /**
   * Its file has changed since it was last read, and has it now. So a row with another text is an edit, and a row
   * under a made-up or spare id that had been replaced stands again, as when an edit is taken back.
   */
  isCurrent?: boolean;
  /**
   * Given where an id means something only in its own file, as a row number does. If the id is held by a
   * message that plainly is another, this one is kept under this id.
   */
  spareId?: string;
  /** Its id is a row number and its time a date with no time of day, both of which another table's row may share. */
  hasOnlyDate?: boolean;
  /** Says which field was left out, and why. */
  warning?: string;
}

/** How the id begins that a message without one is given. The rest is a hash of its author, time and text. */
export const MADE_UP: string[] = ["row:", "whatsapp:"];

export function isMadeUp(id: string): boolean {
  return MADE_UP.some((prefix) => id.startsWith(prefix));
}

/**
 * Which messages are deleted. A deleted message stays deleted, even if it arrives afterwards. One that `isReplaced` is
 * the earlier version of a message that has another id now.
 */
export type Deletion =
  { id: string; isReplaced?: boolean } | { alias: string } | { idPrefix: string; status?: AccountStatus };

/** With this, an account's messages are not deleted. They are hidden for as long as its latest status is inactive. */
export interface AccountStatus {
  isActive: boolean;
  at: Instant;
}

/** What became of a record. Each gives one outcome, after a `referenced` one for each post that it embeds. */
export type Outcome =
  | MessageOutcome
  | { outcome: "referenced"; message: Message }
  | { outcome: "deletion"; target: Deletion }
  /** The reason is one of a few fixed phrases, by which skips are counted. */
  | { outcome: "skipped"; reason: string }
  | { outcome: "rejected"; reason: string; settledBy?: keyof ReadOptions };

/** How one file is being read. */
export interface FileSummary {
  file: string;
  format: string;
  /** In an import, those that were given or remembered for it. */
  options?: ReadOptions;
  table?: {
    columns: string[];
    mapping: ColumnMapping;
    /** The same for files with the same columns, whatever their order and case: the key to remember by. */
    signature: string;
    /** The first rows, as in the file. */
    rows: string[][];
    /** Of a workbook. */
    sheets?: string[];
  };
}

/** Where a record is: "archive.zip/data/tweets.js", and the line or spreadsheet row where it starts. */
export interface Provenance {
  file: string;
  line: number;
}

/** The same input and options always give the same readings, in the same order. */
export type Reading =
  | (Outcome & Provenance)
  | ({ outcome: "file" } & FileSummary)
  /** Something that was inferred or passed over, said of the whole file. */
  | { outcome: "note"; file: string; text: string };
