import type { Statements } from "#graph/connection/graph.ts";
import type { EvolutionChange } from "#schema/changes.ts";
import { historiesOf, OPEN } from "./historiesOf.ts";
import { stageKey } from "./stageKey.ts";

const EDGES = { continues: "CONTINUES", splits: "SPLITS_INTO", merges: "MERGES_INTO" } as const;

export async function writeEvolution(
  { write }: Statements,
  runId: string,
  changes: EvolutionChange[],
): Promise<void> {
  for (const [kind, type] of Object.entries(EDGES)) {
    const edges = changes
      .filter((change) => change.kind === kind)
      .map(({ from, to, ...rest }) => ({ ...rest, from: stageKey(runId, from), to: stageKey(runId, to) }));
    if (edges.length === 0) continue;
    await write(
      `UNWIND $rows AS history
       MATCH (from:Stage {key: history[0].from}) MATCH (to:Stage {key: history[0].to})
       CALL (from, to, history) {
         MATCH (from)-[open:${type} WHERE open.knownUntil = ${OPEN}]->(to) SET open.knownUntil = history[0].knownFrom
       }
       FOREACH (edge IN [version IN history WHERE version.holds] |
         CREATE (from)-[:${type} {knownFrom: edge.knownFrom, knownUntil: edge.knownUntil}]->(to))`,
      { rows: historiesOf(edges, ({ from, to }) => `${from} ${to}`) },
    );
  }
}
