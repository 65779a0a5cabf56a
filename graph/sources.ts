// Live sources: first what users do with them, and then what the one process that holds a source's lease reads and
// records. A source's settings may hold a secret, which only that process is given.

import { randomUUID } from "node:crypto";
import { fileURLToPath } from "node:url";
import { maskSourceUrl } from "#schema/maskUrl.ts";
import type { Instant } from "#schema/message.ts";
import type { Gap, Source, SourceCounts, SourceHealth, SourceSettings } from "#schema/source.ts";
import { SOURCE_COUNTS } from "#schema/source.ts";
import type { Statements } from "./connection/graph.ts";
import type { Lease } from "./leases.ts";
import { isFree, LeaseLost, lockNode, revoke, takeLease, writeLeased } from "./leases.ts";

const NO_COUNTS: Record<string, number> = Object.fromEntries(SOURCE_COUNTS.map((count) => [count, 0]));

interface NewSource {
  workspace: string;
  name: string;
  settings: SourceSettings;
  /** Whether the private addresses that the operator allows are closed to it. */
  isPublicOnly: boolean;
}

/**
 * Creates a source. Resolves to false if the name is taken by one with other settings. Repeating it changes nothing.
 */
export async function createSource(
  { write }: Statements,
  { workspace, name, settings, isPublicOnly }: NewSource,
): Promise<boolean> {
  const [{ isSame }] = await write<{ isSame: boolean }>(
    `MERGE (s:Source {key: $workspace + '/' + $name})
     ON CREATE SET s += $fresh, s.workspace = $workspace, s.name = $name, s.settings = $settings
     RETURN s.settings = $settings AS isSame`,
    {
      workspace,
      name,
      settings: JSON.stringify(settings),
      fresh: {
        id: randomUUID(),
        createdAt: Date.now(),
        isPublicOnly,
        isPaused: false,
        health: "waiting",
        leasedUntil: 0,
        ...NO_COUNTS,
      },
    },
  );
  return isSame;
}

/** A workspace's sources, oldest first, without their secrets. */
export async function readSources({ read }: Statements, workspace: string): Promise<Source[]> {
  const rows = await read<{ source: Source; settings: string }>(
    `MATCH (s:Source) WHERE s.key STARTS WITH $workspace + '/'
     WITH s, datetime.realtime().epochMillis AS now ORDER BY s.createdAt, s.name
     RETURN s.settings AS settings, s {
       .id, .workspace, .name, .createdAt, .problem, .readThrough, .lastRejection,
       health: CASE WHEN s.isPaused THEN 'paused' WHEN ${isFree("s")} THEN 'waiting' ELSE s.health END,
       retryAt: CASE WHEN s.retryAt > now AND NOT s.isPaused THEN s.retryAt END,
       lagSeconds: CASE WHEN s.readThrough > now THEN 0 ELSE (now - s.readThrough) / 1000.0 END,
       counts: s {${SOURCE_COUNTS.map((count) => `.${count}`).join(", ")}},
       gaps: COLLECT { MATCH (gap:Gap)-[:GAP_IN]->(s) RETURN gap {.from, .to, .reason} ORDER BY gap.to }
     } AS source`,
    { workspace },
  );
  return rows.map(({ source, settings }) => {
    const { token, url, ...open }: SourceSettings = JSON.parse(settings);
    const path = url.startsWith("file:") ? fileURLToPath(url) : null;
    return {
      ...open,
      ...source,
      url: path ? "file:///***" : maskSourceUrl(url),
      path,
      hasToken: token !== null,
    };
  });
}

/**
 * Pauses or resumes a source. Either ends its runner's lease, so a paused source stores nothing more, and a resumed
 * one tries again at once, unless its service has asked it to wait. Resuming a source that works changes nothing.
 */
export async function setPaused(
  { write }: Statements,
  workspace: string,
  name: string,
  isPaused: boolean,
): Promise<void> {
  await write(
    `${lockNode("source")}
     WITH source AS s WHERE $isPaused OR s.isPaused OR s.health IN ['retrying', 'failing']
     SET s.isPaused = $isPaused, ${revoke("s")}
     WITH s WHERE s.health <> 'rate_limited'
     SET s.health = 'waiting', s.problem = null, s.retryAt = null`,
    { id: `${workspace}/${name}`, isPaused },
  );
}

/**
 * Has a workspace's sources start again as if they had just been added, since what their counts and cursors stand for
 * is gone. Their runners lose their leases, so that none stores its old cursor again.
 */
export async function restartSources({ write }: Statements, workspace: string): Promise<void> {
  await write(
    `MATCH (s:Source) WHERE s.key STARTS WITH $workspace + '/'
     SET ${revoke("s")}, s += $zeros, s.restartedAt = $now, s.cursor = null, s.readThrough = null, s.lastRejection = null
     WITH s MATCH (part)-[:GAP_IN|LISTED_BY]->(s) DETACH DELETE part`,
    { workspace, zeros: NO_COUNTS, now: Date.now() },
  );
}

/** Deletes one source, or all of a workspace's, with their tokens, gaps and lists of rows. Their messages stay. */
export async function deleteSources({ write }: Statements, workspace: string, name?: string): Promise<void> {
  await write(
    `MATCH (s:Source) WHERE s.key STARTS WITH $workspace + '/' AND s.name = coalesce($name, s.name)
     SET s.leasedUntil = 0
     WITH s OPTIONAL MATCH (part)-[:GAP_IN|LISTED_BY]->(s) DETACH DELETE part, s`,
    { workspace, name: name ?? null },
  );
}

/** A source as its runner needs it, secrets included. */
export interface HeldSource extends Omit<NewSource, "name"> {
  id: string;
  cursor: unknown;
  addedAt: Instant;
  readThrough: Instant;
  retryAt: Instant | null;
}

/** Gives the keys of the sources that should run and that nobody runs, in one workspace or in all. */
export async function readFreeSources({ read }: Statements, workspace?: string): Promise<string[]> {
  const rows = await read<{ key: string }>(
    `MATCH (s:Source) WHERE s.workspace = coalesce($workspace, s.workspace) AND NOT s.isPaused AND ${isFree("s")}
     RETURN s.key AS key`,
    { workspace: workspace ?? null },
  );
  return rows.map(({ key }) => key);
}

/** Takes a source for this process, unless it is paused or another process has it. */
export function takeSource(graph: Statements, key: string): Promise<Lease | undefined> {
  return takeLease(graph, "source", key, "NOT source.isPaused");
}

export async function readHeldSource({ read }: Statements, lease: Lease): Promise<HeldSource> {
  const [row] = await read<HeldSource & { settings: string; cursor: string }>(
    `MATCH (s:Source {key: $id, holder: $holder})
     WITH s, coalesce(s.restartedAt, s.createdAt) AS addedAt
     RETURN s.id AS id, s.workspace AS workspace, s.settings AS settings, coalesce(s.cursor, 'null') AS cursor,
       addedAt, coalesce(s.readThrough, addedAt) AS readThrough, s.retryAt AS retryAt,
       coalesce(s.isPublicOnly, false) AS isPublicOnly`,
    { ...lease },
  );
  if (row === undefined) throw new LeaseLost(lease);
  return { ...row, settings: JSON.parse(row.settings), cursor: JSON.parse(row.cursor) };
}

const ADD_COUNTS: string = SOURCE_COUNTS.map(
  (name) => `s.${name} = s.${name} + coalesce($counts.${name}, 0)`,
).join(", ");

export interface SourceProgress {
  health: SourceHealth;
  problem: string | undefined;
  retryAt: Instant | undefined;
  /** These stay as they are where they are not given. */
  cursor?: unknown;
  readThrough?: Instant;
  lastRejection?: string;
  /** These are added. */
  counts?: Partial<SourceCounts>;
  gap?: Gap;
}

/**
 * Records how far a source has come. It throws unless the lease is still held, and so undoes the transaction that it
 * is part of.
 */
export async function recordProgress(
  statements: Statements,
  lease: Lease,
  { health, problem, retryAt, cursor, readThrough, lastRejection, counts = {}, gap }: SourceProgress,
): Promise<void> {
  const given = Object.entries({ cursor: JSON.stringify(cursor), readThrough, lastRejection });
  await writeLeased(
    statements,
    lease,
    `WITH source AS s
     SET s += $changed, ${ADD_COUNTS}
     FOREACH (row IN $gaps | CREATE (gap:Gap)-[:GAP_IN]->(s) SET gap = row)
     RETURN 1`,
    {
      changed: {
        health,
        problem: problem ?? null,
        retryAt: retryAt ?? null,
        ...Object.fromEntries(given.filter(([, value]) => value !== undefined)),
      },
      counts,
      gaps: gap ? [gap] : [],
    },
  );
}

/**
 * Adds to a source's counts what happened after its progress was recorded, as when the reposts of a deleted post
 * follow it.
 */
export async function addSourceCounts(
  { write }: Statements,
  workspace: string,
  id: string,
  counts: Partial<SourceCounts>,
): Promise<void> {
  await write(`MATCH (s:Source {workspace: $workspace, id: $id}) SET ${ADD_COUNTS}`, {
    workspace,
    id,
    counts,
  });
}
