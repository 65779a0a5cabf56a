// What is stored about coordination. A Tie node holds two accounts and cites the messages that tied them. Groups are
// worked out from the ties, and a User repeats what they come to, so that a query can filter by it.

import type { Statements } from "#graph/connection/graph.ts";
import type { Tie } from "#schema/coordination.ts";

const TIES = "MATCH (tie:Tie) WHERE tie.key STARTS WITH $workspace + '/'";

export async function readTies({ read }: Statements, workspace: string): Promise<Tie[]> {
  const [{ ties }] = await read<{ ties: Tie[] }>(
    `${TIES} AND tie.at IS NOT NULL RETURN collect(tie {.id, .accounts, .at}) AS ties`,
    { workspace },
  );
  return ties;
}

/** The condition under which the account bound to `user` was in an uncleared group at `$asOf`. */
export function isCoordinated(user: string): string {
  return `coalesce(${user}.coordinatedFrom <= $asOf < coalesce(${user}.clearedFrom, $asOf + 1), false)`;
}
