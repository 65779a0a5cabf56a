import { MEMBERS, visible } from "#graph/queries/patterns.ts";
import type { NodeKind } from "#schema/network.ts";

/** The nodes that belong to the workspace, and not to a run. */
export type HubKind = Exclude<NodeKind, "event">;

export const HUBS: Record<HubKind, { label: string; edge: string }> = {
  account: { label: "User", edge: "POSTED_BY" },
  hashtag: { label: "Hashtag", edge: "TAGGED" },
  entity: { label: "Entity", edge: "NAMES" },
  place: { label: "Place", edge: "NAMES_PLACE" },
};

/** The id of a hub, which is its key without the workspace. */
export function hubId(hub: string): string {
  return `substring(${hub}.key, size($workspace) + 1)`;
}

/** Binds `subject` to the node with `$id`, and each `message` that belongs to it by then. */
export function messagesOf(kind: NodeKind, edge?: string, id: string = "$id"): string {
  if (kind === "event")
    return `MATCH (event:Event {key: $runId + '/' + ${id}}) ${MEMBERS} WITH event AS subject, message`;
  return `
    MATCH (subject:${HUBS[kind].label} {key: $workspace + '/' + ${id}})<-[:${edge ?? HUBS[kind].edge}]-(message:Message)
    WHERE message.createdAt <= $asOf`;
}

/** The condition under which some message had brought `hub` by `$asOf`. */
export function isKnown(hub: string): string {
  return `EXISTS { (${hub})<--(message:Message) WHERE message.createdAt <= $asOf }`;
}

/** Binds `version` to what was known of `event`. */
export function versionOf(event: string): string {
  return `CALL (${event}) {
    MATCH (${event})-[:DESCRIBED_BY]->(version WHERE ${visible("version")}) RETURN version LIMIT 1
  }`;
}
