// Gives the network of an event or a story. Like tolls and doubts, it is worked out from the stored messages and never
// stored, so it follows every deletion, edit, merge and correction, and holds for any `asOf`.

import { LRUCache } from "lru-cache";
import type { Graph } from "#graph/connection/graph.ts";
import type { MessageFilter } from "#graph/queries/messages.ts";
import { readContentRevision } from "#graph/queries/revisions.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readEventTies } from "#graph/queries/ties.ts";
import { readRun } from "#graph/runs/run.ts";
import { buildNetwork } from "#ml/network/network.ts";
import { formatLanguage } from "#pipeline/export/text.ts";
import type { AccountNetwork } from "#schema/accountNetwork.ts";
import type { TieKind } from "#schema/ties.ts";

interface NetworkOptions {
  kinds: readonly TieKind[];
  filter: MessageFilter;
}

/** A reader who looks at one account after another asks for the same network each time. Deleted words soon leave it. */
const recent = new LRUCache<string, Promise<AccountNetwork>>({
  max: 4,
  ttl: 120_000,
  ttlAutopurge: true,
  updateAgeOnGet: true,
});

export async function readNetwork(
  graph: Graph,
  scope: Scope,
  eventId: string,
  options: NetworkOptions,
): Promise<AccountNetwork> {
  const [revision, run] = await Promise.all([
    readContentRevision(graph, scope.workspace),
    readRun(graph, scope.workspace, scope.runId ?? ""),
  ]);
  const key = JSON.stringify([scope, eventId, options, revision, run?.commits]);
  const known = recent.get(key);
  if (known) return known;
  const network = findNetwork(graph, scope, eventId, options);
  recent.set(key, network);
  network.catch(() => recent.delete(key));
  return network;
}

async function findNetwork(
  graph: Graph,
  scope: Scope,
  eventId: string,
  { kinds, filter }: NetworkOptions,
): Promise<AccountNetwork> {
  const messages = await readEventTies(graph, scope, eventId, filter);
  for (const message of messages) message.ties = message.ties.filter(({ kind }) => kinds.includes(kind));
  return buildNetwork(messages);
}

/** Gives a name such as "@CBCAlerts: War Memorial, soldier (French)". */
export function nameCommunity(leader: string, terms: string[], language: string | null): string {
  const subject = terms.length > 0 ? `: ${terms.join(", ")}` : "";
  return `@${leader}${subject}${language ? ` (${formatLanguage(language)})` : ""}`;
}
