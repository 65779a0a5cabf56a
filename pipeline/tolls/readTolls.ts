// Reads the tolls of events. They are worked out from the stored messages on each request and never stored, so they
// follow every deletion, edit, merge and correction, and hold for any `asOf`.

import { hash } from "node:crypto";
import { LRUCache } from "lru-cache";
import type { Graph } from "#graph/connection/graph.ts";
import type { CuedMessage, EventExtent } from "#graph/queries/cuedMessages.ts";
import { readCuedMessages } from "#graph/queries/cuedMessages.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import { type EventRow, readEvents } from "#graph/queries/events.ts";
import type { Scope } from "#graph/queries/scope.ts";
import {
  extractDeniedTolls,
  extractTolls,
  hasTollCue,
  reportsDeath,
  TOLL_CUES,
} from "#ingest/analysis/tolls/extract.ts";
import type { GroupFinder } from "#pipeline/coordination/groups.ts";
import { readGroupFinder } from "#pipeline/coordination/groups.ts";
import { findCreditedAccount } from "#schema/credits.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { DeniedToll, Toll, TollClaim } from "#schema/toll.ts";
import type { Denial } from "./denials.ts";
import type { Report } from "./reconcile.ts";
import { reconcileTolls } from "./reconcile.ts";

export async function readTolls(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Toll[]>> {
  const tolls = new Map<string, Toll[]>();
  for (const [id, event] of await readEvents(graph, scope, ids)) {
    const { reports, denials } = await readReports(graph, scope, event);
    tolls.set(id, reconcileTolls(reports, denials));
  }
  return tolls;
}

/** Every count that an event's messages report or deny, earliest first, but for reports in the stories that an analyst has rejected. */
export async function readReports(
  graph: Graph,
  scope: Scope,
  event: EventExtent,
): Promise<Said & { getStory(messageId: string): EventRow | undefined }> {
  const said = (await readCuedMessages(graph, scope, event, TOLL_CUES)).map(readMessage);
  const { reports: all, denials } = joinSaid(said, await readGroupFinder(graph, scope));
  const messageIds = [...new Set(all.map(({ messageId }) => messageId))];
  const memberships = await readMemberships(graph, scope, messageIds, { substory: true });
  const storyIds = new Set(Array.from(memberships.values(), ({ eventId }) => eventId));
  const stories = await readEvents(graph, scope, [...storyIds]);
  const getStory = (messageId: string): EventRow | undefined =>
    stories.get(memberships.get(messageId)?.eventId ?? "");
  const reports = all.filter(({ messageId }) => {
    const story = getStory(messageId);
    return story?.verdict !== "false" && story?.review !== "dismissed";
  });
  return { reports, denials, getStory };
}

export interface Said {
  reports: Report[];
  denials: Denial[];
}

/** All that some messages have said, with each coordinated group as one source. */
export function joinSaid(said: readonly Said[], findGroupId: GroupFinder): Said {
  const [reports, denials] = [said.flatMap((each) => each.reports), said.flatMap((each) => each.denials)];
  const regroup = <Claim extends { source: string }>(claim: Claim): Claim => ({
    ...claim,
    source: (claim.source.startsWith("@") && findGroupId(claim.source)) || claim.source,
  });
  return { reports: reports.map(regroup), denials: denials.map(regroup) };
}

/** The claims of recent texts. The key is a hash, so that no deleted message's words stay in memory. */
const knownClaims = new LRUCache<string, [Claim[], DeniedToll[]]>({
  maxSize: 100_000,
  sizeCalculation: () => 1,
});

export function readMessage(message: CuedMessage): Said {
  const { id, text, writtenAt, places } = message;
  const key = hash("sha1", `${writtenAt} ${text}`, "base64");
  const [claims, denied] =
    knownClaims.get(key) ??
    (hasTollCue(text) ? [readClaims(text, writtenAt), extractDeniedTolls(text, writtenAt)] : [[], []]);
  knownClaims.set(key, [claims, denied]);
  const origin = { messageId: id, at: writtenAt, source: nameSource(message) };
  return {
    reports: claims.map((claim) => ({ ...claim, ...origin, places })),
    denials: denied.map((claim) => ({ ...claim, ...origin })),
  };
}

type Claim = TollClaim & Pick<Report, "isImplied">;

function readClaims(text: string, writtenAt: Instant): Claim[] {
  const counts = extractTolls(text, writtenAt);
  return counts.some(({ kind }) => kind === "dead") || !reportsDeath(text, writtenAt)
    ? counts
    : [...counts, { kind: "dead", count: 1, qualifier: "at_least", isImplied: true }];
}

/** A message that passes on another account's words is no source of its own. One with no author is taken to be. */
function nameSource({ id, text, author }: CuedMessage): string {
  const account = findCreditedAccount(text) ?? author;
  return account ? `@${toAccountKey(account)}` : id;
}
