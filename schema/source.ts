// Live sources: how their kinds are described, how one is asked for, and how it is stored and shown.

import type { Instant } from "./message.ts";
import type { ReadOptions } from "./readOptions.ts";

/** A kind of service that can be followed, as users are offered it. The kinds are in ingest/sources/registry.ts. */
export interface SourceKindDescription {
  /** What `source add` takes, and what is stored. GraphQL has it in upper case. */
  name: string;
  /** What a page calls it. */
  label: string;
  /** A sentence that says what it follows. */
  summary: string;
  /** In the order of the page's form. */
  options: SourceOption[];
}

/** An option of a source. The CLI's flag, the argument of `addSource` and the form's field are all made from this. */
export interface SourceOption {
  /** Its key in a request, and the name of its argument in GraphQL. */
  name: string;
  /** Only the option named "token" may be a secret, since that is the one that a Source leaves out. */
  type: "text" | "address" | "list" | "number" | "switch" | "secret";
  /** Such as "--hashtag <tag>". The address has none, since it is an argument. */
  flag?: string;
  label: string;
  /** Whole sentences, which are the same for every kind that has the option. */
  help: string;
  /** Further sentences, which hold for this kind alone. */
  note?: string;
  example?: string;
  isRequired?: boolean;
  /** Its field may share a line with a neighbour. */
  isShort?: boolean;
  min?: number;
  max?: number;
  /** What it is called when another kind refuses it, such as "a hashtag". */
  noun?: string;
}

/** A source as a user asks for it. A kind may describe further options, which are passed along by their names. */
export interface SourceRequest {
  kind: string;
  name?: string | null;
  url?: string | null;
  keywords?: readonly string[] | null;
  languages?: readonly string[] | null;
  hashtag?: string | null;
  localOnly?: boolean | null;
  pollSeconds?: number | null;
  token?: string | null;
  files?: readonly string[] | null;
  /** Each is FIELD=COLUMN. */
  map?: readonly string[] | null;
  format?: string | null;
  dateOrder?: string | null;
  timeZone?: string | null;
  sheet?: string | null;
  encoding?: string | null;
}

/** What a source reads, checked and complete. It never changes, since the cursor depends on it. */
export interface SourceSettings {
  kind: string;
  /** A private feed has its key in here, so it may be shown only through `maskSourceUrl`. */
  url: string;
  keywords: string[];
  /** ISO 639-1. */
  languages: string[];
  hashtag: string | null;
  localOnly: boolean;
  pollSeconds: number;
  token: string | null;
  /** Patterns for the names of the files that a folder reads. */
  files?: string[];
  reading?: ReadOptions;
}

export type SourceHealth = "waiting" | "healthy" | "retrying" | "rate_limited" | "failing" | "paused";

/** A stretch of the service's time from which something may be missing. */
export interface Gap {
  from: Instant;
  to: Instant;
  reason: string;
}

export const SOURCE_COUNTS = ["added", "duplicate", "edited", "deleted", "skipped", "rejected"] as const;
export type SourceCounts = Record<(typeof SOURCE_COUNTS)[number], number>;

/** A source as users see it. It holds no token or key. */
export interface Source extends Omit<SourceSettings, "token"> {
  id: string;
  workspace: string;
  name: string;
  /** A folder's path, which only the installation's admins may see. Its `url` holds none of it. */
  path: string | null;
  hasToken: boolean;
  createdAt: Instant;
  health: SourceHealth;
  problem: string | null;
  retryAt: Instant | null;
  /** All that the service had until then is stored. */
  readThrough: Instant | null;
  lagSeconds: number | null;
  counts: SourceCounts;
  lastRejection: string | null;
  /** Oldest first. */
  gaps: Gap[];
}

/** What is to be appended to one page of the list of a watched file's rows. */
export interface RowPage {
  list: string;
  page: number;
  entries: string;
}

export interface RowListChanges {
  pages: RowPage[];
  /** The source's other lists are dropped. */
  kept: string[];
}
