import type { Statements } from "#graph/connection/graph.ts";

export async function readAuthorMessageIds(
  graph: Statements,
  workspace: string,
  accountKey: string,
): Promise<string[]> {
  const [{ ids }] = await graph.read<{ ids: string[] }>(
    "MATCH (:User {key: $workspace + '/' + $accountKey})<-[:POSTED_BY]-(message) RETURN collect(message.id) AS ids",
    { workspace, accountKey },
  );
  return ids;
}
