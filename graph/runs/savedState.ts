import { buffer } from "node:stream/consumers";
import { promisify } from "node:util";
import { deserialize, serialize } from "node:v8";
import { brotliCompress, brotliDecompress, constants } from "node:zlib";
import { keepBlobs, releaseBlobs } from "#graph/blobs/holders.ts";
import { readBlob } from "#graph/blobs/readBlob.ts";
import { CHUNK_BYTES, writeBlob } from "#graph/blobs/writeBlob.ts";
import type { Statements } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";

/** The parts are saved apart, so that a correction leaves the detector's large one alone. */
export type StatePart = "detector" | "tracker";

/** Raise it whenever the shape or the packing of a detector's or the tracker's state, or of a journal entry, changes. */
export const STATE_VERSION = 2;
export const OTHER_VERSION =
  'These events were detected by another version of Groundswell; run "groundswell redetect".';

/** As Base64, since the driver moves a string ten times as fast as an array of bytes. */
export async function packState(state: unknown): Promise<string> {
  return (await compress(state)).toString("base64");
}

/** A state that is ready for a commit: itself, or the blob that holds it. */
export type Staged = { packed: string; blobId: null } | { packed: null; blobId: string };

/** Neo4j needs ten times a value's size to commit it, so a large state is stored beforehand, in pieces. */
export async function stageState(graph: Statements, state: unknown): Promise<Staged> {
  const bytes = await compress(state);
  if (bytes.length <= CHUNK_BYTES) return { packed: bytes.toString("base64"), blobId: null };
  return { packed: null, blobId: (await writeBlob(graph, [bytes])).id };
}

export function holderOf(runId: string, part: string): string {
  return `state/${runId}/${part}`;
}

export async function writeState(
  transaction: Statements,
  runId: string,
  part: string,
  staged: Staged,
): Promise<void> {
  await releaseBlobs(transaction, holderOf(runId, part));
  if (staged.blobId) await keepBlobs(transaction, [staged.blobId], holderOf(runId, part));
  await transaction.write(
    `MATCH (run:Run {id: $runId})
     MERGE (run)-[:SAVED]->(state:RunState {part: $part})
     SET state.version = $version, state += $staged, state.commits = run.commits`,
    { runId, part, staged, version: STATE_VERSION },
  );
}

/** The part as it was last saved, which the journal may go on from. Undefined before the first time. */
export async function readState<State>(
  graph: Statements,
  runId: string,
  part: StatePart,
): Promise<State | undefined> {
  const [saved] = await graph.read<{ version: number } & Staged>(
    `MATCH (:Run {id: $runId})-[:SAVED]->(state:RunState {part: $part})
     RETURN state.version AS version, state.packed AS packed, state.blobId AS blobId`,
    { runId, part },
  );
  if (saved === undefined) return undefined;
  return unpackState({ ...saved, packed: saved.packed ?? (await buffer(readBlob(graph, saved.blobId))) });
}

export async function unpackState<State>({
  version,
  packed,
}: {
  version: number;
  packed: string | Buffer;
}): Promise<State> {
  if (version !== STATE_VERSION) throw new UserError(OTHER_VERSION);
  const bytes = typeof packed === "string" ? Buffer.from(packed, "base64") : packed;
  return deserialize(await promisify(brotliDecompress)(bytes, { chunkSize: CHUNK_BYTES }));
}

/** Brotli's fastest setting is five times as fast as Deflate's, for the same size. */
function compress(state: unknown): Promise<Buffer> {
  const params = { [constants.BROTLI_PARAM_QUALITY]: constants.BROTLI_MIN_QUALITY };
  return promisify(brotliCompress)(serialize(state), { params, chunkSize: CHUNK_BYTES });
}
