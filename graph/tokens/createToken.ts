import type { Graph } from "#graph/connection/graph.ts";
import { issueCredential } from "./credentials.ts";

/** Makes an API token that does not expire. It cannot be shown again. */
export function createToken(graph: Graph, name?: string): Promise<string> {
  return issueCredential(graph, { kind: "token", name });
}
