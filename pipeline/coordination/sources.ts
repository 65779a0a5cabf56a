// Counts sources so that the accounts of one coordinated group are one source. A run cannot do that as it goes, since
// groups are found after it, and an analyst can clear one at any time. So its counts are corrected when they are read.

import { LRUCache } from "lru-cache";
import type { Graph } from "#graph/connection/graph.ts";
import type { Telling } from "#graph/queries/coordination.ts";
import { readSuspectTellings, sampleCoordinatedShares } from "#graph/queries/coordination.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readWorkspaceProperty } from "#graph/workspaces.ts";
import { createCopyTest } from "#ml/describe/sources.ts";
import { hashText } from "#ml/random.ts";
import { findOriginalAuthor, findSource } from "#schema/credits.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { hasGroups, SUSPECT_SHARE } from "./evidence.ts";
import { readCoordinatedAccounts } from "./groups.ts";

/** Gives the independent sources of each event or story. It gives nothing where the workspace has no uncleared group. */
export async function readSourceCounts(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, number>> {
  if (!(await hasGroups(graph, scope))) return new Map();
  const rows = await withGroupsAsSources(graph, scope, [...(await readEvents(graph, scope, ids)).values()]);
  return new Map(rows.map(({ id, sourceCount }) => [id, sourceCount]));
}

/** An event with more messages and more sources than these is read only if a sample of it is suspect. */
const LARGE = { messageCount: 1000, sourceCount: 20 };

const knownCounts = new LRUCache<string, number>({ max: 20_000, ttl: 600_000 });

/** Gives stored rows with their `sourceCount` corrected. */
export async function withGroupsAsSources(
  graph: Graph,
  scope: Scope,
  rows: readonly EventRow[],
): Promise<EventRow[]> {
  if (rows.length === 0 || !(await hasGroups(graph, scope))) return [...rows];
  const revision = await readWorkspaceProperty<string>(graph, scope.workspace, "tieRevision");
  const toKey = ({ id, messageCount, sourceCount, lastMessageAt }: EventRow): string =>
    [revision, scope.runId, scope.asOf, id, messageCount, sourceCount, lastMessageAt].join();
  const counts = new Map(rows.map((row) => [row.id, knownCounts.get(toKey(row))]));
  const unknown = rows.filter(({ id, sourceCount }) => sourceCount > 1 && counts.get(id) === undefined);
  const largeIds = unknown.flatMap(({ id, messageCount, sourceCount }) =>
    messageCount > LARGE.messageCount && sourceCount > LARGE.sourceCount ? id : [],
  );
  const shares = largeIds.length > 0 ? await sampleCoordinatedShares(graph, scope, largeIds) : undefined;
  const ids = unknown.flatMap(({ id }) => ((shares?.get(id) ?? 1) >= SUSPECT_SHARE ? id : []));
  const tellings = ids.length > 0 ? await readSuspectTellings(graph, scope, ids) : undefined;
  const sources = new Map(Array.from(tellings ?? [], ([id, own]) => [id, listSources(own)]));
  const groupOf = await readCoordinatedAccounts(graph, scope, [...sources.values()].flat());
  for (const row of unknown) {
    const count = recount(row.sourceCount, sources.get(row.id) ?? [], groupOf);
    knownCounts.set(toKey(row), count);
    counts.set(row.id, count);
  }
  return rows.map((row) => ({ ...row, sourceCount: counts.get(row.id) ?? row.sourceCount }));
}

/** Finds the sources as the run did. */
export function listSources(tellings: Telling[]): string[] {
  const isCopy = createCopyTest();
  const sources = new Set<string>();
  for (const { foldKey, words, ...message } of tellings) {
    if (
      findSource(message) === null ||
      isCopy(Array.from(new Set(words), (word) => ({ key: hashText(word) })))
    )
      continue;
    sources.add(toAccountKey(findOriginalAuthor({ ...message, repostOfId: message.repostOf }) ?? foldKey));
  }
  return [...sources];
}

/** The run's count of a large event is an estimate, so the sources outside groups are scaled to it. */
export function recount(stored: number, sources: string[], groupOf: Map<string, string>): number {
  const groups = sources.flatMap((source) => groupOf.get(source) ?? []);
  const groupCount = new Set(groups).size;
  if (groupCount === groups.length) return stored;
  return Math.min(stored, groupCount + Math.round(stored * (1 - groups.length / sources.length)));
}
