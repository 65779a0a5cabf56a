// Keeps a watched folder's latest files open, as `tail -F` does, so that the lines which were appended to one just before
// it was rotated out of the folder, or deleted, can still be read.

import { constants } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { open } from "node:fs/promises";
import type { Instant } from "#schema/message.ts";
import type { ListedFile } from "./listing.ts";

const MOST_HELD = 100;
/** A collector may write on for a moment after the rotation, and a last row with no line end waits half of this. */
const LINGER_MS = 60_000;

export const MOVED_AWAY = "moved away";

interface HeldFile {
  file: ListedFile;
  handle: FileHandle;
  leftAt?: Instant;
}

export class HeldFiles {
  private readonly byInode: Map<number, HeldFile> = new Map();

  /** Takes the folder's files, the least recently changed first, and gives those that have lately left it. */
  async update(files: ListedFile[]): Promise<ListedFile[]> {
    const listed = new Set(files.map(({ inode }) => inode));
    const latest = new Map(files.slice(-MOST_HELD).map((file) => [file.inode, file]));
    const departed: ListedFile[] = [];
    for (const [inode, held] of this.byInode) {
      const { file, handle, leftAt } = held;
      const isDone = listed.has(inode)
        ? !latest.has(inode)
        : leftAt !== undefined && Date.now() - leftAt > LINGER_MS;
      const stats = listed.has(inode) ? undefined : await handle.stat().catch(() => undefined);
      if (isDone || (!listed.has(inode) && !stats)) {
        this.byInode.delete(inode);
        await handle.close();
      } else if (stats) {
        held.leftAt ??= Date.now();
        // Its successor has its name.
        const name = `${file.name} (${MOVED_AWAY}, inode ${inode})`;
        departed.push({ ...file, name, size: stats.size, changedAt: stats.mtimeMs, handle });
      }
    }
    for (const [inode, file] of latest) {
      // One that cannot be opened is reported when it is read.
      const handle = this.byInode.get(inode)?.handle ?? (await openListed(file).catch(() => undefined));
      if (handle) this.byInode.set(inode, { file, handle });
    }
    return departed;
  }

  async close(): Promise<void> {
    for (const { handle } of this.byInode.values()) await handle.close();
  }
}

export function openListed({ path }: ListedFile): Promise<FileHandle> {
  return open(path, constants.O_RDONLY | constants.O_NOFOLLOW);
}
