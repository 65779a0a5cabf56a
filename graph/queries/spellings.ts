// The spelling by which an account, a hashtag or a name is shown. A hub is stored with that of the first message to
// bring it, which may be a rare one, or from a message that is deleted or later than `asOf`. So the messages are asked.

import type { Graph } from "#graph/connection/graph.ts";
import type { FeatureKind } from "#graph/messages/features.ts";
import { listForms, listKeys } from "#graph/messages/features.ts";
import type { NetworkNode, NodeKind } from "#schema/network.ts";
import type { Scope } from "./scope.ts";
import { readById } from "./scope.ts";

/** A hub with more messages than this is spelt by that many of them, so that the largest costs no more. */
const MOST_MESSAGES_READ = 10_000;

/** Gives nodes of one kind their commonest spellings. Events and places have only one, and stay as they are. */
export async function respell<Node extends NetworkNode>(
  graph: Graph,
  scope: Scope,
  nodes: Node[],
): Promise<Node[]> {
  const spelling = nodes.length > 0 && SPELLINGS[nodes[0].kind];
  if (!spelling) return nodes;
  const names = await readById<string | null>(
    graph,
    `UNWIND $ids AS id ${spelling} RETURN id, spelling AS value`,
    {
      ...scope,
      ids: nodes.map(({ id }) => id),
    },
  );
  return nodes.map((node) => ({ ...node, name: names.get(node.id)?.replace(/^@/, "") ?? node.name }));
}

/** How an account signs its own messages counts before how others mention it. */
const SPELLINGS: Partial<Record<NodeKind, string>> = {
  account: `${matchHub("User")} ${matchCommonest("POSTED_BY", "message.author")}
    WITH id, CASE WHEN spelling IS NULL THEN hub END AS hub, spelling AS own
    ${matchCommonest("MENTIONS", formOf("mentions"))} WITH id, coalesce(own, spelling) AS spelling`,
  hashtag: `${matchHub("Hashtag")} ${matchCommonest("TAGGED", formOf("hashtags"))}`,
  entity: `${matchHub("Entity")} ${matchCommonest("NAMES", formOf("entities"))}`,
};

function matchHub(label: string): string {
  return `MATCH (hub:${label} {key: $workspace + '/' + id})`;
}

/** Binds `spelling` to the commonest `form` among the messages with such an edge to `hub`. A tie goes to the earlier. */
function matchCommonest(edge: string, form: string): string {
  return `CALL (id, hub) {
    MATCH (hub)<-[:${edge}]-(message) WHERE message.createdAt <= $asOf
    WITH message LIMIT ${MOST_MESSAGES_READ}
    WITH ${form} AS form, count(*) AS uses, min(message.createdAt) AS firstAt
    ORDER BY uses DESC, firstAt, form
    RETURN head(collect(form)) AS spelling
  }`;
}

/** How `message` writes the feature whose key is `id`. */
function formOf(kind: FeatureKind): string {
  const keys = listKeys("message", kind);
  return `${listForms("message", kind)}[head([index IN range(0, size(${keys}) - 1) WHERE ${keys}[index] = id])]`;
}
