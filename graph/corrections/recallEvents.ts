import type { Graph } from "#graph/connection/graph.ts";
import { fromStoredMessage, type StoredMessage } from "#graph/messages/storedMessage.ts";
import { EACH_EVENT, successorOf, visible } from "#graph/queries/patterns.ts";
import type { Scope } from "#graph/queries/scope.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { StoredEvents, StoredSeat } from "#schema/correction.ts";
import type { Reason } from "#schema/event.ts";
import { readFacts } from "./readFacts.ts";

export interface Seeds {
  eventIds: string[];
  messageIds: string[];
}

interface MessageRow {
  stored: StoredMessage;
  edges: { eventId: string; substory: true | null; foldKey: string; reason: Reason }[];
  overruled: { foldKey: string; seat: string } | null;
}

const BATCH = 5000;
const PART_OF = `[edge:PART_OF WHERE edge.run = $runId AND ${visible("edge")}]`;

/** Reads back whole events: those named, and those that the named messages are in or were taken from. */
export async function recallEvents(
  graph: Graph,
  scope: Scope,
  { eventIds, messageIds }: Seeds,
): Promise<StoredEvents & { messages: AnalysedMessage[] }> {
  const named = await readMessages(graph, scope, messageIds);
  const touched = named.flatMap((row) => {
    const { seat, overruled } = seatOf(row);
    return [seat?.eventId ?? [], overruled?.eventId ?? []].flat();
  });
  const ids = await readFamilies(graph, scope, [...new Set([...eventIds, ...touched])]);
  const [{ memberIds }] = await graph.read<{ memberIds: string[] }>(
    `${EACH_EVENT} MATCH (event)<-[:OF]-()<-${PART_OF}-(message) RETURN collect(DISTINCT message.id) AS memberIds`,
    { ...scope, ids },
  );
  const isNamed = new Set(messageIds);
  const rows = [
    ...named,
    ...(await readMessages(
      graph,
      scope,
      memberIds.filter((id) => !isNamed.has(id)),
    )),
  ];
  return {
    facts: await readFacts(graph, scope, ids),
    seats: new Map(rows.map((row) => [row.stored.id, seatOf(row)])),
    messages: rows.map(({ stored }) => fromStoredMessage(stored)),
  };
}

/** Each event's top-level successor, with all that merged into that and its sub-stories. */
async function readFamilies(graph: Graph, scope: Scope, ids: string[]): Promise<string[]> {
  const [{ family }] = await graph.read<{ family: string[] }>(
    `${EACH_EVENT}
     OPTIONAL MATCH (event)-[edge:SUBSTORY_OF WHERE ${visible("edge")}]->(parent)
     WITH coalesce(parent, event) AS origin
     ${successorOf("origin")}
     WITH DISTINCT successor
     MATCH (successor)<-[tie:MERGED_INTO|SUBSTORY_OF WHERE ${visible("tie")}]-*(member:Event)
     WITH member ORDER BY member.id RETURN collect(member.id) AS family`,
    { ...scope, ids },
  );
  return family;
}

async function readMessages(graph: Graph, scope: Scope, ids: string[]): Promise<MessageRow[]> {
  const batches: MessageRow[][] = [];
  for (let start = 0; start < ids.length; start += BATCH) {
    batches.push(
      await graph.read<MessageRow>(
        `UNWIND $ids AS id MATCH (message:Message {key: $workspace + '/' + id})
         RETURN properties(message) AS stored,
           [(message)-${PART_OF}->(stage) | edge {
             eventId: stage.eventId, .substory, .foldKey,
             reason: edge {kind: edge.reasonKind, .viaMessageId, .sharedTerms, .similarity}
           }] AS edges,
           head([(message)-[taken:OVERRULED_IN WHERE taken.run = $runId]->() | taken {.foldKey, .seat}]) AS overruled`,
        { ...scope, ids: ids.slice(start, start + BATCH) },
      ),
    );
  }
  return batches.flat();
}

function seatOf({ stored, edges, overruled }: MessageRow): StoredSeat {
  const main = edges.find(({ substory }) => !substory);
  const substoryId = edges.find(({ substory }) => substory)?.eventId ?? null;
  return {
    foldKey: main?.foldKey ?? overruled?.foldKey ?? stored.copyKey,
    seat: main ? { eventId: main.eventId, substoryId, reason: main.reason } : null,
    overruled: overruled && JSON.parse(overruled.seat),
  };
}
