import type { Statements } from "#graph/connection/graph.ts";

/** Every id that may be by an account or mention it, shown or not. It reads the whole workspace. */
export async function readIdsNaming(
  { read }: Statements,
  workspace: string,
  accountKey: string,
): Promise<string[]> {
  const [name] = accountKey.split("@");
  const [{ ids }] = await read<{ ids: string[] }>(
    `CALL () {
       MATCH (:User {key: $workspace + '/' + $accountKey})<-[:POSTED_BY|MENTIONS]-(m) RETURN m
       UNION
       MATCH (m:Message|Absent) WHERE m.key STARTS WITH $workspace + '/'
         AND (toLower(coalesce(m.sourceText, m.text)) CONTAINS $name OR toLower(m.claims) CONTAINS $inJson)
       RETURN m
     }
     RETURN collect(m.id) AS ids`,
    { workspace, accountKey, name, inJson: JSON.stringify(name).slice(1, -1) },
  );
  return ids;
}
