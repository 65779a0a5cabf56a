// The network that users explore. Its nodes are events and hubs (accounts, hashtags, names and places), and two nodes
// are neighbours if they share messages.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import type { Neighbour, NetworkNode, NodeKind } from "#schema/network.ts";
import { LARGE_STORY } from "./events.ts";
import type { MessageFilter, MessageRow } from "./messages.ts";
import { passesFilter, readMessagePage } from "./messages.ts";
import type { Listing } from "./paging.ts";
import { countRows } from "./paging.ts";
import type { Scope } from "./scope.ts";
import { IS_UNDISMISSED, MEMBERS, matchSuccessor, matchVersion, readById, visible } from "./scope.ts";
import { respell } from "./spellings.ts";

interface Neighbours {
  totalCount: number;
  nodes: Neighbour[];
}

export const REFERS_TO = "REPOST_OF|REPLY_TO|QUOTES";

/** Either of two accounts mentions, reposts, answers or quotes the other. UNION counts a message once. */
const EXCHANGES = `
  MATCH (subject:User {key: $workspace + '/' + $id})
  CALL (subject) {
    MATCH (subject)<-[:POSTED_BY]-(message)-[:MENTIONS]->(other) RETURN message, other
    UNION MATCH (subject)<-[:MENTIONS]-(message)-[:POSTED_BY]->(other) RETURN message, other
    UNION MATCH (subject)<-[:POSTED_BY]-(message)-[:${REFERS_TO}]->()-[:POSTED_BY]->(other) RETURN message, other
    UNION MATCH (subject)<-[:POSTED_BY]-()<-[:${REFERS_TO}]-(message)-[:POSTED_BY]->(other) RETURN message, other
  }
  WITH * WHERE message.createdAt <= $asOf`;

/** A node's neighbours of one kind: how many there are, and the `limit` that share the most messages with it. */
export async function readNeighbours(
  graph: Graph,
  scope: Scope,
  subject: NetworkNode,
  kind: NodeKind,
  limit: number,
): Promise<Neighbours> {
  const [neighbours] = await graph.read<Neighbours>(
    `${kind === "event" ? matchEventsAround(subject.kind) : matchHubsAround(subject.kind, kind)}
     WITH * ORDER BY messageCount DESC, id
     WITH collect({kind: $kind, id: id, name: name, verdict: verdict, messageCount: messageCount}) AS nodes
     RETURN size(nodes) AS totalCount, nodes[..$limit] AS nodes`,
    { ...scope, id: subject.id, kind, limit },
  );
  return { ...neighbours, nodes: await respell(graph, scope, neighbours.nodes) };
}

function matchHubsAround(from: NodeKind, to: keyof typeof HUBS): string {
  return `${matchTies(from, to)}
    WITH subject, other, count(*) AS messageCount WHERE other <> subject
    WITH ${hubId("other")} AS id, other.name AS name, null AS verdict, messageCount`;
}

/** Binds `other` once for each message that ties it to `subject`. The count is the same from either end. */
function matchTies(from: NodeKind, to: keyof typeof HUBS): string {
  if (from === "account" && to === "account") return EXCHANGES;
  // An account belongs to where it posts from; everything else, to the places that its messages name.
  if (from === "place" && to === "account")
    return `${matchNodeMessages(from, "SENT_FROM")} MATCH (message)-[:POSTED_BY]->(other)`;
  const edge = from === "account" && to === "place" ? "SENT_FROM" : HUBS[to].edge;
  return `${matchNodeMessages(from)} MATCH (message)-[:${edge}]->(other)`;
}

/**
 * Binds the events that share messages with the subject. An event shares them only with its own stories or parent.
 * Small stories are left out, and so are all stories around a hub, since they would repeat their events.
 */
function matchEventsAround(from: NodeKind): string {
  return `${matchNodeMessages(from)}
    MATCH (message)-[partOf:PART_OF WHERE partOf.run = $runId AND ${visible("partOf")}]->()-[:OF]->(holder)
    ${from === "event" ? "" : "WHERE partOf.substory IS NULL"}
    WITH subject, holder, count(*) AS shared
    CALL (holder) { ${matchSuccessor("holder")} RETURN successor }
    WITH subject, successor, sum(shared) AS messageCount WHERE successor <> subject
    ${matchVersion("successor")}
    WITH successor.id AS id, version.title AS name, version.verdict AS verdict, messageCount
    WHERE ${IS_UNDISMISSED} AND (version.parentId IS NULL OR version.messageCount >= ${LARGE_STORY})`;
}

/** Gives the account, hashtag, entity or place with the first of these ids that exists. */
export async function readHub(
  graph: Graph,
  scope: Scope,
  kind: HubKind,
  ids: string[],
): Promise<NetworkNode | undefined> {
  const found = await graph.read<NetworkNode>(
    `UNWIND $ids AS id MATCH (hub:${HUBS[kind].label} {key: $workspace + '/' + id}) WHERE ${isKnown("hub")}
     RETURN $kind AS kind, ${hubId("hub")} AS id, hub.name AS name LIMIT 1`,
    { ...scope, kind, ids },
  );
  return (await respell(graph, scope, found))[0];
}

/**
 * Names and places match anywhere, as "Brown" should find "Michael Brown". Accounts and hashtags match at their start,
 * which can use the index.
 */
const MATCHES: Record<HubKind, string> = {
  account: "hub.key STARTS WITH $workspace + '/' + part",
  hashtag: "hub.key STARTS WITH $workspace + '/' + part",
  entity: `hub.key STARTS WITH $workspace + '/' AND (${hubId("hub")} CONTAINS part OR toLower(hub.name) CONTAINS part)`,
  place: "hub.key STARTS WITH $workspace + '/' AND toLower(hub.name) CONTAINS part",
};

/**
 * Finds the hubs of one kind by a part of their name, which `ids` gives in several spellings. Exact matches come
 * first, and then the hubs with the most messages.
 */
export async function searchHubs(
  graph: Graph,
  scope: Scope,
  kind: HubKind,
  ids: string[],
  limit: number,
): Promise<NetworkNode[]> {
  const found = await graph.read<NetworkNode>(
    `UNWIND $ids AS part MATCH (hub:${HUBS[kind].label}) WHERE ${MATCHES[kind]}
     WITH DISTINCT hub WITH hub, ${hubId("hub")} AS id WHERE ${isKnown("hub")}
     RETURN $kind AS kind, id, coalesce(hub.fullName, hub.name) AS name
     ORDER BY id IN $ids DESC, COUNT { (hub)<--() } DESC, id LIMIT $limit`,
    { ...scope, kind, ids: [...new Set(ids)], limit },
  );
  return respell(graph, scope, found);
}

/** Keeps the `message`s that are in the event or story `$eventId`, or in one that merged into it. */
const IN_EVENT: string = `
  MATCH (message)-[held:PART_OF WHERE ${visible("held")}]->()-[:OF]->(holder) WHERE holder IN holders`;

const HOLDERS: string = `WITH COLLECT {
  MATCH (:Event {key: $runId + '/' + $eventId})<-[merge:MERGED_INTO WHERE ${visible("merge")}]-*(holder:Event) RETURN holder
} AS holders`;

interface Selection {
  filter: MessageFilter;
  /** Keeps only the messages of this event or story. */
  eventId: string | null;
}

export function listNodeMessages(
  graph: Graph,
  scope: Scope,
  { kind, id }: NetworkNode,
  selection: Selection,
): Listing<MessageRow> {
  return listMatchedMessages(graph, matchNodeMessages(kind), { ...scope, id }, selection);
}

/** Lists by time each `message` that `match` binds and the selection keeps. */
export function listMatchedMessages(
  graph: Graph,
  match: string,
  parameters: Parameters,
  { filter, eventId }: Selection,
): Listing<MessageRow> {
  const all = `CALL () { ${match} RETURN message }`;
  const kept = `${eventId === null ? all : `${HOLDERS} ${all} ${IN_EVENT}`} WITH message WHERE ${passesFilter(filter)}`;
  return {
    count: () => countRows(graph, kept, { ...parameters, filter, eventId }),
    page: (request) => readMessagePage(graph, kept, { ...parameters, filter, eventId }, request),
  };
}

export function countNodeMessages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  kind: NodeKind,
): Promise<Map<string, number>> {
  return readById(
    graph,
    `UNWIND $ids AS id CALL (id) { ${matchNodeMessages(kind, undefined, "id")} RETURN count(*) AS value } RETURN id, value`,
    { ...scope, ids },
  );
}

/** The nodes that belong to the workspace, and not to a run. */
type HubKind = Exclude<NodeKind, "event">;

const HUBS: Record<HubKind, { label: string; edge: string }> = {
  account: { label: "User", edge: "POSTED_BY" },
  hashtag: { label: "Hashtag", edge: "TAGGED" },
  entity: { label: "Entity", edge: "NAMES" },
  place: { label: "Place", edge: "NAMES_PLACE" },
};

/** The id of a hub, which is its key without the workspace. */
function hubId(hub: string): string {
  return `substring(${hub}.key, size($workspace) + 1)`;
}

/** Binds `subject` to the node with `$id`, and each `message` that belongs to it by then. */
function matchNodeMessages(kind: NodeKind, edge?: string, id: string = "$id"): string {
  if (kind === "event")
    return `MATCH (event:Event {key: $runId + '/' + ${id}}) ${MEMBERS} WITH event AS subject, message`;
  return `
    MATCH (subject:${HUBS[kind].label} {key: $workspace + '/' + ${id}})<-[:${edge ?? HUBS[kind].edge}]-(message:Message)
    WHERE message.createdAt <= $asOf`;
}

/** The condition under which some message had brought `hub` by `$asOf`. */
function isKnown(hub: string): string {
  return `EXISTS { (${hub})<--(message:Message) WHERE message.createdAt <= $asOf }`;
}
