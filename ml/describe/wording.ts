import type { Instant } from "#schema/message.ts";
import type { Headline } from "./headlinesOf.ts";

/** What describing an event needs of each message. */
export interface Wording {
  id: string;
  createdAt: Instant;
  text: string;
  language: string;
  author: string | null;
  /** The same for a message, its reposts and its pasted copies. */
  foldKey: string;
  isRepost: boolean;
  /** Distinct content words. */
  words: Word[];
  /** Null until they are first needed. */
  headlines: Headline[] | null;
}

export interface Word {
  /** A hash of its stem: numbers are much quicker to look up than strings. */
  key: number;
  form: string;
}

export function byTime(a: Wording, b: Wording): number {
  return a.createdAt - b.createdAt || (a.id < b.id ? -1 : Number(a.id > b.id));
}
