// Writes the changes of one step to events, stages, evolution edges, memberships and topic slots. Nothing is
// overwritten: each writer closes the record that is open by setting its `knownUntil`, and adds the new versions after
// it. That is what lets a query ask for any earlier moment. The versions of one step share nodes (packedVersions.ts).

import { group } from "d3-array";
import { onlyIf } from "#graph/connection/cypher.ts";
import type { Statements } from "#graph/connection/graph.ts";
import type { Row } from "#graph/connection/rows.ts";
import { Columns, omitEmpty } from "#graph/connection/rows.ts";
import { IS_UNDISMISSED, OPEN } from "#graph/queries/scope.ts";
import { toSearchText } from "#graph/queries/searchText.ts";
import type {
  Changes,
  EventChange,
  EvolutionChange,
  MembershipChange,
  StageChange,
  StageRef,
  TopicSlotChange,
} from "#schema/changes.ts";
import type { Instant } from "#schema/message.ts";
import type { StoredVersion } from "./packedVersions.ts";
import { packLanguages, packVersions, RUNNING_EVENT_FACTS, RUNNING_STAGE_FACTS } from "./packedVersions.ts";
import type { Run } from "./run.ts";

type Version<Change> = Change & { knownUntil: Instant };

/**
 * The versions that the overview shows now. These few get the label Listed, which has indexes of its own, so a page of
 * them needs no sorting.
 */
const IS_LISTED = `version.knownUntil = ${OPEN} AND version.parentId IS NULL AND version.messageCount > 0
  AND ${IS_UNDISMISSED}`;

/** `topLevelFrom` lets the overview of a past moment find its events without a look at any story. */
const NEW_EVENT = `SET event.run = $runId, event.id = row.eventId,
  event.topLevelFrom = CASE WHEN row.versions[0].parentId IS NULL THEN row.versions[0].knownFrom END`;

/** Adds versions of events, and the edges that repeat their pointers. Gives the ids of the events that are new. */
export async function writeEvents(
  transaction: Statements,
  runId: string,
  changes: EventChange[],
): Promise<string[]> {
  if (changes.length === 0) return [];
  const histories = groupIntoHistories(changes, ({ eventId }) => eventId);
  const [{ createdIds }] = await transaction.write<{ createdIds: string[] }>(
    `MATCH (run:Run {id: $runId})
     UNWIND $rows AS row
     MERGE (event:Event {key: $runId + '/' + row.eventId})
     WITH run, event, row, event.id IS NULL AS isNew
     ${onlyIf("isNew", `${NEW_EVENT} CREATE (event)-[:FOUND_BY]->(run)`)}
     WITH event, row, isNew
     CALL (row) {
       MATCH (open:EventVersion {run: $runId, eventId: row.eventId, knownUntil: ${OPEN}})
       USING INDEX open:EventVersion(run, eventId, knownUntil)
       SET open.knownUntil = row.versions[0].knownFrom REMOVE open:Listed
     }
     UNWIND row.versions AS properties
     CREATE (event)-[:DESCRIBED_BY]->(version:EventVersion) SET version = properties, version.run = $runId
     ${onlyIf(IS_LISTED, "SET version:Listed")}
     RETURN collect(DISTINCT CASE WHEN isNew THEN row.eventId END) AS createdIds`,
    {
      runId,
      rows: histories.map((history) => ({
        eventId: history[0].eventId,
        versions: packVersions(toStoredVersions(history), RUNNING_EVENT_FACTS),
      })),
    },
  );
  for (const field of ["mergedInto", "parentId"] as const)
    await writePointers(transaction, runId, histories, field);
  return createdIds;
}

function toStoredVersions(history: Version<EventChange>[]): StoredVersion[] {
  let [words, searchText] = ["", ""];
  return history.map(({ eventId, knownFrom, knownUntil, facts }) => {
    // Most versions have the words of the one before.
    const former = words;
    words = `${facts.title} ${facts.keywords.join(" ")}`;
    if (words !== former) searchText = toSearchText(words);
    return {
      ...facts,
      ...packLanguages(facts.languages),
      eventId,
      knownFrom,
      knownUntil,
      pace: JSON.stringify(facts.pace),
      languageCodes: facts.languages.map(({ language }) => language),
      searchText,
    };
  });
}

const POINTERS = { mergedInto: "MERGED_INTO", parentId: "SUBSTORY_OF" } as const;

/**
 * Keeps the MERGED_INTO or SUBSTORY_OF edges in step with the field that they repeat. An edge lasts for as long as
 * that field stays the same, over any number of versions.
 */
async function writePointers(
  { read, write }: Statements,
  runId: string,
  histories: EventChange[][],
  field: keyof typeof POINTERS,
): Promise<void> {
  const event = "(event:Event {key: $runId + '/' + row.eventId})";
  // Without the hint, a plan that is made while such edges are few scans all of them for each row.
  const openEdge = `${event}-[edge:${POINTERS[field]} WHERE edge.knownUntil = ${OPEN}]->(target)
    USING INDEX event:Event(key)`;
  const stored = await read<{ eventId: string; targetId: string }>(
    `UNWIND $rows AS row MATCH ${openEdge} RETURN row.eventId AS eventId, target.id AS targetId`,
    { runId, rows: histories.map(([{ eventId }]) => ({ eventId })) },
  );
  const targetIds = new Map<string, string | null>(
    stored.map(({ eventId, targetId }) => [eventId, targetId]),
  );
  const turns = histories.flat().flatMap(({ eventId, knownFrom, facts: { [field]: targetId } }) => {
    if (targetId === (targetIds.get(eventId) ?? null)) return [];
    targetIds.set(eventId, targetId);
    return { eventId, knownFrom, targetId };
  });
  if (turns.length === 0) return;
  const edges = groupIntoHistories(turns, ({ eventId }) => eventId);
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

export async function writeStages(
  { write }: Statements,
  runId: string,
  changes: StageChange[],
): Promise<void> {
  const rows = groupIntoHistories(changes, (change) => stageKey(runId, change)).map((history) => ({
    key: stageKey(runId, history[0]),
    eventId: history[0].eventId,
    slot: history[0].slot,
    versions: packVersions(
      history.map(({ facts, knownFrom, knownUntil }) => ({ ...facts, knownFrom, knownUntil })),
      RUNNING_STAGE_FACTS,
    ),
  }));
  await write(
    `UNWIND $rows AS row
     MATCH (event:Event {key: $runId + '/' + row.eventId})
     MERGE (stage:Stage {key: row.key})
     ${onlyIf("stage.slot IS NULL", "SET stage.eventId = row.eventId, stage.slot = row.slot CREATE (stage)-[:OF]->(event)")}
     WITH stage, row
     CALL (stage, row) {
       MATCH (stage)-[:DESCRIBED_BY]->(open WHERE open.knownUntil = ${OPEN})
       WITH open, row LIMIT 1
       SET open.knownUntil = row.versions[0].knownFrom
     }
     UNWIND row.versions AS properties
     CREATE (stage)-[:DESCRIBED_BY]->(version:StageVersion) SET version = properties`,
    { runId, rows },
  );
}

/**
 * Notes on each event the keywords that it or its stages have ever had. A purge then finds that no deleted word is among
 * them, as is usual, without reading any version.
 */
export async function noteKeywords(
  { write }: Statements,
  runId: string,
  { events, stages }: Changes,
): Promise<void> {
  const rows = Array.from(
    group([...events, ...stages], ({ eventId }) => eventId),
    ([eventId, changes]) => ({
      eventId,
      words: [...new Set(changes.flatMap(({ facts }) => facts.keywords))],
    }),
  );
  if (rows.length === 0) return;
  await write(
    `UNWIND $rows AS row MATCH (event:Event {key: $runId + '/' + row.eventId})
     WITH event, row, coalesce(event.keywordsEver, []) AS former
     WITH event, former, [word IN row.words WHERE NOT word IN former] AS added WHERE added <> []
     SET event.keywordsEver = former + added`,
    { runId, rows },
  );
}

const EVOLUTION_EDGES = { continues: "CONTINUES", splits: "SPLITS_INTO", merges: "MERGES_INTO" } as const;

export async function writeEvolution(
  { write }: Statements,
  runId: string,
  changes: EvolutionChange[],
): Promise<void> {
  for (const [kind, type] of Object.entries(EVOLUTION_EDGES)) {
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
      { rows: groupIntoHistories(edges, ({ from, to }) => `${from} ${to}`) },
    );
  }
}

/** One that was deleted meanwhile gets its membership too: its withdrawal reads there where it was counted. */
function matchMessage(id: string): string {
  return `MATCH (message:Message|Absent {key: $workspace + '/' + ${id}})`;
}

const MEMBERSHIP = new Columns<object>([
  ...["knownFrom", "knownUntil", "foldKey", "substory"],
  ...["reasonKind", "viaMessageId", "sharedTerms", "similarity"],
]);

/** Closes each message's PART_OF edges and adds its new ones. OVERRULED_IN keeps no history: only an undo reads it. */
export async function writeMemberships(
  { write }: Statements,
  { id: runId, workspace }: Run,
  changes: MembershipChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const histories = groupIntoHistories(changes, ({ messageId }) => messageId);
  await write(
    `UNWIND $rows AS row ${matchMessage("row[0]")}
     CALL (message, row) {
       MATCH (message)-[open:PART_OF|OVERRULED_IN WHERE open.run = $runId AND open.knownUntil = ${OPEN}]->()
       SET open.knownUntil = row[1]
       WITH open WHERE type(open) = 'OVERRULED_IN' DELETE open
     }
     UNWIND row[2] AS added
     MATCH (stage:Stage {key: added[0]}) WITH message, stage, added[1] AS properties
     CREATE (message)-[edge:PART_OF ${MEMBERSHIP.mapOf("properties")}]->(stage) SET edge.run = $runId`,
    {
      runId,
      workspace,
      rows: histories.map((history) => [
        history[0].messageId,
        history[0].knownFrom,
        history.flatMap((version) => toMembershipEdges(runId, version)),
      ]),
    },
  );
  const overruled = histories
    .map((history) => history[history.length - 1])
    .flatMap(({ messageId, foldKey, overruled: membership }) =>
      membership
        ? { messageId, foldKey, eventId: membership.eventId, membership: JSON.stringify(membership) }
        : [],
    );
  if (overruled.length === 0) return;
  await write(
    `UNWIND $rows AS row ${matchMessage("row.messageId")} MATCH (event:Event {key: $runId + '/' + row.eventId})
     CREATE (message)-[:OVERRULED_IN {run: $runId, knownUntil: ${OPEN}, foldKey: row.foldKey, seat: row.membership}]->(event)`,
    { runId, workspace, rows: overruled },
  );
}

function toMembershipEdges(runId: string, version: Version<MembershipChange>): [stage: string, Row][] {
  const { slot, membership, foldKey, knownFrom, knownUntil } = version;
  if (membership === null) return [];
  const { kind: reasonKind, viaMessageId, sharedTerms, similarity } = membership.reason;
  const edgeTo = (eventId: string, own: object): [string, Row] => [
    stageKey(runId, { eventId, slot }),
    MEMBERSHIP.toRow({ foldKey, knownFrom, knownUntil, ...own }),
  ];
  return [
    edgeTo(membership.eventId, { reasonKind, viaMessageId, sharedTerms: omitEmpty(sharedTerms), similarity }),
    ...(membership.substoryId === null ? [] : [edgeTo(membership.substoryId, { substory: true })]),
  ];
}

/** Adds versions of a topic model's slots. A slot's topics are only ever read together, so they are one property. */
export async function writeTopicSlots(
  { write }: Statements,
  runId: string,
  changes: TopicSlotChange[],
): Promise<void> {
  if (changes.length === 0) return;
  const histories = groupIntoHistories(changes, ({ slot }) => String(slot)).map((history) =>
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

/** Groups changes by what they are about. Each holds until the next one about the same thing. */
function groupIntoHistories<Change extends { knownFrom: Instant }>(
  changes: readonly Change[],
  getKey: (change: Change) => string,
): Version<Change>[][] {
  const histories = new Map<string, Version<Change>[]>();
  for (const change of changes) {
    const key = getKey(change);
    const history = histories.get(key) ?? [];
    const previous = history.at(-1);
    if (previous?.knownFrom === change.knownFrom) history.pop();
    else if (previous !== undefined) previous.knownUntil = change.knownFrom;
    history.push({ ...change, knownUntil: OPEN });
    histories.set(key, history);
  }
  return [...histories.values()];
}

function stageKey(runId: string, { eventId, slot }: StageRef): string {
  return `${runId}/${eventId}/${slot}`;
}
