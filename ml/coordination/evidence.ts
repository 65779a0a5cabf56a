// Weighs the evidence that accounts act together. One thing that two accounts both posted is worth at most 1: less if
// they were far apart in time, less if a crowd posted it, and less if posting such things together is ordinary.

import type { Post, SharingKind } from "#schema/coordination.ts";
import type { Instant } from "#schema/message.ts";
import { MINUTE_MS } from "#schema/time.ts";
import type { Subject } from "./subjects.ts";

export interface Account {
  name: string;
  /** Those of its latest messages, oldest first. */
  shares: Share[];
  messageCount: number;
  /** The number of its last post in the stream. */
  lastPost: number;
  /** Whether it has enough evidence with any accounts at all, as of when it was last examined. */
  isHabitual: boolean;
  /** Whether a message has credited it, as "RT @name" does. */
  isCredited: boolean;
  tiedAt: Instant;
  /** The accounts that ties connect form a tree. Null if it has no tie, and itself at the root. */
  parent: Account | null;
}

/** A message of one account, and its number among that account's messages. */
export type Posting = Pick<Post, "id" | "createdAt" | "editedAt" | "copyKey" | "links"> & { number: number };

/** One account's posting of one subject. */
export interface Share {
  account: Account;
  posting: Posting;
  subject: Subject<Share>;
  /** Its place in the subject's shares. */
  index: number;
}

/** Two accounts' shares of one subject. */
export interface Match {
  own: Share;
  other: Share;
  kind: SharingKind;
  weight: number;
}

/** Just under two perfect matches, so that one can never be enough. */
export const ENOUGH = 1.9;

/** A match has its full `weight` within `minutes`, and while at most `crowd` accounts have posted the subject. */
interface Rule {
  weight: number;
  minutes: number;
  crowd: number;
}

const RULES = {
  text: { weight: 1, minutes: 720, crowd: 8 },
  rewording: { weight: 1, minutes: 120, crowd: 8 },
  /** A share button posts a page's headline with its link. */
  headline: { weight: 1, minutes: 5, crowd: 8 },
  /** Newsrooms run one agency's words, as they are or rewritten, each with a link to its own page. */
  syndication: { weight: 0.35, minutes: 120, crowd: 8 },
  rewrite: { weight: 0.25, minutes: 120, crowd: 8 },
  obvious: { weight: 0.35, minutes: 10, crowd: 8 },
  hashtags: { weight: 0.5, minutes: 10, crowd: 8 },
  link: { weight: 0.5, minutes: 2, crowd: 50 },
  repost: { weight: 0.5, minutes: 1, crowd: 50 },
} satisfies Record<string, Rule>;
/** Beyond this many times a rule's minutes, a match counts for nothing. */
const FARTHEST = 16;
/** Followers of one source link and repost the same things. Each such message is expected to earn this much with somebody. */
const CHANCE = 0.25;
/** An account that is this far ahead of all others may be the source that they copy. */
const LEAD_MS = 10_000;
/** What an uncredited copy counts against the account that it was copied from. */
const COPIED = 0.4;
/** A reader reposts a whole thread at one sitting, which is one occasion. */
const SITTING_MS = MINUTE_MS;

/** Compares two shares of one subject. Null if that is no evidence. */
export function match(own: Share, other: Share): Match | null {
  const { subject } = own;
  const isReworded = subject.kind === "text" && own.posting.copyKey !== other.posting.copyKey;
  const kind = isReworded ? "rewording" : subject.kind;
  // Everybody who tells a score rewords it.
  if (isReworded && subject.isObvious) return null;
  const rule = RULES[subject.kind === "text" ? (findExcuse(own, other) ?? kind) : kind];
  const lateness = Math.abs(own.posting.createdAt - other.posting.createdAt) / (rule.minutes * MINUTE_MS);
  if (lateness > FARTHEST) return null;
  const ordinariness = Math.max(1, lateness) * Math.max(1, subject.shares.length / rule.crowd);
  return { own, other, kind, weight: rule.weight / Math.sqrt(ordinariness) };
}

/** The ordinary reason, if there is one, for which two accounts may have posted one text. */
export function findExcuse(
  { subject, posting: { links, copyKey } }: Share,
  other: Share,
): keyof typeof RULES | null {
  const shared = links.find((link) => other.posting.links.includes(link));
  // Twitter makes a new short link for each post, so only a copy of that post has the same one.
  if (shared !== undefined) return shared.startsWith("t.co/") ? null : "headline";
  if (subject.isObvious) return "obvious";
  if (links.length + other.posting.links.length === 0) return null;
  return copyKey === other.posting.copyKey ? "syndication" : "rewrite";
}

/** Adds a match to a list that is in the order of one account's messages, and keeps the best for each message. */
export function keepBest(matches: Match[], found: Match): void {
  const last = matches.at(-1);
  const isSameOccasion =
    last !== undefined &&
    (last.own.posting === found.own.posting ||
      last.other.posting === found.other.posting ||
      (found.kind === "repost" &&
        last.kind === "repost" &&
        Math.abs(found.own.posting.createdAt - last.own.posting.createdAt) < SITTING_MS));
  if (!isSameOccasion) matches.push(found);
  else if (found.weight > last.weight) matches[matches.length - 1] = found;
}

/**
 * The evidence against one side of the matches. Being copied is not coordination, so what an account posted first
 * counts only as far as it has followed others too. But one that is copied again and again, while nobody reposts or
 * credits it, has no audience but its copiers.
 */
export function sumEvidence(
  matches: readonly Match[],
  side: "own" | "other",
  hasAudience: (share: Share) => boolean,
): number {
  let [led, followed, copied] = [0, 0, 0];
  for (const each of matches) {
    if (measureLead(each[side]) <= LEAD_MS) followed += each.weight;
    else led += each.weight;
    if (each.kind === "text" && findExcuse(each.own, each.other) === null) copied += each.weight;
  }
  const evidence = followed + Math.min(led, followed);
  return COPIED * copied <= evidence || matches.some((each) => hasAudience(each[side]))
    ? evidence
    : COPIED * copied;
}

/** How long before any other account this one posted the subject. Nobody leads in reposting. */
export function measureLead({ index, subject, posting }: Share): number {
  if (index > 0 || subject.kind === "repost") return 0;
  return subject.shares[1].posting.createdAt - posting.createdAt;
}

/** The evidence that an account would have with one partner or another if it acted alone. */
export function expectByChance({ shares }: Account, matches: readonly Match[]): number {
  let [messageCount, earned] = [0, 0];
  let last: Posting | undefined;
  for (const { subject, posting } of shares) {
    if (posting === last || (subject.kind !== "link" && subject.kind !== "repost")) continue;
    last = posting;
    messageCount++;
  }
  for (const { own, other, kind, weight } of matches) {
    const isHeadline = own.subject.kind === "text" && findExcuse(own, other) === "headline";
    if (kind === "link" || kind === "repost" || isHeadline) earned += weight;
  }
  return Math.min(earned, messageCount * CHANCE);
}
