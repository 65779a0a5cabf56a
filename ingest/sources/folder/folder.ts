// Follows a folder on the server, so that any collector that writes files becomes a live source. The folder is listed at
// each poll, since network drives and containers' mounts give no notice of changes.

import { statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { ClientOptions, Delivery, SourceKind } from "#ingest/sources/kind.ts";
import { ADDRESS, describePolling, KEYWORDS, LANGUAGES, NAME } from "#ingest/sources/kind.ts";
import { checkReading, READ_OPTIONS } from "#ingest/sources/readOptions.ts";
import { once } from "#schema/helpers.ts";
import type { SourceRequest, SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import { HeldFiles } from "./heldFiles.ts";
import { listFiles } from "./listing.ts";
import { createCopySearch } from "./rotation.ts";
import type { FolderCursor } from "./watchedFolder.ts";
import { WatchedFolder } from "./watchedFolder.ts";

const POLL_SECONDS = 5;

export const folderSource: SourceKind = {
  name: "folder",
  label: "Folder",
  summary: "A folder on the server, whose files are read as they appear or grow.",
  options: [
    {
      ...ADDRESS,
      label: "Folder on the server",
      note: "Give the folder's whole path. Only the installation's admins can add one, or see its path.",
      example: "/srv/collected",
    },
    {
      name: "files",
      type: "list",
      flag: "--files <patterns>",
      label: "Files",
      help: "Reads only the files with such names, in which * stands for anything.",
      example: "*.jsonl, *.info.json",
      noun: "a choice of files",
    },
    KEYWORDS,
    LANGUAGES,
    NAME,
    ...READ_OPTIONS,
    describePolling(POLL_SECONDS),
  ],
  // A name that was made from the path would show a part of it to everyone.
  defaultName: "folder",
  pollSeconds: POLL_SECONDS,
  checkPath,
  checkRequest,
  follow: followFolder,
};

function checkPath(path: string): URL {
  if (!isAbsolute(path))
    throw new UserError("The source needs the whole path of a folder, such as /srv/collected.");
  try {
    if (statSync(path).isDirectory()) return pathToFileURL(resolve(path));
  } catch {}
  throw new UserError(`There is no folder ${JSON.stringify(path)} that Groundswell can open.`);
}

function checkRequest(_url: URL, request: SourceRequest): Partial<SourceSettings> {
  const files = (request.files ?? []).flatMap((list) => list.split(",")).map((pattern) => pattern.trim());
  if (files.some((pattern) => !/^[^/\\]{1,200}$/.test(pattern)))
    throw new UserError("A choice of files is a list of names without their folders, such as *.jsonl.");
  return { files, ...checkReading(request) };
}

/** Every delivery that has read something holds the cursor. The others leave it out, since it can be large. */
async function* followFolder(
  options: ClientOptions<FolderCursor>,
): AsyncGenerator<Delivery<FolderCursor | undefined>> {
  const { settings, signal, recall, reader } = options;
  const path = fileURLToPath(settings.url);
  const folder = new WatchedFolder(options.cursor ?? [], { ...settings.reading, recall }, reader, signal);
  const held = new HeldFiles();
  // A reader that is stopped between two deliveries may never come back to this generator.
  const release = (): Promise<void> => held.close();
  signal.addEventListener("abort", release);
  try {
    for (let lastLook = options.readThrough; ; ) {
      const readThrough = Date.now();
      const { files, problems } = await listFiles(path, settings.files);
      const departed = await held.update(files);
      const openSearch = once(() => createCopySearch(path, settings.files, departed));
      yield* folder.read([...departed, ...files], { lastLook, openSearch });
      lastLook = readThrough;
      yield { ...folder.deliver(problems), readThrough };
      await setTimeout(1000 * settings.pollSeconds, null, { signal });
    }
  } finally {
    signal.removeEventListener("abort", release);
    await release();
  }
}
