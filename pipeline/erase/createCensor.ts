import { createHmac } from "node:crypto";
import type { Erased } from "#graph/erasure/erased.ts";
import type { Removal } from "#graph/messages/ledger.ts";
import { ACCOUNT } from "#ingest/analysis/tokenise.ts";
import { accountKeyOf } from "#schema/accountKeyOf.ts";
import type { Message } from "#schema/message.ts";

/** Gives null for an erased account's words, and otherwise the message, less any mention of one. */
export type Censor = (message: Message) => Message | null;

/** It comes from no import, so no undo takes it back. */
export const ERASURE: Removal = { kind: "deletion", origin: "source/erasure" };

const MENTION = new RegExp(String.raw`(?:(?<=\b(?:RT|MT|via):?)|(?<!\w))[@＠](${ACCOUNT})`, "giu");
const REPOST = new RegExp(String.raw`^\W*(?:RT|MT):? ?[@＠](${ACCOUNT})`, "iu");

export function createCensor({ key, marks }: Erased): Censor {
  if (marks.length === 0) return (message) => message;
  const erased = new Set(marks);
  const isErased = (account: string | undefined): boolean =>
    account !== undefined && erased.has(markOf(account, key));
  return (message) => {
    if (isErased(message.author) || isErased(REPOST.exec(message.text)?.[1])) return null;
    const text = message.text.replace(MENTION, (mention, account) => (isErased(account) ? "@…" : mention));
    return text === message.text ? message : { ...message, text };
  };
}

export function markOf(account: string, key: string): string {
  return createHmac("sha256", key).update(accountKeyOf(account)).digest("base64url");
}
