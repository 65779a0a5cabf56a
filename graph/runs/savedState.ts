import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { deserialize, serialize } from "node:v8";
import type { BrotliOptions } from "node:zlib";
import { brotliCompress, brotliDecompress, constants, createBrotliCompress } from "node:zlib";
import { CHUNK_BYTES, keepBlobs, readBlob, releaseBlobs, writeBlob } from "#graph/blobs.ts";
import type { Statements } from "#graph/connection/graph.ts";

// A run's state is a cache: the detector's and the tracker's memory as of one commit, and a journal of what the later
// commits took in, since saving a large state at each would cost too much. Whoever finds it missing or of another
// version rebuilds it from the stored events and messages, so it may be thrown away at any time.

/** Raise it when the shape of a state or a journal entry changes, or what a detector decides. A test tells when. */
export const STATE_VERSION = 17;

export interface CacheSummary {
  /** Whether there is a state or a journal, and all of it has this release's version. */
  isUsable: boolean;
  /** The commit as of which the state is saved. It is 0 if the journal goes back to the run's start. */
  savedAt: number;
  /** What repeating the whole journal costs, in messages. */
  weight: number;
}

/** A state that is ready for a commit: itself, or the blob that holds it. */
type Staged = { packed: string; blobId: null } | { packed: null; blobId: string };

const SAVED = "MATCH (:Run {id: $runId})-[:SAVED]->(saved)";
const ENTRIES_AT_A_TIME = 50;
/** Before compression, which leaves about a third. */
const LARGE_STATE_BYTES: number = 4 * CHUNK_BYTES;

export async function summariseCache({ read }: Statements, runId: string): Promise<CacheSummary> {
  const [summary] = await read<CacheSummary>(
    `${SAVED}
     RETURN collect(DISTINCT saved.version) = [${STATE_VERSION}] AS isUsable, sum(saved.weight) AS weight,
       coalesce(max(CASE WHEN saved:RunState THEN saved.commits END), 0) AS savedAt`,
    { runId },
  );
  return summary;
}

/** The state as it was last saved, which the journal may go on from. Undefined before the first time. */
export async function readState<State>(graph: Statements, runId: string): Promise<State | undefined> {
  const [saved] = await graph.read<Staged>(
    `${SAVED} WHERE saved:RunState RETURN saved.packed AS packed, saved.blobId AS blobId`,
    { runId },
  );
  if (saved === undefined) return undefined;
  return unpack(
    saved.packed === null ? await buffer(readBlob(graph, saved.blobId)) : Buffer.from(saved.packed, "base64"),
  );
}

/** Gives the journal's entries of the commits after `commits`, in order. */
export async function* readJournal<Entry>(
  { read }: Statements,
  runId: string,
  commits: number,
): AsyncGenerator<Entry> {
  for (let after = commits; ; ) {
    const rows = await read<{ commits: number; packed: string }>(
      `${SAVED} WHERE saved:JournalEntry AND saved.commits > $after
       WITH saved ORDER BY saved.commits LIMIT ${ENTRIES_AT_A_TIME}
       RETURN saved.commits AS commits, saved.packed AS packed`,
      { runId, after },
    );
    for (const { packed } of rows) yield await unpack<Entry>(Buffer.from(packed, "base64"));
    if (rows.length < ENTRIES_AT_A_TIME) return;
    after = rows[rows.length - 1].commits;
  }
}

/**
 * Readies a state for a commit, and copies it before it returns. Neo4j needs ten times a value's size to commit it, so
 * a large state is stored beforehand, as a blob. A small one goes as Base64, which the driver moves ten times as fast
 * as an array of bytes.
 */
export async function stageState(graph: Statements, runId: string, state: unknown): Promise<Staged> {
  const bytes = serialize(state);
  if (bytes.length <= LARGE_STATE_BYTES) return { packed: await pack(bytes), blobId: null };
  // Each 64 MB of buffers that V8 sees pile up costs a collection of the whole heap, so the pieces go as they come.
  const pieces = createBrotliCompress(BROTLI).end(bytes);
  // It is the run's from the start, so that it goes with the next save even if its own commit never comes.
  return { packed: null, blobId: (await writeBlob(graph, pieces, [`staged/${runId}`])).id };
}

/** Saves the state as of a commit, by default the latest, in place of the earlier one and the journal up to then. */
export async function writeState(
  transaction: Statements,
  runId: string,
  staged: Staged,
  commits: number | null = null,
): Promise<void> {
  await discardCache(transaction, runId, commits);
  if (staged.blobId) await keepBlobs(transaction, [staged.blobId], `state/${runId}`);
  await transaction.write(
    `MATCH (run:Run {id: $runId})
     CREATE (run)-[:SAVED]->(state:RunState {version: ${STATE_VERSION}, commits: coalesce($commits, run.commits)})
     SET state += $staged`,
    { runId, staged, commits },
  );
}

export function packEntry(entry: unknown): Promise<string> {
  return pack(serialize(entry));
}

/** Adds the entry of the commit that is being made. */
export async function addToJournal(
  { write }: Statements,
  runId: string,
  packed: string,
  weight: number,
): Promise<void> {
  await write(
    `MATCH (run:Run {id: $runId})
     CREATE (run)-[:SAVED]->(:JournalEntry {commits: run.commits, version: ${STATE_VERSION}, packed: $packed, weight: $weight})`,
    { runId, packed, weight },
  );
}

/** Throws the state away, with the whole journal or with its entries up to a commit. */
export async function discardCache(
  statements: Statements,
  runId: string,
  commits: number | null = null,
): Promise<void> {
  await statements.write(`${SAVED} WHERE $commits IS NULL OR saved.commits <= $commits DETACH DELETE saved`, {
    runId,
    commits,
  });
  await releaseBlobs(statements, `state/${runId}`, `staged/${runId}`);
}

/** Brotli's fastest setting is five times as fast as Deflate's, for the same size. */
const BROTLI: BrotliOptions = {
  params: { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MIN_QUALITY },
  chunkSize: CHUNK_BYTES,
};

async function pack(bytes: Buffer): Promise<string> {
  return (await promisify(brotliCompress)(bytes, BROTLI)).toString("base64");
}

async function unpack<Value>(bytes: Buffer): Promise<Value> {
  return deserialize(await promisify(brotliDecompress)(bytes, { chunkSize: CHUNK_BYTES }));
}
