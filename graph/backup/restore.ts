// Replaces the whole store by a dump. The Format node is marked meanwhile, so that half a restore is never opened.

import { group } from "d3-array";
import { deleteInBatches } from "#graph/connection/bulk.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { applyMigrations } from "#graph/migrations/migrate.ts";
import { hasRealMessages } from "#graph/workspaces.ts";
import type { Instant } from "#schema/message.ts";
import type { DumpedEdge, DumpedNode, Piece } from "./dump.ts";

const DELETE_SOME_EDGES = "MATCH ()-[edge]->() WITH edge LIMIT 20000 DELETE edge RETURN count(*) AS deleted";
const FORMAT = "MATCH (f:Format {name: 'groundswell'})";
/**
 * A restored store has both the backup's nodes of these labels and those of the store that it replaced. Of two copies
 * the one that was changed later stays, so no old password or role comes back.
 */
const LASTING_LABELS = "Revocation|FormerErasures|FormerRights|Person|AuditEntry";

/** Replaces what is stored by a dump of format `version`. From now until `endRestore`, nothing else opens the store. */
export async function loadStore(
  graph: Graph,
  { version, madeAt }: { version: number; madeAt: Instant },
  pieces: AsyncIterable<Piece>,
): Promise<void> {
  graph.checkRoom();
  await graph.write(`${FORMAT} SET f.isRestoring = true, f.backupMadeAt = $madeAt`, { madeAt });
  // The edges go first, since those of one busy node would not fit in a transaction.
  while ((await graph.write<{ deleted: number }>(DELETE_SOME_EDGES))[0].deleted > 0);
  await deleteInBatches(graph, `MATCH (node) WHERE NOT node:Format|Carried|${LASTING_LABELS}`, {});
  const newIds: number[] = [];
  for await (const piece of pieces) {
    graph.checkRoom();
    if ("nodes" in piece) await createNodes(graph, piece.nodes, newIds);
    else await createEdges(graph, piece.edges, newIds);
  }
  // A feed's numbers will be used again. With a new id, it refuses the cursors from before the restore.
  await graph.write("MATCH (feed:ChangeFeed) SET feed.id = randomUUID()");
  await graph.write(`${FORMAT} SET f.version = $version, f.changedAt = timestamp()`, { version });
  await applyMigrations(graph, version);
  await graph.write(
    `MATCH (n:${LASTING_LABELS}) WITH n ORDER BY n.changedAt DESC
     WITH n.id AS id, labels(n) AS labels, collect(n) AS copies UNWIND tail(copies) AS copy DELETE copy`,
  );
}

export async function isRestoring({ read }: Statements): Promise<boolean> {
  return (await read(`${FORMAT} WHERE f.isRestoring RETURN 1`)).length > 0;
}

export async function endRestore({ write }: Statements): Promise<void> {
  await write(`${FORMAT} REMOVE f.isRestoring, f.backupMadeAt`);
}

async function createNodes(graph: Graph, nodes: DumpedNode[], newIds: number[]): Promise<void> {
  for (const [labels, rows] of group(nodes, ([, labels]) => labels.map(quoteName).join(":"))) {
    const [{ ids }] = await graph.write<{ ids: [number, number][] }>(
      `UNWIND $rows AS row CREATE (n:${labels}) SET n = row[2] RETURN collect([row[0], id(n)]) AS ids`,
      { rows },
    );
    for (const [former, id] of ids) newIds[former] = id;
  }
}

/** An edge may lack a node, if a run that was not wanted was being deleted during the dump. */
async function createEdges(graph: Graph, edges: DumpedEdge[], newIds: number[]): Promise<void> {
  const whole = edges.filter(([from, , to]) => from in newIds && to in newIds);
  for (const [type, own] of group(whole, ([, type]) => quoteName(type))) {
    await graph.write(
      `UNWIND $rows AS row MATCH (from) WHERE id(from) = row[0] MATCH (to) WHERE id(to) = row[1]
       CREATE (from)-[edge:${type}]->(to) SET edge = row[2]`,
      { rows: own.map(([from, , to, properties]) => [newIds[from], newIds[to], properties]) },
    );
  }
}

/** Quotes a label or an edge type. The check of the backup's file has let only letters and underscores through. */
function quoteName(name: string): string {
  return `\`${name}\``;
}

/** Whether a restore would lose anything but the sample. What an interrupted one left does not count. */
export async function holdsOwnData(graph: Statements): Promise<boolean> {
  const [{ isRestoring, hasSettings }] = await graph.read<Record<string, boolean>>(
    `RETURN EXISTS { (:Format {isRestoring: true}) } AS isRestoring,
       EXISTS { (:Model|Source|Watchlist) } OR EXISTS { (:Credential {kind: 'token'}) } AS hasSettings`,
  );
  return !isRestoring && (hasSettings || (await hasRealMessages(graph)));
}
