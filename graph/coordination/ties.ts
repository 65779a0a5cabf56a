// What is stored about coordination. A Tie node holds two accounts and cites the messages that tied them. Groups are
// worked out from the ties, and a User repeats what they come to, so that a query can filter by it.

import { rewriteJson } from "#graph/connection/bulk.ts";
import type { Statements } from "#graph/connection/graph.ts";
import type { FoundTie, Sharing, Standing, Tie } from "#schema/coordination.ts";
import type { Correction } from "#schema/correction.ts";

const TIES = "MATCH (tie:Tie) WHERE tie.key STARTS WITH $workspace + '/'";
const EACH_TIE = "UNWIND $ids AS id MATCH (tie:Tie {key: $workspace + '/' + id})";

export async function readTies({ read }: Statements, workspace: string): Promise<Tie[]> {
  const [{ ties }] = await read<{ ties: Tie[] }>(
    `${TIES} RETURN collect(tie {.id, .accounts, .at}) AS ties`,
    { workspace },
  );
  // One that is deleted during the read has lost its properties.
  return ties.filter(({ id, accounts, at }) => id !== null && accounts !== null && at !== null);
}

export async function readSharings(
  { read }: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<Sharing[]> {
  const rows = await read<{ json: string | null }>(`${EACH_TIE} RETURN tie.sharings AS json`, {
    workspace,
    ids,
  });
  return rows.flatMap(({ json }) => JSON.parse(json ?? "[]"));
}

/**
 * Stores ties, in a transaction that has locked the workspace. It leaves out those whose messages have been deleted or
 * edited since they were read, and gives the ids of those messages.
 */
export async function addTies(
  transaction: Statements,
  workspace: string,
  ties: readonly FoundTie[],
): Promise<string[]> {
  const rows = ties.map(({ sharings, editedAt, ...tie }) => ({
    tie: { ...tie, sharings: JSON.stringify(sharings) },
    editedAt,
    citedIds: [...new Set(sharings.flatMap(({ messageIds }) => messageIds))],
  }));
  const refused = await transaction.write<{ id: string }>(
    `UNWIND $rows AS row
     CALL (row) {
       UNWIND row.citedIds AS id OPTIONAL MATCH (m:Message {key: $workspace + '/' + id})
       RETURN collect(m) AS cited, collect(CASE WHEN m IS NULL OR m.editedAt > row.editedAt THEN id END) AS changedIds
     }
     CALL (row, cited, changedIds) {
       WITH * WHERE changedIds = []
       MERGE (tie:Tie {key: $workspace + '/' + row.tie.id}) SET tie += row.tie
       WITH tie, cited WHERE NOT EXISTS { (tie)-[:CITES]->() } FOREACH (m IN cited | CREATE (tie)-[:CITES]->(m))
     }
     UNWIND changedIds AS id RETURN DISTINCT id`,
    { workspace, rows },
  );
  return refused.map(({ id }) => id);
}

export async function deleteTies(
  { write }: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<void> {
  await write(`${EACH_TIE} DETACH DELETE tie`, { workspace, ids });
}

/** Deletes the ties that rest on messages which are being deleted or edited, and notes that they must be sought again. */
export async function dropCitingTies(
  { write }: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<void> {
  if (ids.length === 0) return;
  await write(
    `UNWIND $ids AS id MATCH (m:Message {key: $workspace + '/' + id})<-[:CITES]-(tie) USING INDEX m:Message(key)
     WITH DISTINCT tie DETACH DELETE tie
     WITH count(*) AS dropped WHERE dropped > 0
     MATCH (w:Workspace {name: $workspace})
     SET w.tieRevision = randomUUID(), w.tieLosses = coalesce(w.tieLosses, 0) + 1`,
    { workspace, ids },
  );
}

export async function readStandings({ read }: Statements, workspace: string): Promise<Map<string, Standing>> {
  const rows = await read<Standing & { account: string }>(
    `MATCH (user:Coordinated {workspace: $workspace})
     RETURN substring(user.key, size($workspace) + 1) AS account, user.coordinatedFrom AS coordinatedFrom,
       user.clearedFrom AS clearedFrom`,
    { workspace },
  );
  return new Map(rows.map(({ account, ...standing }) => [account, standing]));
}

/** A null takes an account's standing away. */
export async function writeStandings(
  { write }: Statements,
  workspace: string,
  rows: readonly [account: string, standing: Standing | null][],
): Promise<void> {
  await write(
    `UNWIND $rows AS row MATCH (user:User {key: $workspace + '/' + row[0]})
     SET user:Coordinated, user.coordinatedFrom = row[1].coordinatedFrom, user.clearedFrom = row[1].clearedFrom
     WITH user, row WHERE row[1] IS NULL REMOVE user:Coordinated`,
    { workspace, rows },
  );
}

/** The condition under which the account bound to `user` was in an uncleared group at `$asOf`. */
export function isCoordinated(user: string): string {
  // The label is tested first, since that reads no property.
  return `(${user}:Coordinated AND ${user}.coordinatedFrom <= $asOf < coalesce(${user}.clearedFrom, $asOf + 1))`;
}

/** Takes an erased account's name out of the log's clearances. */
export function dropClearedAccount(graph: Statements, workspace: string, account: string): Promise<void> {
  const match = "MATCH (holder:Correction {kind: 'clear'})-[:CORRECTS]->(:Workspace {name: $workspace})";
  return rewriteJson<Correction>(graph, { match, property: "entry", parameters: { workspace } }, (entry) => {
    const { request } = entry;
    if (request.kind !== "clear") return entry;
    return {
      ...entry,
      request: { ...request, accounts: request.accounts.filter((each) => each !== account) },
    };
  });
}
