// Uploaded files. Each is a blob with a file's name, which is kept for as long as an import may need it.

import { BLOB_GONE, deleteBlob, keepBlobs, LOCK_BLOB, releaseBlobs } from "#graph/blobs.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import type { ImportInput, Upload } from "#schema/import.ts";
import { UserError } from "#schema/userError.ts";

/** An upload is a blob with a file's name. No other blob can be previewed or imported. */
export async function markUpload(
  { write }: Statements,
  upload: Upload & { sha256: string },
  senderId: string | null = null,
): Promise<void> {
  await write(
    `MATCH (blob:Blob {id: $id})
     SET blob.uploadName = $name, blob.uploadSize = $size, blob.uploadHash = $sha256, blob.uploadSender = $senderId`,
    {
      ...upload,
      senderId,
    },
  );
}

/** Makes an upload one of a workspace's, unless it has a workspace already. */
export async function assignUpload({ write }: Statements, id: string, workspace: string): Promise<void> {
  await write(
    `MATCH (blob:Blob {id: $id}) WHERE blob.uploadName IS NOT NULL AND blob.uploadWorkspace IS NULL
     SET blob.uploadWorkspace = $workspace`,
    { id, workspace },
  );
}

/** Tells whose each upload is, for those that exist. */
export function readUploadOwners(
  { read }: Statements,
  ids: readonly string[],
): Promise<{ id: string; workspace: string | null; senderId: string | null }[]> {
  return read(
    `MATCH (blob:Blob) WHERE blob.id IN $ids AND blob.uploadName IS NOT NULL
     RETURN blob.id AS id, blob.uploadWorkspace AS workspace, blob.uploadSender AS senderId`,
    { ids },
  );
}

/** Reads uploads in the order of `ids`, and throws if any of them is gone. */
export async function readUploads({ read }: Statements, ids: readonly string[]): Promise<Upload[]> {
  const uploads = await read<Upload>(
    `UNWIND range(0, size($ids) - 1) AS index
     MATCH (blob:Blob {id: $ids[index]}) WHERE blob.uploadName IS NOT NULL AND blob.chunks IS NOT NULL
     RETURN blob.id AS id, blob.uploadName AS name, blob.uploadSize AS size ORDER BY index`,
    { ids },
  );
  if (uploads.length < ids.length) throw new UserError(BLOB_GONE);
  return uploads;
}

/** The SHA-256 of an upload's bytes. */
export async function readUploadHash({ read }: Statements, id: string): Promise<string | null> {
  const [row] = await read<{ hash: string | null }>(
    "MATCH (blob:Blob {id: $id}) RETURN blob.uploadHash AS hash",
    { id },
  );
  return row?.hash ?? null;
}

/**
 * Keeps uploads until an import of them finishes or is undone, so that a failed one can be resumed, or tried with
 * other options.
 */
export async function keepUploads(statements: Statements, ids: readonly string[]): Promise<void> {
  for (const id of ids) await keepBlobs(statements, [id], toHolderName(id));
}

export async function releaseUploads(statements: Statements, inputs: readonly ImportInput[]): Promise<void> {
  const holders = inputs.flatMap((input) => ("blobId" in input ? toHolderName(input.blobId) : []));
  if (holders.length > 0) await releaseBlobs(statements, ...holders);
}

/** Leaves a workspace's uploads to the next sweep, except those that another workspace's import holds. */
export async function expireUploads({ write }: Statements, workspace: string): Promise<void> {
  await write("MATCH (blob:Blob {uploadWorkspace: $workspace}) SET blob.expiresAt = 0", { workspace });
}

/**
 * Deletes uploads at once, and gives the ids of those that were still there. If a job is to read one of them,
 * none is deleted. An import that has stopped does not protect its uploads, and then cannot be resumed.
 */
export async function discardUploads(graph: Graph, ids: readonly string[]): Promise<string[]> {
  const discarded = await graph.transaction(async ({ write }) => {
    // Without its count of chunks, a blob can no longer be read or taken up.
    const uploads = await write<{ id: string; name: string; holders: string[] }>(
      `MATCH (blob:Blob) WHERE blob.id IN $ids AND blob.uploadName IS NOT NULL ${LOCK_BLOB}
       WITH blob, blob.holders AS holders SET blob.chunks = null, blob.holders = [], blob.expiresAt = 0
       RETURN blob.id AS id, blob.uploadName AS name, holders`,
      { ids },
    );
    const inUse = uploads.find(({ id, holders }) => holders.some((holder) => holder !== toHolderName(id)));
    if (inUse)
      throw new UserError(`The file ${inUse.name} is being imported; cancel or undo that import first.`);
    return uploads.map(({ id }) => id);
  });
  for (const id of discarded) await deleteBlob(graph, id);
  return discarded;
}

function toHolderName(id: string): string {
  return `upload/${id}`;
}
