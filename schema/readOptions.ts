// The options with which a user says how a file is to be read.

/** A file format, as users are offered it. The formats are listed in ingest/formats/registry.ts. */
export interface FormatDescription {
  /** What `--format` takes, and what reports store. */
  name: string;
  /** What a page calls it. */
  label: string;
}

/** What a column can hold. `time` is the time of day, where `createdAt` has only the date. */
export const COLUMN_ROLES = [
  "id",
  "text",
  "title",
  "createdAt",
  "time",
  "author",
  "authorLocation",
  "latitude",
  "longitude",
  "lang",
  "url",
  "repostOf",
  "replyTo",
  "quoteOf",
  "platform",
  "links",
  "hashtags",
  "label",
] as const;
export type ColumnRole = (typeof COLUMN_ROLES)[number];

/** The name of each role's column. An empty name leaves the role unused. */
export type ColumnMapping = Partial<Record<ColumnRole, string>>;

export const MAPPING_RULE: string = `Write FIELD=COLUMN, where FIELD is one of ${COLUMN_ROLES.join(", ")}.`;

/** It takes "text=Body" and "text=Body, id=No", as a preview prints them, and gives undefined for anything else. */
export function parseMapping(text: string): ColumnMapping | undefined {
  const mapping: ColumnMapping = {};
  for (const pair of text.split(/,\s*(?=\w+=)/)) {
    const [, name = "", column] = /^\s*([\w-]+)\s*=\s*"?(.*?)"?\s*$/s.exec(pair) ?? [];
    const role = COLUMN_ROLES.find((each) => each.toLowerCase() === name.toLowerCase().replace(/[_-]/g, ""));
    if (role === undefined) return undefined;
    mapping[role] = column;
  }
  return mapping;
}

export const DATE_ORDERS = ["dmy", "mdy", "ymd"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** What a user can say about a file that does not say it itself. Plain data, so that it can be stored. */
export interface ReadOptions {
  /** The name of a format, instead of recognising it. */
  format?: string;
  /** Laid over the guessed columns. */
  mapping?: ColumnMapping;
  dateOrder?: DateOrder;
  /** For times that state none: "Europe/Paris", "UTC" or "+02:00". */
  timeZone?: string;
  /** A worksheet's name, or its number from 1. */
  sheet?: string;
  /** For text that is not Unicode: "windows-1251". */
  encoding?: string;
}
