import type { Graph } from "#graph/connection/graph.ts";
import { issueCredential } from "#graph/tokens/credentials.ts";

const LINK_LIFETIME_MS = 24 * 3_600_000;

/** A link that signs one browser in and opens the overview. */
export async function createSignInLink(graph: Graph, origin: string): Promise<string> {
  const code = await issueCredential(graph, { kind: "link", lifetimeMs: LINK_LIFETIME_MS });
  return `${origin}/sign-in?code=${code}`;
}
