// Follows a folder on the server, so that any collector that writes files becomes a live source. The folder is listed at
// each poll, since network drives and containers' mounts give no notice of changes.

import { statSync } from "node:fs";
import { isAbsolute, resolve } from "node:path";
import { setTimeout } from "node:timers/promises";
import { fileURLToPath, pathToFileURL } from "node:url";
import type { ReadSettings } from "#ingest/readers/settings.ts";
import type { ClientOptions, Delivery, SourceKind } from "#ingest/sources/kind.ts";
import { ADDRESS, describePolling, KEYWORDS, LANGUAGES, NAME } from "#ingest/sources/kind.ts";
import { checkReading, READ_OPTIONS } from "#ingest/sources/readOptions.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import type { SourceRequest, SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import { HeldFiles } from "./heldFiles.ts";
import type { ListedFile } from "./listing.ts";
import { listFiles } from "./listing.ts";
import type { FileState } from "./watchedFile.ts";
import { readChanges } from "./watchedFile.ts";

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

/** How far each file has been read, by its path within the folder. */
type FolderCursor = [name: string, state: FileState][];

/** Every delivery that has read something holds the cursor. The others leave it out, since it can be large. */
async function* followFolder(
  options: ClientOptions<FolderCursor>,
): AsyncGenerator<Delivery<FolderCursor | undefined>> {
  const { settings, signal, recall } = options;
  // A file that could not be read gets another chance whenever the source starts.
  const states = (options.cursor ?? []).filter(([, { problem }]) => problem === undefined);
  const folder = new WatchedFolder(new Map(states), { ...settings.reading, recall }, signal);
  const held = new HeldFiles();
  // A reader that is stopped between two deliveries may never come back to this generator.
  const release = (): Promise<void> => held.close();
  signal.addEventListener("abort", release);
  try {
    for (;;) {
      const readThrough = Date.now();
      const { files, problems } = await listFiles(fileURLToPath(settings.url), settings.files);
      yield* folder.read([...(await held.update(files)), ...files]);
      yield { ...folder.deliver(problems), readThrough };
      await setTimeout(1000 * settings.pollSeconds, null, { signal });
    }
  } finally {
    signal.removeEventListener("abort", release);
    await release();
  }
}

const RECORDS_PER_DELIVERY = 1000;
const NAMED_PROBLEMS = 5;

class WatchedFolder {
  private outcomes: Outcome[] = [];
  private hasChanged = false;
  /** When each file was first seen as it is now. Its own time may be from a clock that is ahead of ours. */
  private seenAt: Map<string, Instant> = new Map();

  constructor(
    private readonly states: Map<string, FileState>,
    private readonly settings: ReadSettings,
    private readonly signal: AbortSignal,
  ) {}

  /** Reads what is new in each file. Whatever does not fill a delivery is left for `deliver`. */
  async *read(files: ListedFile[]): AsyncGenerator<Delivery<FolderCursor | undefined>> {
    const earlier = this.matchStates(files);
    const seenAt = new Map<string, Instant>();
    for (const file of files) {
      const key = `${file.name} ${file.size} ${file.changedAt}`;
      const since = this.seenAt.get(key) ?? Math.min(file.changedAt, Date.now());
      seenAt.set(key, since);
      const changes = readChanges(file, earlier.get(file), Date.now() - since, this.settings);
      for await (const { outcomes, state } of changes) {
        this.signal.throwIfAborted();
        this.outcomes = this.outcomes.concat(outcomes);
        // The cursor may go only with the last of the outcomes that it stands for.
        while (this.outcomes.length > 2 * RECORDS_PER_DELIVERY)
          yield { outcomes: this.outcomes.splice(0, RECORDS_PER_DELIVERY), cursor: undefined };
        this.states.set(file.name, state);
        this.hasChanged = true;
        if (this.outcomes.length >= RECORDS_PER_DELIVERY) yield this.deliver();
      }
    }
    this.seenAt = seenAt;
  }

  deliver(others: string[] = []): Delivery<FolderCursor | undefined> {
    const cursor = this.hasChanged ? [...this.states] : undefined;
    const problems = [...others, ...[...this.states.values()].flatMap(({ problem }) => problem ?? [])];
    const more = problems.length - NAMED_PROBLEMS;
    const told = [
      ...problems.slice(0, NAMED_PROBLEMS),
      ...(more > 0 ? [`And ${more} more cannot be read.`] : []),
    ];
    this.hasChanged = false;
    return { outcomes: this.outcomes.splice(0), cursor, notice: told.join(" ") || undefined };
  }

  /**
   * Moves each state to the name that its file has now, and forgets the files that have gone. A file is known by its
   * inode, or else by its name. A wrong match does no harm, since the file's content is checked before it is resumed.
   */
  private matchStates(files: ListedFile[]): Map<ListedFile, FileState | undefined> {
    const byInode = new Map([...this.states.values()].map((state) => [state.inode, state]));
    const matches = new Map(
      files.map((file) => {
        const [own, renamed] = [this.states.get(file.name), byInode.get(file.inode)];
        // A problem names its file, so it is found anew under the new name.
        const isRenamed = own?.inode !== file.inode && renamed && renamed.problem === undefined;
        return [file, isRenamed ? renamed : own];
      }),
    );
    const kept = [...matches].flatMap(([{ name }, state]) => (state ? { name, state } : []));
    this.hasChanged ||=
      kept.length !== this.states.size || kept.some(({ name, state }) => this.states.get(name) !== state);
    this.states.clear();
    for (const { name, state } of kept) this.states.set(name, state);
    return matches;
  }
}
