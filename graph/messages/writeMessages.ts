import type { Graph, Statements } from "#graph/connection/graph.ts";
import { countRetweets } from "#graph/places/countRetweets.ts";
import { locateUsers } from "#graph/places/locateUsers.ts";
import { writePlaces } from "#graph/places/writePlaces.ts";
import { type ImportTarget, lockForImport } from "#graph/workspaces/lockForImport.ts";
import { HUB_EDGES, type HubEdge, type ImportedMessage } from "./hubEdges.ts";
import { toStoredMessage } from "./storedMessage.ts";

/** An edge from a message to the one that `field` names. */
export interface Reference {
  type: string;
  field: "repostOf" | "replyTo";
}

export const REFERENCES: Reference[] = [
  { type: "REPOST_OF", field: "repostOf" },
  { type: "REPLY_TO", field: "replyTo" },
];

/** Adds a batch in one transaction, and counts the messages that were new. The first with an id stays as it is. */
export function writeMessages(
  graph: Graph,
  target: ImportTarget,
  batch: readonly ImportedMessage[],
): Promise<number> {
  const { workspace } = target;
  return graph.transaction(async (transaction) => {
    const lastSeq = await lockForImport(transaction, target);
    const added = await withoutKnown(transaction, workspace, batch);
    if (added.length === 0) return 0;
    await createNodes(transaction, workspace, added, lastSeq);
    await writePlaces(transaction, workspace, added);
    for (const edge of HUB_EDGES) await linkToHubs(transaction, workspace, added, edge);
    for (const reference of REFERENCES) await linkToOriginals(transaction, workspace, added, reference);
    await locateUsers(transaction, workspace, added);
    await countRetweets(transaction, workspace, added, lastSeq);
    return added.length;
  });
}

async function withoutKnown(
  { read }: Statements,
  workspace: string,
  batch: readonly ImportedMessage[],
): Promise<ImportedMessage[]> {
  const stored = await read<{ id: string }>(
    "UNWIND $ids AS id MATCH (:Message {key: $workspace + '/' + id}) RETURN id",
    { workspace, ids: batch.map(({ message }) => message.id) },
  );
  const known = new Set(stored.map(({ id }) => id));
  return batch.filter(({ message }) => !known.has(message.id) && known.add(message.id));
}

/** An original that was awaited takes over its placeholder, and with it the edges of those that came first. */
async function createNodes(
  { write }: Statements,
  workspace: string,
  added: ImportedMessage[],
  lastSeq: number,
): Promise<void> {
  const rows = added
    .map((imported, index) => ({ ...toStoredMessage(workspace, imported), seq: lastSeq + index + 1 }))
    .sort(byKey);
  await write(
    `UNWIND $rows AS row
     OPTIONAL MATCH (awaited:Awaited {key: row.key})
     FOREACH (_ IN CASE WHEN awaited IS NULL THEN [1] END | CREATE (m:Message) SET m = row)
     SET awaited:Message, awaited = row REMOVE awaited:Awaited`,
    { rows },
  );
  await write("MATCH (w:Workspace {name: $workspace}) SET w.lastSeq = $lastSeq", {
    workspace,
    lastSeq: lastSeq + rows.length,
  });
}

async function linkToHubs(
  { write }: Statements,
  workspace: string,
  added: ImportedMessage[],
  { type, hubLabel, hubsOf }: HubEdge,
): Promise<void> {
  const hubs = new Map<string, { key: string; name: string; ids: string[] }>();
  for (const imported of added) {
    for (const { key, form } of hubsOf(imported)) {
      const hub = hubs.get(key) ?? { key, name: form, ids: [] };
      hub.ids.push(imported.message.id);
      hubs.set(key, hub);
    }
  }
  if (hubs.size === 0) return;
  await write(
    `UNWIND $hubs AS row
     MERGE (hub:${hubLabel} {key: $workspace + '/' + row.key}) ON CREATE SET hub.workspace = $workspace, hub.name = row.name
     WITH hub, row UNWIND row.ids AS id
     MATCH (m:Message {key: $workspace + '/' + id})
     CREATE (m)-[:${type}]->(hub)`,
    { workspace, hubs: [...hubs.values()].sort(byKey) },
  );
}

async function linkToOriginals(
  { write }: Statements,
  workspace: string,
  added: ImportedMessage[],
  { type, field }: Reference,
): Promise<void> {
  const rows = added.flatMap(({ message: { id, [field]: original } }) =>
    original === undefined || original === id ? [] : [{ id, key: `${workspace}/${original}` }],
  );
  if (rows.length === 0) return;
  await write(
    `UNWIND $rows AS row
     MATCH (m:Message {key: $workspace + '/' + row.id})
     OPTIONAL MATCH (original:Message {key: row.key})
     FOREACH (_ IN CASE WHEN original IS NOT NULL THEN [1] END | CREATE (m)-[:${type}]->(original))
     WITH m, row WHERE original IS NULL
     MERGE (awaited:Awaited {key: row.key})
     CREATE (m)-[:${type}]->(awaited)`,
    { workspace, rows: rows.sort(byKey) },
  );
}

/** Sorted keys touch neighbouring pages of an index, and take locks in one order. */
function byKey(a: { key: string }, b: { key: string }): number {
  return a.key < b.key ? -1 : Number(a.key > b.key);
}
