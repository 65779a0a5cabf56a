// The ties between accounts and their communities, as an export may show them. They are worked out from the real
// messages and masked afterwards, so pseudonyms change no tie and no community.

import { readFullMessages } from "#graph/queries/exportedMessages.ts";
import { readMessageTies } from "#graph/queries/ties.ts";
import { readCoordinatedAccounts } from "#pipeline/coordination/groups.ts";
import { nameCommunity } from "#pipeline/network/readNetwork.ts";
import type { AccountNetwork } from "#schema/accountNetwork.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage, TieKind } from "#schema/ties.ts";
import type { ExportSource, ShownMessage } from "./selection.ts";
import { streamMessages } from "./selection.ts";

export interface ShownTie {
  /** An account has one spelling here, so that a program need not fold them. */
  source: string;
  target: string;
  kind: TieKind;
  createdAt: Instant;
  messageId: string;
  /** The message that is reposted, answered or quoted, if the source tells. */
  targetMessageId: string | null;
  eventId: string | null;
  storyId: string | null;
  /** The id of the coordinated group that the account is in, unless an analyst has cleared it. */
  sourceCoordinatedGroup: string | null;
  targetCoordinatedGroup: string | null;
}

const REFERENCES = { repost: "repostOf", reply: "replyTo", quote: "quoteOf" } as const;

/** The ties of the selected messages, by time and in batches. */
export async function* streamTies(source: ExportSource): AsyncGenerator<ShownTie[]> {
  const show = (account: string): string => toAccountKey(source.mask.account(account));
  const showGroup = (id: string | undefined): string | null => (id ? source.mask.groupId(id) : null);
  for await (const batch of streamMessages(source)) {
    const shown = new Map(batch.map((each) => [each.stored.id, each]));
    const messages = await readBatchTies(source, batch);
    const accounts = messages.flatMap(({ author, ties }) => [author, ...ties.map(({ target }) => target)]);
    const groups = await readCoordinatedAccounts(source.graph, source.scope, accounts);
    yield messages.flatMap(({ id, author, ties }) => {
      const { message, event, story } = shown.get(id) as ShownMessage;
      return ties.map(({ kind, target }) => ({
        source: show(author),
        target: show(target),
        kind,
        createdAt: message.createdAt,
        messageId: message.id,
        targetMessageId: kind === "mention" ? null : (message[REFERENCES[kind]] ?? null),
        eventId: event?.id ?? null,
        storyId: story?.id ?? null,
        sourceCoordinatedGroup: showGroup(groups.get(author)),
        targetCoordinatedGroup: showGroup(groups.get(target)),
      }));
    });
  }
}

/** What it gives has not been masked. */
export function readBatchTies({ graph, scope }: ExportSource, batch: ShownMessage[]): Promise<TiedMessage[]> {
  return readMessageTies(
    graph,
    scope,
    batch.map(({ stored }) => stored.id),
  );
}

/** Each community's name as it may be shown: with its leader masked, and without a term that tells of an account. */
export async function presentCommunities(
  { graph, scope, mask }: ExportSource,
  { communities, accounts }: AccountNetwork,
): Promise<string[]> {
  const terms = communities.flatMap((community) => community.terms);
  const holders = await readFullMessages(graph, scope, [...new Set(terms.map(({ messageId }) => messageId))]);
  await mask.study(
    holders,
    terms.map(({ form }) => form),
  );
  const byId = new Map(holders.map((full) => [full.message.id, full]));
  const mayShow = ({ form, messageId }: (typeof terms)[number]): boolean => {
    const holder = byId.get(messageId);
    if (!holder) return false;
    return form.startsWith("#")
      ? mask.message(holder).hashtags.some((hashtag) => `#${hashtag.form}` === form)
      : mask.terms([form], [holder]).length > 0;
  };
  return communities.map((community) =>
    nameCommunity({ ...community, terms: community.terms.filter(mayShow) }, accounts, mask.account),
  );
}
