// What a kind of live source must provide: its description, a check of its own options, and a client that reads the
// service. The options that kinds have in common are described here too.

import type { SocketOptions } from "#ingest/network/socket.ts";
import type { ReadSettings } from "#ingest/readers/settings.ts";
import type { Instant, Message } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import type {
  Gap,
  RowListChanges,
  SourceKindDescription,
  SourceOption,
  SourceRequest,
  SourceSettings,
} from "#schema/source.ts";

export interface SourceKind extends SourceKindDescription {
  /** The address where the user gives none. */
  defaultUrl?: string;
  /** What a source is called where the user gives no name. Without it, the host serves. */
  defaultName?: string;
  /** The time between polls where the user gives none. A kind that only streams has none. */
  pollSeconds?: number;
  /** The wait after a first failure, if the service must not be tried again within a second. */
  firstRetryMs?: number;
  /** Its address is that of one document, so the host alone would not say what it reads. */
  readsDocument?: boolean;
  /** Only a kind that reads the server's disk has this. It is given a path where the others take a web address. */
  checkPath?(path: string): URL;
  /** Checks the address and the kind's own options, and gives the settings that follow. It connects to nothing. */
  checkRequest?(url: URL, request: SourceRequest): Partial<SourceSettings>;
  /**
   * Reads the service until something fails, and then throws. It reads on only when asked for the next delivery,
   * which is after this one has been stored. A source's kind never changes, so the cursor is one that it made itself.
   */
  follow(options: ClientOptions): AsyncGenerator<Delivery>;
}

export type LiveOutcome = Outcome & {
  /** All the languages that the service states, where it can state several. */
  languages?: string[];
};

/** What a client has read since its last delivery. It is stored whole or not at all. */
export interface Delivery<Cursor = unknown> {
  outcomes: LiveOutcome[];
  /** Plain JSON, from which the client goes on after these outcomes. Undefined leaves the stored one as it is. */
  cursor: Cursor;
  /** The part of a folder's cursor that is too long to be stored whole each time. */
  rowLists?: RowListChanges;
  /** Nothing that the service had until then is still to come. */
  readThrough?: Instant;
  gap?: Gap;
  /** Something that the user should know, though the source works. */
  notice?: string;
  /** The service's allowance is used up until then. */
  retryAt?: Instant;
}

export interface ClientOptions<Cursor = unknown> extends Omit<SocketOptions, "headers"> {
  settings: SourceSettings;
  /** The last one that was stored. */
  cursor: Cursor | null;
  /** What the workspace remembers about tables. */
  recall?: ReadSettings["recall"];
  reader: WorkspaceReader;
  /** When the source was added, or when its workspace was last emptied. */
  addedAt: Instant;
  /** The last one that was stored, or else `addedAt`. */
  readThrough: Instant;
}

/** What a client may ask about what it has delivered. */
export interface WorkspaceReader {
  readRowList(list: string): Promise<string[]>;
  readMessages(ids: string[]): Promise<HeldMessages>;
}

/** An id is missing if its message never came, or was replaced, erased or let go. */
export type HeldMessages = Map<string, Message | "deleted">;

export const ADDRESS: SourceOption = {
  name: "url",
  type: "address",
  label: "Address",
  help: "Where to read from.",
  isRequired: true,
};

export const KEYWORDS: SourceOption = {
  name: "keywords",
  type: "list",
  flag: "--keyword <words>",
  label: "Keywords",
  help: "Keeps the messages that have any of these words, phrases or hashtags. A last * stands for any ending.",
  example: "flood*, storm surge, #inondation",
};

export const LANGUAGES: SourceOption = {
  name: "languages",
  type: "list",
  flag: "--language <codes>",
  label: "Languages",
  help: "Keeps the messages in any of these (ISO 639-1). With none, it keeps all.",
  example: "en, fr",
  isShort: true,
};

export const NAME: SourceOption = {
  name: "name",
  type: "text",
  flag: "--name <name>",
  label: "Name",
  help: "Up to 64 letters and digits, with -, _ or . between them. Without it, one is made from the address.",
  isShort: true,
};

export const SHORTEST_POLL = 5;
export const LONGEST_POLL = 86_400;

/** The option of a kind that polls, and whose `pollSeconds` are `usual`. */
export function describePolling(usual: number): SourceOption {
  return {
    name: "pollSeconds",
    type: "number",
    flag: "--poll-seconds <number>",
    label: "Seconds between polls",
    help: `The time between polls, from ${SHORTEST_POLL} to ${LONGEST_POLL.toLocaleString("en")} seconds.`,
    note: `It is ${usual} unless given.`,
    example: String(usual),
    min: SHORTEST_POLL,
    max: LONGEST_POLL,
  };
}
