// The edges of a message. They lead to hubs, which are the nodes that many messages share (accounts, hashtags, names,
// places and labels), and to the messages that it reposts, answers or quotes.

import { hash } from "node:crypto";
import { onlyIf } from "#graph/connection/cypher.ts";
import type { Statements } from "#graph/connection/graph.ts";
import type { AnalysedMessage, Feature } from "#schema/analysis.ts";
import type { Message } from "#schema/message.ts";
import type { Place } from "#schema/place.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { countRetweets, createPlaces, listDistinctPlaces, locateUsers } from "./places.ts";

interface ImportedMessage extends AnalysedMessage {
  /** A known event, or null for known chatter. */
  label?: string | null;
}

/** An edge from a message to a node that many messages share. */
interface HubEdge {
  type: string;
  hubLabel: string;
  listHubs(imported: ImportedMessage): Feature[];
}

export const HUB_EDGES: HubEdge[] = [
  { type: "POSTED_BY", hubLabel: "User", listHubs: ({ message }) => toAccountHubs(message.author) },
  { type: "MENTIONS", hubLabel: "User", listHubs: ({ analysis }) => analysis.mentions },
  { type: "TAGGED", hubLabel: "Hashtag", listHubs: ({ analysis }) => analysis.hashtags },
  { type: "NAMES", hubLabel: "Entity", listHubs: ({ analysis }) => analysis.entities },
  {
    type: "SENT_FROM",
    hubLabel: "Place",
    listHubs: ({ whereabouts }) => (whereabouts?.location ? [toPlaceHub(whereabouts.location.place)] : []),
  },
  {
    type: "NAMES_PLACE",
    hubLabel: "Place",
    listHubs: ({ whereabouts }) => whereabouts?.named.map(toPlaceHub) ?? [],
  },
  // A label is only ever an edge, and the Snapshot export follows none.
  { type: "LABELLED", hubLabel: "KnownEvent", listHubs: ({ label }) => toLabelHubs(label) },
];

/** An edge from a message to the one that `field` names. */
interface Reference {
  type: string;
  field: "repostOf" | "replyTo" | "quoteOf";
}

export const REFERENCES: Reference[] = [
  { type: "REPOST_OF", field: "repostOf" },
  { type: "REPLY_TO", field: "replyTo" },
  { type: "QUOTES", field: "quoteOf" },
];

/** A message that has just been stored. Finding its node by `nodeId` costs far less than by its key. */
interface Arrival extends ImportedMessage {
  nodeId: number;
}

/** Draws all the edges of messages that have just been stored. */
export async function linkMessages(
  transaction: Statements,
  workspace: string,
  messages: readonly Arrival[],
): Promise<void> {
  await createPlaces(transaction, workspace, listDistinctPlaces(messages));
  for (const edge of HUB_EDGES) await linkToHubs(transaction, workspace, messages, edge);
  for (const { type, field } of REFERENCES) {
    const links = messages.flatMap(({ message: { id, [field]: original } }) =>
      original ? { id, original } : [],
    );
    await linkToOriginals(transaction, workspace, type, links);
  }
  await locateUsers(transaction, workspace, messages);
}

/**
 * Draws edges to the messages that these refer to. An original that the workspace has not heard of becomes an Absent
 * node.
 */
export async function linkToOriginals(
  { write }: Statements,
  workspace: string,
  type: string,
  links: readonly { id: string; original: string }[],
): Promise<void> {
  const rows = links.flatMap((link) =>
    link.original === link.id ? [] : { ...link, key: `${workspace}/${link.original}` },
  );
  if (rows.length === 0) return;
  await write(
    `UNWIND $rows AS row
     MATCH (m:Message|Absent {key: $workspace + '/' + row.id})
     OPTIONAL MATCH (original:Message {key: row.key})
     ${onlyIf("original IS NOT NULL", `CREATE (m)-[:${type}]->(original)`)}
     WITH m, row WHERE original IS NULL
     MERGE (absent:Absent {key: row.key}) ON CREATE SET absent.id = row.original
     CREATE (m)-[:${type}]->(absent)`,
    { workspace, rows: rows.sort(byKey) },
  );
}

/** Points the replies that name their parent by its alias at the parent itself. */
export async function resolveAliases(
  { write }: Statements,
  workspace: string,
  messages: readonly Message[],
): Promise<void> {
  const replies = messages.flatMap(({ id, replyTo }) => (replyTo === undefined ? [] : { id, replyTo }));
  if (replies.length === 0) return;
  await write(
    `UNWIND $replies AS row
     MATCH (alias:Absent {key: $workspace + '/' + row.replyTo}) WHERE alias.standsFor IS NOT NULL
     MATCH (reply:Message {key: $workspace + '/' + row.id})-[edge:REPLY_TO]->() USING INDEX reply:Message(key)
     MATCH (parent:Message|Absent {key: $workspace + '/' + alias.standsFor})
     CREATE (reply)-[:REPLY_TO]->(parent) SET reply.replyTo = parent.id DELETE edge`,
    { workspace, replies },
  );
}

async function linkToHubs(
  { write }: Statements,
  workspace: string,
  messages: readonly Arrival[],
  { type, hubLabel, listHubs }: HubEdge,
): Promise<void> {
  const hubs = new Map<string, { key: string; name: string; nodeIds: number[] }>();
  for (const imported of messages) {
    for (const { key, form } of listHubs(imported)) {
      const hub = hubs.get(key) ?? { key, name: form, nodeIds: [] };
      hub.nodeIds.push(imported.nodeId);
      hubs.set(key, hub);
    }
  }
  if (hubs.size === 0) return;
  await write(
    `UNWIND $hubs AS row
     MERGE (hub:${hubLabel} {key: $workspace + '/' + row[0]}) ON CREATE SET hub.workspace = $workspace, hub.name = row[1]
     WITH hub, row UNWIND row[2] AS nodeId
     MATCH (m) WHERE id(m) = nodeId
     CREATE (m)-[:${type}]->(hub)`,
    { workspace, hubs: [...hubs.values()].sort(byKey).map(({ key, name, nodeIds }) => [key, name, nodeIds]) },
  );
}

const OWN_EDGES = [...HUB_EDGES, ...REFERENCES].map(({ type }) => type).join("|");

/** Makes messages Absent, and takes back all that storing them added. Their memberships are for each run to close. */
export async function unlinkMessages(
  transaction: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<void> {
  if (ids.length === 0) return;
  await countRetweets(transaction, workspace, ids, "leaving");
  const [{ hubIds }] = await transaction.write<{ hubIds: string[] }>(
    `UNWIND $ids AS id MATCH (m:Message {key: $workspace + '/' + id})
     SET m:Absent, m = m {.key, .id} REMOVE m:Message:Urgent
     WITH m MATCH (m)-[edge:${OWN_EDGES}]->(hub) DELETE edge
     WITH DISTINCT hub WHERE hub:User|Hashtag|Entity|KnownEvent
     RETURN collect(elementId(hub)) AS hubIds`,
    { workspace, ids },
  );
  await transaction.write(
    `UNWIND $hubIds AS id MATCH (hub) WHERE elementId(hub) = id
     CALL (hub) {
       MATCH (hub)-[home:LOCATED_IN]->(place)
       WHERE NOT EXISTS { (hub)<-[:POSTED_BY]-(m WHERE m.placeId = place.id AND m.placeSource = home.source) }
       DELETE home
     }
     WITH hub WHERE NOT EXISTS { (hub)<--() } DELETE hub`,
    { hubIds },
  );
}

/** An author is keyed as a mention is, so that the author "Ana" and "@ana" in a text are one user. */
function toAccountHubs(author: string | undefined): Feature[] {
  return author === undefined ? [] : [{ key: toAccountKey(author), form: author.replace(/^@/, "") }];
}

function toPlaceHub({ id, name }: Place): Feature {
  return { key: id, form: name };
}

/** Known chatter has the empty name. A label may be longer than an index can hold, so its key is a digest. */
function toLabelHubs(label: string | null | undefined): Feature[] {
  return label === undefined ? [] : [{ key: hash("sha1", label ?? ""), form: label ?? "" }];
}

/** Sorted keys touch neighbouring pages of an index, and take locks in one order. */
export function byKey(a: { key: string }, b: { key: string }): number {
  return a.key < b.key ? -1 : Number(a.key > b.key);
}
