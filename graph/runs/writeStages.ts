import type { Statements } from "#graph/connection/graph.ts";
import type { EvolutionChange, StageChange, StageRef } from "#schema/changes.ts";
import { historiesOf, OPEN } from "./historiesOf.ts";

const EDGES = { continues: "CONTINUES", splits: "SPLITS_INTO", merges: "MERGES_INTO" } as const;

export function stageKey(runId: string, { eventId, slot }: StageRef): string {
  return `${runId}/${eventId}/${slot}`;
}

export async function writeStages(
  { write }: Statements,
  runId: string,
  changes: StageChange[],
): Promise<void> {
  const rows = historiesOf(changes, (change) => stageKey(runId, change)).map((history) => ({
    key: stageKey(runId, history[0]),
    eventId: history[0].eventId,
    slot: history[0].slot,
    versions: history.map(({ facts, knownFrom, knownUntil }) => ({ ...facts, knownFrom, knownUntil })),
  }));
  await write(
    `UNWIND $rows AS row
     MATCH (event:Event {key: $runId + '/' + row.eventId})
     MERGE (stage:Stage {key: row.key}) ON CREATE SET stage.eventId = row.eventId, stage.slot = row.slot
     MERGE (stage)-[:OF]->(event)
     WITH stage, row
     CALL (stage, row) {
       MATCH (stage)-[:DESCRIBED_BY]->(open WHERE open.knownUntil = ${OPEN})
       SET open.knownUntil = row.versions[0].knownFrom
     }
     UNWIND row.versions AS properties
     CREATE (stage)-[:DESCRIBED_BY]->(version:StageVersion) SET version = properties`,
    { runId, rows },
  );
}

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
