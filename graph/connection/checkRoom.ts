import { statfsSync } from "node:fs";
import { UserError } from "#schema/userError.ts";

/** Neo4j stops when a write fails, and needs room to start again, to flush its pages and to delete. */
const RESERVE_MB = 256;

export function checkRoom(directory: string): void {
  if (!hasRoom(directory))
    throw new UserError(
      `The disk that holds the store has under ${RESERVE_MB} MB free; make room, and try again.`,
      { code: "UNAVAILABLE" },
    );
}

export function hasRoom(directory: string): boolean {
  const { bavail, bsize } = statfsSync(directory);
  return bavail * bsize >= RESERVE_MB * 2 ** 20;
}
