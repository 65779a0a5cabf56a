import type { Statements } from "#graph/connection/graph.ts";
import type { EventChange } from "#schema/changes.ts";
import { historiesOf, OPEN } from "./historiesOf.ts";

const POINTERS = { mergedInto: "MERGED_INTO", parentId: "SUBSTORY_OF" } as const;

/** An edge lasts for as long as its pointer stays the same, over any number of versions. */
export async function writePointers(
  { read, write }: Statements,
  runId: string,
  histories: EventChange[][],
  field: keyof typeof POINTERS,
): Promise<void> {
  const event = "(event:Event {key: $runId + '/' + row.eventId})";
  const openEdge = `${event}-[edge:${POINTERS[field]} WHERE edge.knownUntil = ${OPEN}]->(target)`;
  const stored = await read<{ eventId: string; targetId: string }>(
    `UNWIND $rows AS row MATCH ${openEdge} RETURN row.eventId AS eventId, target.id AS targetId`,
    { runId, rows: histories.map(([{ eventId }]) => ({ eventId })) },
  );
  const targetOf = new Map<string, string | null>(stored.map(({ eventId, targetId }) => [eventId, targetId]));
  const turns = histories.flat().flatMap(({ eventId, knownFrom, facts: { [field]: targetId } }) => {
    if (targetId === (targetOf.get(eventId) ?? null)) return [];
    targetOf.set(eventId, targetId);
    return { eventId, knownFrom, targetId };
  });
  if (turns.length === 0) return;
  const edges = historiesOf(turns, ({ eventId }) => eventId);
  await write(`UNWIND $rows AS row MATCH ${openEdge} SET edge.knownUntil = row.knownFrom`, {
    runId,
    rows: edges.map(([first]) => first),
  });
  await write(
    `UNWIND $rows AS row MATCH ${event} MATCH (target:Event {key: $runId + '/' + row.targetId})
     CREATE (event)-[:${POINTERS[field]} {knownFrom: row.knownFrom, knownUntil: row.knownUntil}]->(target)`,
    { runId, rows: edges.flat().filter(({ targetId }) => targetId !== null) },
  );
}
