// Workspaces as users see them, with the times, languages and origins of their messages.

import { basename } from "node:path";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readImports } from "#graph/imports/records.ts";
import type { StoredRights } from "#graph/workspaces.ts";
import { parseRights, RIGHTS } from "#graph/workspaces.ts";
import { idOfOrigin } from "#schema/import.ts";
import type { Instant } from "#schema/message.ts";
import type { Rights } from "#schema/rights.ts";
import type { Granularity } from "#schema/run.ts";
import { CLOCK_TIMES, findSpan } from "#schema/time.ts";
import type { Scope } from "./scope.ts";
import { ALL_MESSAGES } from "./scope.ts";

export interface WorkspaceRow extends Rights {
  name: string;
  granularity: Granularity;
  isSample: boolean;
  runId: string | null;
}

type StoredRow = Omit<WorkspaceRow, "members"> & StoredRights;

/** Projects `workspace` to a StoredRow. */
const WORKSPACE_ROW = `workspace {
  .name, .granularity, isSample: coalesce(workspace.sample, false), runId: head([(workspace)-[:ACTIVE_RUN]->(run) | run.id]),
  ${RIGHTS}
}`;

export async function readWorkspace(graph: Graph, name: string): Promise<WorkspaceRow | undefined> {
  const [found] = await graph.read<{ row: StoredRow }>(
    `MATCH (workspace:Workspace {name: $name}) RETURN ${WORKSPACE_ROW} AS row`,
    { name },
  );
  return found && parseRights(found.row);
}

/** The times of a workspace's first and last messages, but for strays. Null if it has none. It reads the index alone. */
export async function readWorkspaceSpan(
  graph: Statements,
  { workspace, asOf }: Pick<Scope, "workspace" | "asOf">,
): Promise<{ start: Instant; end: Instant } | null> {
  const collect = (order: "ASC" | "DESC"): string => `COLLECT {
    ${ALL_MESSAGES}
    RETURN message.createdAt ORDER BY message.workspace ${order}, message.createdAt ${order} LIMIT ${2 * CLOCK_TIMES}
  }`;
  const [{ earliest, latest }] = await graph.read<Record<"earliest" | "latest", Instant[]>>(
    `RETURN ${collect("ASC")} AS earliest, ${collect("DESC")} AS latest`,
    { workspace, asOf },
  );
  latest.reverse();
  // The times in between make no difference.
  const times = [...earliest.filter((time) => time < latest[0]), ...latest];
  return times.length === 0 ? null : findSpan(times, Date.now());
}

/** Gives all workspaces, by name. */
export async function readWorkspaces(graph: Graph): Promise<WorkspaceRow[]> {
  const found = await graph.read<{ row: StoredRow }>(
    `MATCH (workspace:Workspace) RETURN ${WORKSPACE_ROW} AS row ORDER BY workspace.name`,
  );
  return found.map(({ row }) => parseRights(row));
}

/** A workspace's languages, commonest first. */
export function readLanguages(
  graph: Graph,
  scope: Scope,
): Promise<{ language: string; messageCount: number }[]> {
  return graph.read(
    `${ALL_MESSAGES}
     RETURN message.language AS language, count(*) AS messageCount ORDER BY messageCount DESC, language`,
    { ...scope },
  );
}

interface OriginCount {
  kind: "platform" | "import" | "source";
  id: string;
  name: string;
  messageCount: number;
}

/** The platforms, imports and live sources that a workspace's messages came from, largest first. */
export async function readOrigins(graph: Graph, scope: Scope): Promise<OriginCount[]> {
  const [counts, sources] = await Promise.all([
    graph.read<{ origin: string; messageCount: number }>(
      `${ALL_MESSAGES}
       WITH [message.origin, 'platform/' + message.platform] AS origins, count(*) AS count
       UNWIND origins AS origin WITH * WHERE origin IS NOT NULL
       RETURN origin, sum(count) AS messageCount ORDER BY messageCount DESC, origin`,
      { ...scope },
    ),
    graph.read<{ id: string; name: string }>(
      "MATCH (source:Source) WHERE source.key STARTS WITH $workspace + '/' RETURN source.id AS id, source.name AS name",
      { ...scope },
    ),
  ]);
  const imports = await readImports(
    graph,
    scope,
    counts.flatMap(({ origin }) => idOfOrigin(origin, "import") ?? []),
  );
  return counts.map(({ origin, messageCount }) => {
    const [kind, id] = origin.split(/\/(.*)/s) as [OriginCount["kind"], string];
    const files = imports.get(id)?.inputs.map(({ name }) => basename(name));
    const name = files?.join(", ") ?? sources.find((source) => source.id === id)?.name ?? id;
    return { kind, id, name, messageCount };
  });
}
