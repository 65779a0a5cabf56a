import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";

/** A statement that adds edges takes its locks only in the commit, where waiting looks the same as being slow. */
const WAITING = { newModel: /^Blocked.*CREATE \(:Model /s, commit: /^(Blocked|Closing)/ };

/** Waits for a transaction, other than the known ones, that is held up by a lock. Gives its id. */
export async function nextBlocked(
  graph: Graph,
  by: keyof typeof WAITING,
  ...known: string[]
): Promise<string> {
  for (let before = []; ; await setTimeout(500)) {
    const rows = await graph.read("SHOW TRANSACTIONS YIELD transactionId AS id, status, currentQuery");
    const waiting = rows.flatMap(({ id, status, currentQuery }) =>
      WAITING[by].test(`${status} ${currentQuery}`) ? id : [],
    );
    const stuck = waiting.find((id) => before.includes(id) && !known.includes(id));
    if (stuck) return stuck;
    before = waiting;
  }
}
