// The record of who did what. An entry holds the name of an action, ids that Groundswell made, and settings. It holds
// nothing of a message, an account or a note, so no deletion or erasure has to reach into it.

import type { Instant } from "#schema/message.ts";
import type { Actor } from "#schema/rights.ts";
import type { Statements } from "./connection/graph.ts";
import type { Listing } from "./queries/paging.ts";
import { listRows } from "./queries/paging.ts";
import type { BatchQuery } from "./queries/scope.ts";
import { readById } from "./queries/scope.ts";

export interface Action {
  /** The name of a mutation, or `export`. */
  action: string;
  /** Null for what concerns the whole installation. */
  workspace: string | null;
  /** What was made or changed, such as a correction, an import or a token. */
  subjectId?: string | null;
  /** Settings, such as `role: viewer`. */
  details?: Record<string, string | number | boolean | null>;
}

export interface AuditEntry extends Required<Action> {
  id: string;
  at: Instant;
  actor: Actor;
}

export async function recordAction(
  { write }: Statements,
  { id, name }: Actor,
  { action, workspace, subjectId = null, details = {} }: Action,
): Promise<void> {
  await write(
    `OPTIONAL MATCH (w:Workspace {name: $workspace})
     CREATE (:AuditEntry {
       id: randomUUID(), at: timestamp(), actorId: $id, actorName: $name, action: $action, subjectId: $subjectId,
       details: $details, workspace: $workspace, workspaceCreatedAt: CASE WHEN w IS NOT NULL THEN coalesce(w.createdAt, 0) END
     })`,
    { id, name, action, workspace, subjectId, details: JSON.stringify(details) },
  );
}

/** Tells who was the first to do `action` to each of these subjects. */
export const readActors: BatchQuery<Actor, string> = (graph, _scope, ids, action) =>
  readById(
    graph,
    `UNWIND $ids AS id MATCH (entry:AuditEntry {subjectId: id, action: $action}) WITH * ORDER BY entry.at
     RETURN id, head(collect(${ACTOR})) AS value`,
    { ids, action },
  );

const ACTOR = "{id: entry.actorId, name: entry.actorName}";

interface AuditFilter {
  /** Its entries leave out those of an earlier workspace of the same name. */
  workspace?: { name: string; createdAt: Instant };
  actorId?: string | null;
  actions?: string[] | null;
}

export function listAuditEntries(
  graph: Statements,
  { workspace, actorId = null, actions = null }: AuditFilter,
): Listing<AuditEntry> {
  return listRows(graph, {
    match: `MATCH (entry:AuditEntry ${workspace ? "{workspace: $name, workspaceCreatedAt: $createdAt}" : ""})
      WHERE entry.at > 0 AND entry.actorId = coalesce($actorId, entry.actorId)
        AND ($actions IS NULL OR entry.action IN $actions)`,
    parameters: { name: workspace?.name, createdAt: workspace?.createdAt, actorId, actions },
    order: ["entry.at", "entry.id"],
    select: `entry {
      .id, .at, .action, .workspace, .subjectId, .details, actor: ${ACTOR}
    }`,
    parse: (stored: Omit<AuditEntry, "details"> & { details: string }): AuditEntry => ({
      ...stored,
      details: JSON.parse(stored.details),
    }),
  });
}
