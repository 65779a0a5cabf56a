// The network of accounts behind some messages, as `ml/network` works it out.

import type { Instant } from "./message.ts";
import type { TiedMessage, TieKind } from "./ties.ts";

export interface AccountNetwork {
  /** Those that have a tie, in the order of their first. Everything else refers to an account by its place here. */
  accounts: TiedAccount[];
  /** By time. */
  ties: NetworkTie[];
  /** Those of the last step, largest first. */
  communities: Community[];
  steps: Step[];
  changes: CommunityChange[];
}

export interface TiedAccount extends Standing {
  key: string;
  /** Its commonest spelling in its ties. */
  name: string;
  firstAt: Instant;
  /** The accounts with which it has a tie, in either direction. */
  partnerCount: number;
  /** Its place in `AccountNetwork.communities`, or NO_COMMUNITY. */
  community: number;
}

export const NO_COMMUNITY = -1;

export const ACCOUNT_ROLES = ["source", "amplifier", "bridge"] as const;
export type AccountRole = (typeof ACCOUNT_ROLES)[number];

/** What an account did for the spread. To pass a message on is to repost or quote it. */
export interface Standing {
  /** Its place among the accounts with each of its roles, from 0. */
  ranks: Partial<Record<AccountRole, number>>;
  /** The accounts that passed on its own words. */
  reach: number;
  /** The messages of others that it passed on. */
  passedOnCount: number;
  /** The accounts that passed those on from it. */
  onwardReach: number;
  /** The communities other than its own in which it has a partner. */
  bridgedCount: number;
}

export interface NetworkTie {
  kind: TieKind;
  source: number;
  target: number;
  message: TiedMessage;
  targetMessageId: string | null;
}

export interface Community extends Traits {
  id: string;
  /** As in `Step.membership`. */
  number: number;
  /** Those with the most partners first. The first is its leader. */
  members: number[];
}

/** What sets a community apart. */
export interface Traits {
  /** The most telling first, each with a message that holds it. A hashtag has its "#". */
  terms: { form: string; messageId: string }[];
  /** The language of most of its messages, unless that is the commonest in the whole network too. */
  language: string | null;
  /** A message with the text that most of its accounts posted, or its original if it is a repost. */
  typicalMessageId: string | null;
}

/** The communities at one moment. */
export interface Step {
  at: Instant;
  /** For each account that had appeared, the number of its community, or NO_COMMUNITY. */
  membership: Int32Array;
  /** By their numbers, which count them in the order in which they began. */
  communities: Map<number, CommunityState>;
}

export interface CommunityState {
  /** The key of the account that led it when it began, and how many communities that one has begun: "ana/1". */
  id: string;
  leader: number;
  accountCount: number;
}

export interface CommunityChange {
  kind: "formed" | "split" | "merged" | "dissolved";
  at: Instant;
  /** As it was at first, or at last. */
  community: CommunityState;
  /** The one that it split from or merged into. */
  other: CommunityState | null;
}

export function listRoles({ ranks }: Standing): AccountRole[] {
  return ACCOUNT_ROLES.filter((role) => role in ranks);
}
