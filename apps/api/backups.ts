// The backup that an admin makes from a page and downloads. Writers wait while the store is read, so it is written to a
// file at the disk's pace, and never straight to a download.

import type { FileHandle } from "node:fs/promises";
import { mkdtemp, open, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { RequestHandler } from "express";
import { recordAction } from "#graph/auditLog.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { Access } from "#pipeline/access.ts";
import { writeBackup } from "#pipeline/backup/backupFile.ts";
import { logFailure } from "#pipeline/log.ts";
import type { Instant } from "#schema/message.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";

export const BACKUP_PATH = "/exports/store.backup";

export interface Backup {
  startedAt: Instant;
  status: "running" | "ready" | "failed";
  bytes?: number;
  problem?: string;
  /** The file has no name once it is open, so it goes with this process at the latest. */
  file?: FileHandle;
}

/** A process holds one at a time. */
let latest: Backup | null = null;

export function readLatestBackup(): Backup | null {
  return latest;
}

/** Starts a backup in place of the last one, unless that is still being written. It is kept for an hour. */
export function startBackup(graph: Graph): Backup {
  if (latest?.status === "running") return latest;
  if (latest) discard(latest);
  const backup: Backup = { startedAt: Date.now(), status: "running" };
  latest = backup;
  void writeUnnamed(graph)
    .catch((error: Error & { code?: string }): Partial<Backup> => {
      logFailure(error);
      if (error instanceof UserError) return { status: "failed", problem: error.message };
      const cause = error.code === "ENOSPC" ? "The temporary folder is full" : "The server failed";
      return { status: "failed", problem: `${cause}; the log has the details.` };
    })
    .then((outcome) => {
      Object.assign(backup, outcome);
      setTimeout(() => discard(backup), 60 * MINUTE_MS).unref();
    });
  return backup;
}

export function backupRoute(graph: Graph): RequestHandler {
  return async (request, response) => {
    const { caller } = response.locals;
    await new Access(graph, caller).check(null, "admin");
    const { file, bytes, startedAt } = latest ?? {};
    if (!file || !startedAt)
      throw new UserError("No backup is ready; make one in Settings, or with createBackup.");
    const time = new Date(startedAt).toISOString().slice(0, 16).replace(":", "");
    response.attachment(`groundswell-${time}Z.backup`).set("content-length", String(bytes));
    if (request.method === "HEAD") return void response.end();
    await recordAction(graph, caller, { action: "downloadBackup", workspace: null });
    // A download that breaks off is shorter than its stated length, which tells the browser.
    await pipeline(readPieces(file), response).catch(() => {});
  };
}

/** A read stream would close the file when a download is cancelled. */
async function* readPieces(file: FileHandle): AsyncGenerator<Buffer> {
  for (let position = 0; ; ) {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.allocUnsafe(2 ** 18), position });
    if (bytesRead === 0) return;
    yield buffer.subarray(0, bytesRead);
    position += bytesRead;
  }
}

async function writeUnnamed(graph: Graph): Promise<Partial<Backup>> {
  const directory = await mkdtemp(join(tmpdir(), "groundswell-backup-"));
  try {
    const path = join(directory, "store.backup");
    await writeBackup(graph, path);
    const file = await open(path);
    return { status: "ready", file, bytes: (await file.stat()).size };
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}

function discard(backup: Backup): void {
  if (latest === backup) latest = null;
  backup.file?.close().catch(logFailure);
}
