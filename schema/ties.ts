// The ties between accounts: who reposts, answers, quotes and mentions whom in one message.

import { findCreditedAccount } from "./credits.ts";
import type { Instant } from "./message.ts";
import { ACCOUNT, toAccountKey } from "./spelling.ts";

export const TIE_KINDS = ["repost", "reply", "quote", "mention"] as const;
export type TieKind = (typeof TIE_KINDS)[number];

/** From a message's author to another account. */
export interface Tie {
  kind: TieKind;
  /** The other account, as it is spelt there, without "@". */
  target: string;
  /** The message that is reposted, answered or quoted, if the workspace holds it. */
  targetMessageId: string | null;
}

/** A message as a network sees it. */
export interface TiedMessage {
  id: string;
  createdAt: Instant;
  /** Without "@". */
  author: string;
  ties: Tie[];
  /** The same for its reposts and pasted copies. */
  copyKey: string;
}

/** What a message says, with its features as they are spelt there. */
export interface Wording {
  text: string;
  language: string;
  hashtags: string[];
  entities: string[];
  words: string[];
}

export interface Addressing {
  author: string;
  text: string;
  mentions: string[];
  /** What its source says that it is, whether or not the other message is held. */
  isRepost: boolean;
  isReply: boolean;
  /** Its ties to the authors of the messages that it refers to, where those are held. */
  references: Tie[];
}

const REPOST = new RegExp(`^(?:RT|MT):? ?@(${ACCOUNT})`, "i");
/** "@name:" credits that account with the words, and does not answer it. */
const REPLY = new RegExp(String.raw`^\.?@(${ACCOUNT})(?![\w:])`);

/**
 * Gives a message's ties, at most one to each account and none to its own author. Many collections do not link their
 * messages, and then the text tells: "RT @name" is a repost, a leading "@name" a reply, and "via @name" a quote.
 */
export function findTies({ author, text, mentions, isRepost, isReply, references }: Addressing): Tie[] {
  const toTies = (kind: TieKind, target: string | null | undefined): Tie[] =>
    target ? [{ kind, target, targetMessageId: null }] : [];
  const find = (kind: TieKind, named: string | null | undefined): Tie[] => {
    const held = references.filter((tie) => tie.kind === kind);
    return held.length > 0 ? held : toTies(kind, named);
  };
  const reposts = find("repost", REPOST.exec(text)?.[1]);
  // The accounts that a repost names were named by the author of its original.
  const ties =
    isRepost || reposts.length > 0
      ? reposts
      : [
          ...find("reply", REPLY.exec(text)?.[1] ?? (isReply && text.startsWith("@") ? mentions[0] : null)),
          ...find("quote", findCreditedAccount(text)),
          ...mentions.flatMap((name) => toTies("mention", name)),
        ];
  const met = new Set([toAccountKey(author)]);
  return ties.filter(({ target }) => !met.has(toAccountKey(target)) && met.add(toAccountKey(target)));
}
