import type { Statements } from "#graph/connection/graph.ts";
import { historiesOf, OPEN } from "#graph/runs/historiesOf.ts";
import type { TopicSlotChange } from "#schema/changes.ts";

/** A slot's topics are only ever read together, so they are one property. */
export async function writeTopicSlots(
  { write }: Statements,
  runId: string,
  changes: TopicSlotChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const histories = historiesOf(changes, ({ slot }) => String(slot)).map((history) =>
    history.map((version) => ({ ...version, run: runId, topics: JSON.stringify(version.topics) })),
  );
  await write(
    `MATCH (run:Run {id: $runId})
     UNWIND $histories AS versions
     CALL (versions) {
       MATCH (open:TopicSlot {run: $runId, slot: versions[0].slot}) WHERE open.knownUntil = ${OPEN}
       SET open.knownUntil = versions[0].knownFrom
     }
     UNWIND versions AS properties
     CREATE (version:TopicSlot)-[:MODELLED_BY]->(run) SET version = properties`,
    { runId, histories },
  );
}
