// The record of each import: its plan, how far it has come, and the ids that each of its batches brought. With these
// an import can be resumed after a crash, or undone.

import { deleteInBatches } from "#graph/connection/bulk.ts";
import { onlyIf } from "#graph/connection/cypher.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readCorrections } from "#graph/corrections/log.ts";
import type { Listing } from "#graph/queries/paging.ts";
import { listRows } from "#graph/queries/paging.ts";
import { listMovedIds } from "#schema/correction.ts";

import type { ImportPlan, ImportProgress, ImportRecord, ImportReport } from "#schema/import.ts";
import type { Instant } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import { expireUploads, releaseUploads } from "./uploads.ts";

/** Records an import that has read nothing, unless it is recorded already. */
export async function createImport(
  { write }: Statements,
  workspace: string,
  { id, isSample, ...plan }: ImportPlan,
  report: ImportReport,
): Promise<void> {
  await write(
    `MATCH (workspace:Workspace {name: $workspace})
     MERGE (import:Import {id: $id})-[:IMPORTED_INTO]->(workspace)
     ON CREATE SET import += $properties, import.startedAt = timestamp()`,
    {
      workspace,
      id,
      properties: {
        isSample,
        plan: JSON.stringify(plan),
        report: JSON.stringify(report),
        state: "open",
        position: 0,
        digest: "",
      },
    },
  );
}

type StoredImport = Omit<ImportRecord, "inputs" | "options" | "report"> & {
  plan: string;
  report: string;
};

const IMPORT_ROW = `import {
  .id, .isSample, .plan, .report, .state, .position, .digest, .startedAt, .finishedAt, .failure, .jobId,
  workspace: workspace.name
}`;

function toImportRecord({ plan, report, ...stored }: StoredImport): ImportRecord {
  return { ...stored, ...JSON.parse(plan), report: JSON.parse(report) };
}

export async function readImports(
  { read }: Statements,
  { workspace }: { workspace: string | null },
  ids: readonly string[],
): Promise<Map<string, ImportRecord>> {
  const rows = await read<{ stored: StoredImport }>(
    `UNWIND $ids AS id MATCH (import:Import {id: id})-[:IMPORTED_INTO]->(workspace)
     WHERE workspace.name = coalesce($workspace, workspace.name)
     RETURN ${IMPORT_ROW} AS stored`,
    { workspace, ids },
  );
  return new Map(rows.map(({ stored }) => [stored.id, toImportRecord(stored)]));
}

/** Reads an import, or throws if there is none. Without a workspace, it looks in all of them. */
export async function requireImport(
  statements: Statements,
  id: string,
  workspace: string | null = null,
): Promise<ImportRecord> {
  const record = (await readImports(statements, { workspace }, [id])).get(id);
  if (record === undefined) throw new UserError(`There is no import ${JSON.stringify(id)}.`);
  return record;
}

/** Lists a workspace's imports by when they started. */
export function listImports(graph: Graph, workspace: string): Listing<ImportRecord> {
  return listRows(graph, {
    match: "MATCH (import:Import)-[:IMPORTED_INTO]->(workspace:Workspace {name: $workspace})",
    parameters: { workspace },
    order: ["import.startedAt", "import.id"],
    select: IMPORT_ROW,
    parse: toImportRecord,
  });
}

/** The imports that have a file with one of these digests, and whose messages are in the workspace, or are on their way. */
export async function readStandingImports(
  { read }: Statements,
  workspace: string,
  contents: readonly string[],
): Promise<ImportRecord[]> {
  const rows = await read<{ stored: StoredImport }>(
    `MATCH (import:Import)-[:IMPORTED_INTO]->(workspace:Workspace {name: $workspace})
     WHERE import.state IN ['open', 'finished'] AND any(content IN $contents WHERE import.plan CONTAINS content)
       AND (EXISTS { (import)<-[:BATCH_OF]-() }
         OR EXISTS { (job:Job {id: import.jobId}) WHERE job.status IN ['queued', 'running'] })
     RETURN ${IMPORT_ROW} AS stored ORDER BY import.startedAt`,
    { workspace, contents },
  );
  return rows.map(({ stored }) => toImportRecord(stored));
}

/** The imports that took no fingerprints of their files, as the first release's did not, and have not been undone. */
export async function readUnmarkedImports({ read }: Statements, workspace: string): Promise<ImportRecord[]> {
  const rows = await read<{ stored: StoredImport }>(
    `MATCH (import:Import)-[:IMPORTED_INTO]->(workspace:Workspace {name: $workspace})
     WHERE import.state IN ['open', 'finished'] AND NOT import.isSample AND NOT import.plan CONTAINS '"fingerprints":'
     RETURN ${IMPORT_ROW} AS stored ORDER BY import.startedAt`,
    { workspace },
  );
  return rows.map(({ stored }) => toImportRecord(stored));
}

/** A stored message, with the file that it is shown from and those of some imports that brought it. */
export interface ImportedMessage {
  id: string;
  text: string;
  file: string;
  importIds: string[];
}

/** For each place, the messages of these imports that have one of its times and were read from its line. */
export async function readMessagesAt(
  { read }: Statements,
  workspace: string,
  importIds: readonly string[],
  places: readonly { line: number; times: Instant[] }[],
): Promise<ImportedMessage[][]> {
  const rows = await read<{ messages: ImportedMessage[] }>(
    `UNWIND range(0, size($places) - 1) AS index WITH index, $places[index] AS place
     RETURN COLLECT {
       UNWIND place.times AS time
       MATCH (m:Message {workspace: $workspace, createdAt: time}) USING INDEX m:Message(workspace, createdAt)
       WHERE m.line = place.line
       WITH m, [id IN $importIds WHERE m.origin = 'import/' + id OR m.claims CONTAINS '"import/' + id + '"'] AS importIds
       WHERE size(importIds) > 0
       RETURN m { .id, .file, text: coalesce(m.sourceText, m.text), importIds } LIMIT 100
     } AS messages ORDER BY index`,
    { workspace, importIds, places },
  );
  return rows.map(({ messages }) => messages);
}

/** Counts the messages that no other import or source has brought, which an undo therefore removes. */
export async function countOwnMessages(
  { read }: Statements,
  { id, workspace }: ImportRecord,
): Promise<number> {
  // The claims are JSON, in which a text's own quotation marks are escaped.
  const [{ count }] = await read<{ count: number }>(
    `MATCH (m:Message) WHERE m.key STARTS WITH $workspace + '/' AND m.origin = 'import/' + $id
       AND size(split(coalesce(m.claims, ''), '"kind":"message"')) <= 2
     RETURN count(*) AS count`,
    { workspace, id },
  );
  return count;
}

export async function updateImport(
  { write }: Statements,
  id: string,
  { report, ...fields }: Partial<Pick<ImportRecord, "state" | "finishedAt" | "failure" | "jobId" | "report">>,
): Promise<void> {
  await write("MATCH (import:Import {id: $id}) SET import += $fields", {
    id,
    fields: report ? { ...fields, report: JSON.stringify(report) } : fields,
  });
}

/**
 * Thrown for a batch that is stored already, because an answer was lost or another attempt at the job was quicker.
 */
export class Overtaken extends Error {}

/** Records a batch, in the batch's own transaction. Only one writer can take an import on from `fromPosition`. */
export async function advanceImport(
  { write }: Statements,
  id: string,
  fromPosition: number,
  { position, digest, report }: ImportProgress,
  claimedIds: readonly string[],
): Promise<void> {
  const advanced = await write(
    `MATCH (import:Import {id: $id}) WHERE import.state = 'open' AND import.position = $fromPosition
     SET import.position = $position, import.digest = $digest, import.report = $report
     ${onlyIf("$ids <> '[]'", "CREATE (:ImportBatch {ids: $ids})-[:BATCH_OF]->(import)")}
     RETURN 1`,
    { id, fromPosition, position, digest, report: JSON.stringify(report), ids: JSON.stringify(claimedIds) },
  );
  if (advanced.length === 0) throw new Overtaken();
}

/** Marks an import as being undone. Gives the workspace's `lastSeq` as it was at the first attempt. */
export async function beginUndo({ write }: Statements, id: string, lastSeq: number): Promise<number> {
  const [{ seq }] = await write<{ seq: number }>(
    `MATCH (import:Import {id: $id})
     SET import.seqBeforeUndo = coalesce(import.seqBeforeUndo, $lastSeq),
       import.state = CASE import.state WHEN 'undone' THEN 'undone' ELSE 'undoing' END
     RETURN import.seqBeforeUndo AS seq`,
    { id, lastSeq },
  );
  return seq;
}

/** Removes the record of one of an import's batches, and gives its ids. Undefined when none is left. */
export async function takeClaimedIds({ write }: Statements, importId: string): Promise<string[] | undefined> {
  const [row] = await write<{ ids: string }>(
    `MATCH (:Import {id: $importId})<-[:BATCH_OF]-(batch)
     WITH batch LIMIT 1 WITH batch, batch.ids AS ids DETACH DELETE batch RETURN ids`,
    { importId },
  );
  return row && JSON.parse(row.ids);
}

/**
 * Tells whether an import brought back messages that a correction is about, as when a file is imported again after an
 * undo.
 */
export async function hasRestoredAnchors(
  statements: Statements,
  workspace: string,
  importId: string,
): Promise<boolean> {
  const anchors = (await readCorrections(statements, workspace)).flatMap(
    ({ request, subject, target, madeAt, undoneAt }) =>
      undoneAt === null
        ? {
            madeAt,
            ids: [subject, target]
              .flatMap((anchor) => anchor?.messageIds ?? [])
              .concat(listMovedIds(request)),
          }
        : [],
  );
  if (anchors.length === 0) return false;
  const restored = await statements.read(
    `MATCH (import:Import {id: $importId})
     UNWIND $anchors AS anchor WITH anchor WHERE anchor.madeAt < import.startedAt
     UNWIND anchor.ids AS id MATCH (m:Message {key: $workspace + '/' + id})
     WHERE m.origin = 'import/' + $importId AND m.editedAt IS NULL RETURN 1 LIMIT 1`,
    { workspace, importId, anchors },
  );
  return restored.length > 0;
}

const INTO_WORKSPACE = "MATCH (:Workspace {name: $workspace})<-[:IMPORTED_INTO]-";

/** Removes the records of a workspace's imports, and lets go of all its uploads. One that is running then stops. */
export async function deleteImports(statements: Statements, workspace: string): Promise<void> {
  const plans = await statements.read<{ plan: string }>(
    `${INTO_WORKSPACE}(import) RETURN import.plan AS plan`,
    {
      workspace,
    },
  );
  await releaseUploads(
    statements,
    plans.flatMap(({ plan }) => (JSON.parse(plan) as ImportPlan).inputs),
  );
  await expireUploads(statements, workspace);
  await deleteInBatches(statements, `${INTO_WORKSPACE}()<-[:BATCH_OF]-(node)`, { workspace });
  await deleteInBatches(statements, `${INTO_WORKSPACE}(node)`, { workspace });
}
