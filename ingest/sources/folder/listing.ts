// Lists the files of a watched folder. Everyone in the workspace sees a source's problems, so none of them holds more
// of a path than lies within the folder.

import { createReadStream } from "node:fs";
import type { FileHandle } from "node:fs/promises";
import { lstat, readdir } from "node:fs/promises";
import { basename, join } from "node:path";
import { SourceError } from "#ingest/network/failures.ts";
import { findWanted, LITTER } from "#ingest/readers/archives.ts";
import type { Instant } from "#schema/message.ts";
import { describeSystemFault } from "#schema/systemFault.ts";

export interface ListedFile {
  /** Its path within the folder. */
  name: string;
  path: string;
  inode: number;
  size: number;
  changedAt: Instant;
  /** For a file that has left the folder, and can be read only through this. */
  handle?: FileHandle;
}

interface Listing {
  /** The least recently changed first, so that a rotated file comes before its successor. */
  files: ListedFile[];
  /** The names of the files that were not chosen. */
  others: string[];
  problems: string[];
}

/** What browsers, editors, sync tools and yt-dlp call a file until it is whole, and Telethon's own state. */
const UNFINISHED =
  /(?:\.(?:part|partial|crdownload|download|tmp|temp|swp|ytdl|session|session-journal|filepart|crswap|opdownload|!sync)|~|#|___jb_\w+___)$/i;

/** Gives the files that match any of the patterns, or with none, those that an import of the folder would open. */
export async function listFiles(folder: string, patterns: readonly string[] = []): Promise<Listing> {
  const problems: string[] = [];
  const all = await listNames(folder, "", problems).catch((error: unknown) => {
    throw new SourceError(`The folder cannot be read (${describeFault(error)}).`);
  });
  const matchers = patterns.map(toMatcher);
  const wanted =
    patterns.length === 0
      ? await selectAsImport(folder, all)
      : all.filter(({ name }) => matchers.some((matcher) => matcher.test(basename(name))));
  const names = new Set(wanted.map(({ name }) => name));
  const others = all.flatMap(({ name }) => (names.has(name) ? [] : name));
  return { files: await statFiles(folder, names), others, problems };
}

/** Gives the least recently changed first. */
export async function statFiles(folder: string, names: Iterable<string>): Promise<ListedFile[]> {
  const files: ListedFile[] = [];
  for (const name of names) {
    const path = join(folder, name);
    // It may have gone since it was listed.
    const stats = await lstat(path).catch(() => undefined);
    if (stats?.isFile())
      files.push({ name, path, inode: stats.ino, size: stats.size, changedAt: stats.mtimeMs });
  }
  return files.sort((a, b) => a.changedAt - b.changedAt);
}

/** Links are not followed, since whoever may write in the folder could otherwise have any of the server's files read. */
async function listNames(folder: string, prefix: string, problems: string[]): Promise<{ name: string }[]> {
  let found: { name: string }[] = [];
  for (const item of await readdir(join(folder, prefix), { withFileTypes: true })) {
    const name = prefix + item.name;
    if (LITTER.test(name) || UNFINISHED.test(name)) continue;
    if (item.isFile()) found.push({ name });
    if (!item.isDirectory()) continue;
    try {
      found = found.concat(await listNames(folder, `${name}/`, problems));
    } catch (error) {
      problems.push(`The folder ${name} cannot be read (${describeFault(error)}).`);
    }
  }
  return found;
}

async function selectAsImport(folder: string, all: { name: string }[]): Promise<{ name: string }[]> {
  const entries = all.map(({ name }) => ({ name, open: () => createReadStream(join(folder, name)) }));
  return (await findWanted(entries)).wanted;
}

/** What rotation adds to a name, such as ".1" or "-20250310.gz". Such a file may hold lines that have not been read. */
const ROTATED = String.raw`(?:[._-](?:\d[\d._T-]*|old|bak))?(?:\.(?:gz|zst))?`;

function toMatcher(pattern: string): RegExp {
  const literals = pattern.split(/\*+/).map((part) => part.replace(/[$()+.?[\]^{|}]/g, "\\$&"));
  return new RegExp(`^${literals.join(".*")}${ROTATED}$`, "is");
}

/** Why a file could not be read, without its path. */
export function describeFault(error: unknown): string {
  return describeSystemFault(error) ?? "it is damaged, or was being changed";
}
