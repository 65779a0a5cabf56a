// A guid such as "123" names an item only within its feed, so such an item's id has a hash of the feed's address. This
// recognises the items that a workspace already has from the same feed at another address, and gives them those ids.

import { group } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import type { FeedItem } from "#graph/messages/feedItems.ts";
import { readFeedItems } from "#graph/messages/feedItems.ts";
import { findOwnGuid } from "#ingest/sources/feed.ts";
import type { Message } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";

/** The workspace must be locked, since two addresses that are added together are also polled together. */
export async function adoptTwinIds(
  transaction: Statements,
  workspace: string,
  outcomes: readonly Outcome[],
): Promise<readonly Outcome[]> {
  const guids = outcomes.flatMap(
    (each) => (each.outcome === "message" && findOwnGuid(each.message.id)) || [],
  );
  if (guids.length === 0) return outcomes;
  const stored = group(await readFeedItems(transaction, workspace, guids), ({ id }) => findOwnGuid(id));
  return outcomes.map((outcome) => {
    if (outcome.outcome !== "message") return outcome;
    const { message } = outcome;
    const namesakes = stored.get(findOwnGuid(message.id)) ?? [];
    if (namesakes.some(({ id }) => id === message.id)) return outcome;
    const twin = namesakes.find((item) => isSameItem(message, item));
    return twin ? { ...outcome, message: { ...message, id: twin.id } } : outcome;
  });
}

/** Both have the same guid. An edit has another text, and an undated item another time. */
function isSameItem({ text, url, createdAt, editedAt, author }: Message, item: FeedItem): boolean {
  const [isSameText, isSameTime, isEdit] = [
    text === item.text,
    createdAt === item.createdAt,
    editedAt !== undefined,
  ];
  if (url === item.url) return isSameText || isSameTime || isEdit;
  if (url && item.url) return isSameText && isSameTime;
  return isSameText || (isEdit && isSameTime && author === item.author);
}
