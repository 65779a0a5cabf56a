// What the readers are given: the inputs, the user's options, and what is known of the file in hand.

import { normalizeEncoding } from "@exodus/bytes/encoding.js";
import { quote } from "#ingest/errors.ts";
import type { ArchiveOwner } from "#ingest/formats/format.ts";
import { FORMAT_NAMES } from "#ingest/formats/registry.ts";
import type { Placed } from "#ingest/values/message.ts";
import { parseZone } from "#ingest/values/time.ts";
import type { Reading } from "#schema/reading.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import { COLUMN_ROLES, DATE_ORDERS } from "#schema/readOptions.ts";
import { UserError } from "#schema/userError.ts";

/** A path to a file or folder, "-" for standard input, or a file under a name of its own, as an upload is. */
export type Input =
  string | { name: string; path: string } | { name: string; size?: number; bytes: AsyncIterable<Uint8Array> };

export interface ReadSettings extends ReadOptions {
  /** The options remembered for a table's signature. Those given here are laid over them. */
  recall?: (signature: string) => Promise<ReadOptions | undefined>;
  /** Called with the size of each piece that is taken from an input, before it is decompressed. */
  onBytes?: (count: number) => void;
  /** Called with each piece of a text file, unpacked but not yet decoded. */
  onUndecoded?: (file: string, bytes: Uint8Array) => void;
}

/** What a reader knows of the file that it reads. */
export interface FileContext extends ReadSettings {
  file: string;
  owner?: ArchiveOwner;
}

/** A reading, whose file need not be filled in yet. */
export type FileReading = Placed | Extract<Reading, { outcome: "file" | "note" }>;

/** Fails on an option that no file could be read with. */
export function checkReadOptions({ format, mapping, dateOrder, timeZone, encoding }: ReadOptions): void {
  checkAmong("format", format, FORMAT_NAMES);
  checkAmong("date order", dateOrder, DATE_ORDERS);
  for (const role of Object.keys(mapping ?? {})) checkAmong("field", role, COLUMN_ROLES);
  if (timeZone !== undefined && parseZone(timeZone) === undefined)
    throw new UserError(
      `There is no time zone ${quote(timeZone)}; write it like Europe/Paris, UTC or +02:00.`,
    );
  if (encoding !== undefined && (normalizeEncoding(encoding) ?? "replacement") === "replacement")
    throw new UserError(`There is no encoding ${quote(encoding)}; write it like windows-1252 or shift_jis.`);
}

function checkAmong(what: string, value: string | undefined, choices: readonly string[]): void {
  if (value !== undefined && !choices.includes(value))
    throw new UserError(`There is no ${what} ${quote(value)}; choose from ${choices.join(", ")}.`);
}
