// An import: what it is asked to do, how far it has come, its report, and the preview that comes before it.

import type { Instant, Message } from "./message.ts";
import type { FileSummary, Provenance } from "./reading.ts";
import type { ReadOptions } from "./readOptions.ts";

/**
 * A file or folder on the machine that started the import, "-" for standard input, or an upload. Any options of its
 * own stand in for the import's.
 */
export type ImportInput = ({ path: string } | { blobId: string; size: number }) & {
  name: string;
  options?: ReadOptions;
};

/** Standard input, or another pipe such as /dev/fd/63, which only one process can read, and only once. */
export function isPipe(input: ImportInput): boolean {
  return "path" in input && (input.path === "-" || input.path.startsWith("/dev/"));
}

/** What an import is asked to do. Plain data. */
export interface ImportPlan {
  id: string;
  inputs: ImportInput[];
  options: ReadOptions;
  /** The messages are the bundled, fictional ones, which real messages replace. */
  isSample: boolean;
  fingerprints?: Fingerprint[];
  /** The imports that are undone before this one reads anything. */
  replaces?: string[];
  /** Its messages are wanted even where they seem to be those of an earlier import. */
  keepsEarlier?: boolean;
}

/** What a file is known by when it is imported again, under any name. */
export interface Fingerprint {
  name: string;
  /** A digest of its bytes. */
  content: string;
  /** Those that it is read with, whether given or remembered. */
  options: ReadOptions;
  /** A digest of its first messages. */
  sample: string;
  /** Whether those are all its messages. */
  isWhole: boolean;
}

/** What to do where an earlier import has read one of the files in another way. */
export type EarlierChoice = "refuse" | "replace" | "keep";

/** It is committed with each batch, so it is true of the workspace whenever an import stops. */
export interface ImportProgress {
  /** How many readings have been dealt with. */
  position: number;
  /** Of those readings, by which a resumed import knows that it reads the same. */
  digest: string;
  report: ImportReport;
}

export interface ImportRecord extends ImportPlan, ImportProgress {
  workspace: string;
  state: "open" | "finished" | "undoing" | "undone";
  startedAt: Instant;
  finishedAt: Instant | null;
  /** Why it last stopped, if that was a fault in its files. */
  failure: string | null;
  /** The latest job to work on it. */
  jobId: string | null;
}

/** The options that were given for tables with these columns. */
export interface RememberedMapping {
  signature: string;
  columns: string[];
  options: Pick<ReadOptions, "mapping" | "dateOrder" | "timeZone">;
}

/** A file that was sent to the server, and is kept for a day unless an import needs it. */
export interface Upload {
  id: string;
  name: string;
  size: number;
}

export interface Problem extends Provenance {
  reason: string;
}

/** Where every record went: read = added + duplicate + skipped + rejected. Plain data. */
export interface ImportReport {
  read: number;
  added: number;
  /** Its id was met before, in these files or in the workspace. Edits are among these. */
  duplicate: number;
  /** Not a message: a blank line, a like, a deletion. */
  skipped: number;
  rejected: number;
  /** Messages that a later version replaced. */
  edited: number;
  /** Messages that a deletion removed. */
  deleted: number;
  /** Messages that were kept without one of their fields. */
  warned: number;
  /** The skipped records by reason, each with its first place. */
  skips: (Problem & { count: number })[];
  /** Only the first few of each, so that memory does not grow with a bad file. */
  rejections: Problem[];
  warnings: Problem[];
  files: FileSummary[];
  notes: { file: string; text: string }[];
}

/** Something that a file does not say, and the option that settles it. */
interface Question {
  option: keyof ReadOptions;
  text: string;
}

/** Some of a file's text, as it reads in one code page. */
export interface EncodingSample {
  name: string;
  label: string;
  text: string;
}

/** How the start of an input would be read. It has no `format` if it was not recognised. */
export interface Preview extends Partial<FileSummary> {
  file: string;
  messages: Message[];
  rejections: Problem[];
  notes: string[];
  questions: Question[];
  /** Those to choose from, if it is not UTF-8. */
  encodings: EncodingSample[];
  /** Why an import would refuse it as it stands. */
  refusal?: string;
}

/** What brought a message: an import, which can be undone, or a live source, which cannot. */
export type Origin = `${"import" | "source"}/${string}`;

export function idOfOrigin(origin: string | null, kind: "import" | "source"): string | null {
  return origin?.startsWith(`${kind}/`) ? origin.slice(kind.length + 1) : null;
}
