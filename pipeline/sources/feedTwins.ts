// Recognises the items that a workspace already has from the same feed at another address, and gives them those ids.
//
// Such an item can have another id in two ways. A guid such as "123" names an item only within its feed, so its id has
// a hash of the feed's address. And a site may make its guids from the address at which it was asked.

import { group } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import { readFeedItems, readFeedItemsAt } from "#graph/messages/feedItems.ts";
import type { Lookalike } from "#graph/messages/lookalikes.ts";
import { findOwnGuid } from "#ingest/sources/feed.ts";
import type { Message } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";

/** The workspace must be locked, since two addresses that are added together are also polled together. */
export async function adoptTwinIds(
  transaction: Statements,
  workspace: string,
  outcomes: readonly Outcome[],
): Promise<readonly Outcome[]> {
  const items = outcomes.flatMap((each) =>
    each.outcome === "message" && each.message.platform === "feed" ? each.message : [],
  );
  if (items.length === 0) return outcomes;
  const stored = group(await readCandidates(transaction, workspace, items), ({ id }) => toBareGuid(id));
  return outcomes.map((outcome) => {
    if (outcome.outcome !== "message" || outcome.message.platform !== "feed") return outcome;
    const { message } = outcome;
    const namesakes = stored.get(toBareGuid(message.id)) ?? [];
    if (namesakes.some(({ id }) => id === message.id)) return outcome;
    const twin = namesakes.find((item) => isSameItem(message, item));
    return twin ? { ...outcome, message: { ...message, id: twin.id } } : outcome;
  });
}

/** An undated item has another time at each address, so its text and the usual spellings of its guid are looked for too. */
async function readCandidates(
  transaction: Statements,
  workspace: string,
  items: Message[],
): Promise<Lookalike[]> {
  const guids = items.flatMap(({ id }) => findOwnGuid(id) ?? []);
  const withUris = items.filter(({ id }) => findOwnGuid(id) === undefined);
  const spellings = withUris.flatMap(({ id }) =>
    ["http://", "https://", "http://www.", "https://www."].map((start) => id.replace(WEB_START, start)),
  );
  const times = withUris.map(({ createdAt }) => createdAt);
  return [
    ...(guids.length > 0 ? await readFeedItems(transaction, workspace, guids) : []),
    ...(times.length > 0
      ? await readFeedItemsAt(
          transaction,
          workspace,
          spellings,
          [...new Set(times)],
          withUris.map(({ text }) => text),
        )
      : []),
  ];
}

const WEB_START = /^https?:\/\/(?:www\.)?/i;

/** A guid without what depends on the feed's address: the hash, the scheme and the host, and any tracking. */
function toBareGuid(id: string): string {
  return findOwnGuid(id) ?? withoutTracking(id).replace(/^https?:\/\/[^/?#]*|^tag:[^,:]*/i, "");
}

function withoutTracking(address: string): string {
  return address.replace(
    /[?&#](?:(?:utm_\w+|at_(?:medium|campaign)|xtor|maca)=[^&#]*|\w+=(?:rss|atom|feed)\b)/gi,
    "",
  );
}

/** Both have the same bare guid. An edit has another text, and an undated item another time. */
function isSameItem({ id, text, url, createdAt, editedAt, author }: Message, item: Lookalike): boolean {
  const [isSameText, isSameTime, isEdit] = [
    text === item.text,
    createdAt === item.createdAt,
    editedAt !== undefined,
  ];
  const isSameAddress = (one: string, other: string): boolean =>
    withoutTracking(one).replace(WEB_START, "") === withoutTracking(other).replace(WEB_START, "");
  if (findOwnGuid(id) === undefined) {
    // Papers of one group print a story under the same path and time, and each is a source of its own.
    if (isSameAddress(id, item.id)) return isSameText || isSameTime || isEdit;
    return author === item.author && (isSameText || (isSameTime && isEdit));
  }
  if (url && item.url)
    return isSameAddress(url, item.url)
      ? isSameText || isSameTime || isEdit
      : isSameText && (isSameTime || author === item.author);
  return isSameText || (isEdit && isSameTime && author === item.author);
}
