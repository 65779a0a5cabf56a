// Finds where a log has gone that was rotated: copied and truncated, or renamed while the source was stopped. Lines may
// have been added to it just before. Its copy is known by its content, so it may have any name and be packed.

import { basename } from "node:path";
import { openListed } from "./heldFiles.ts";
import { digestStream, LineFile } from "./lineFile.ts";
import type { ListedFile } from "./listing.ts";
import { listFiles, statFiles } from "./listing.ts";
import { unpackLog } from "./truncatedLogs.ts";
import type { FormerLog } from "./watchedFile.ts";

/** Some file systems keep times to two seconds, and some packers drop their fractions. */
const CLOCK_SLACK_MS = 2000;

/** Gives a search for a log's copy, among the folder's files as they are now and those that have just left it. */
export async function createCopySearch(
  folder: string,
  patterns: readonly string[] | undefined,
  departed: ListedFile[],
): Promise<(log: FormerLog) => Promise<Rotation | undefined>> {
  const { files, others } = await listFiles(folder, patterns);
  const unwatched = await statFiles(folder, others);
  return async (log) => {
    for (const file of [...departed, ...files, ...unwatched]) {
      if (file.changedAt < log.bookmark.changedAt - CLOCK_SLACK_MS || !(await isCopyOf(log, file))) continue;
      if (!unwatched.includes(file)) return {};
      const isLater = (other: ListedFile): boolean =>
        other !== file && other.changedAt >= file.changedAt && toPattern(other.name) === toPattern(file.name);
      return { copy: file, later: unwatched.filter(isLater) };
    }
  };
}

/** What must be read because of a rotation. It is nothing if the copy is among the files that are watched anyway. */
interface Rotation {
  copy?: ListedFile;
  /** The copies of later rotations. */
  later?: ListedFile[];
}

/** The part of a log's name that its copies have too. */
export function toStem(name: string): string {
  return basename(name)
    .replace(/[\d.].*/s, "")
    .replace(/[_-]+$/, "");
}

function toPattern(name: string): string {
  return name.replace(/\.(?:gz|zst|xz)$/, "").replace(/\d+/g, "0");
}

async function isCopyOf({ header, bookmark }: FormerLog, file: ListedFile): Promise<boolean> {
  const handle = file.handle ?? (await openListed(file).catch(() => undefined));
  if (handle === undefined) return false;
  try {
    const lines = await LineFile.open(handle, file.size, header);
    if (lines)
      return lines.size >= bookmark.length && (await lines.digest(bookmark.length)) === bookmark.digest;
    // Unpacking is slow, so the name must suggest it.
    const bytes = file.name.includes(toStem(bookmark.name))
      ? await unpackLog(handle, file.size, header)
      : undefined;
    return bytes !== undefined && (await digestStream(bytes, bookmark.length)) === bookmark.digest;
  } catch {
    return false;
  } finally {
    if (!file.handle) await handle.close();
  }
}
