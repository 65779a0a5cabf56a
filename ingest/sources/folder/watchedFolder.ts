// What is known of a watched folder's files from one poll to the next, and the deliveries that are made of their changes.

import { min } from "d3-array";
import type { ReadSettings } from "#ingest/readers/settings.ts";
import type { Delivery, WorkspaceReader } from "#ingest/sources/kind.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import type { Gap, RowPage } from "#schema/source.ts";
import { MOVED_AWAY } from "./heldFiles.ts";
import type { ListedFile } from "./listing.ts";
import type { createCopySearch } from "./rotation.ts";
import { toStem } from "./rotation.ts";
import type { FileState, FormerLog } from "./watchedFile.ts";
import { QUIET_MS, readChanges, toFormerLog } from "./watchedFile.ts";

/** How far each file has been read, by its path within the folder. */
export type FolderCursor = [name: string, state: FileState][];

type Deliveries = AsyncGenerator<Delivery<FolderCursor | undefined>>;

interface Poll {
  /** When the poll before this one began. */
  lastLook: Instant;
  openSearch(): ReturnType<typeof createCopySearch>;
}

const RECORDS_PER_DELIVERY = 1000;
const NAMED_PROBLEMS = 5;

export class WatchedFolder {
  private outcomes: Outcome[] = [];
  private pages: RowPage[] = [];
  private hasChanged = false;
  /** When each file was first seen as it is now. Its own time may be from a clock that is ahead of ours. */
  private seenAt: Map<string, Instant> = new Map();

  private readonly states: Map<string, FileState>;
  /** The latest header of a table, by the stem of its name. A log's copies may lack it. */
  private readonly headers: Map<string, string> = new Map();
  /** The logs that have gone with no copy, since the last delivery. */
  private lost: FormerLog[] = [];
  private isFirstPoll = true;

  constructor(
    cursor: FolderCursor,
    private readonly settings: ReadSettings,
    private readonly workspace: WorkspaceReader,
    private readonly signal: AbortSignal,
  ) {
    // A file that could not be read gets another chance whenever the source starts.
    const retry = (state: FileState): FileState =>
      state.problem ? { ...state, problem: undefined, size: undefined } : state;
    this.states = new Map(cursor.map(([name, state]) => [name, retry(state)]));
    for (const [name, { header }] of cursor) if (header) this.headers.set(toStem(name), header);
  }

  /** Reads what is new in each file. Whatever does not fill a delivery is left for `deliver`. */
  async *read(files: ListedFile[], poll: Poll): Deliveries {
    const earlier = this.matchStates(files);
    const matched = new Set(Array.from(earlier.values(), (state) => state?.inode));
    for (const [name, state] of [...this.states]) {
      // While the source runs, a log that leaves is still open, and is among the files.
      const hasLeftUnseen = this.isFirstPoll && !matched.has(state.inode) && !name.includes(MOVED_AWAY);
      const log = hasLeftUnseen ? (state.formerLog ?? toFormerLog(state)) : undefined;
      if (log && !(yield* this.readCopy(log, poll))) this.lost.push({ seenAt: poll.lastLook, ...log });
    }
    this.isFirstPoll = false;
    this.moveStates(earlier);
    const seenAt = new Map<string, Instant>();
    for (const file of files) {
      const key = `${file.name} ${file.size} ${file.changedAt}`;
      const since = this.seenAt.get(key) ?? Math.min(file.changedAt, Date.now());
      seenAt.set(key, since);
      yield* this.readFile(file, Date.now() - since);
      const state = this.states.get(file.name);
      if (state?.header) this.headers.set(toStem(file.name), state.header);
      if (state?.formerLog === undefined) continue;
      const log = Object.assign(state.formerLog, { seenAt: state.formerLog.seenAt ?? poll.lastLook });
      if (!(yield* this.readCopy(log, poll))) {
        // A file that is empty may be in the middle of being saved.
        if (!state.bookmark && Date.now() - since < QUIET_MS) continue;
        this.lost.push(log);
      }
      this.setState(file.name, { ...state, formerLog: undefined });
    }
    this.seenAt = seenAt;
  }

  private async *readFile(file: ListedFile, unchangedMs: number): Deliveries {
    const { name, inode } = file;
    const earlier = this.states.get(name) ?? { inode, header: this.headers.get(toStem(name)) };
    const changes = readChanges(file, earlier, unchangedMs, this.settings, this.workspace);
    for await (const { outcomes, pages = [], state } of changes) {
      yield* this.take(outcomes);
      this.pages.push(...pages);
      this.setState(name, state);
      if (this.outcomes.length >= RECORDS_PER_DELIVERY) yield this.deliver();
    }
  }

  /** Reads the rest of a rotated log, and tells whether it was found. After a crash, that is simply done again. */
  private async *readCopy(log: FormerLog, poll: Poll): AsyncGenerator<Delivery<undefined>, boolean> {
    const rotation = await (await poll.openSearch())(log);
    const { copy, later = [] } = rotation ?? {};
    for (const file of copy ? [copy, ...later] : []) {
      const earlier = {
        inode: file.inode,
        header: log.header,
        bookmark: file === copy ? log.bookmark : undefined,
      };
      for await (const { outcomes, state } of readChanges(
        file,
        earlier,
        QUIET_MS,
        this.settings,
        this.workspace,
      )) {
        yield* this.take(outcomes);
        if (state.problem) return false;
      }
    }
    return rotation !== undefined;
  }

  /** The cursor may go only with the last of the outcomes that it stands for. */
  private *take(outcomes: Outcome[]): Generator<Delivery<undefined>> {
    this.signal.throwIfAborted();
    this.outcomes = this.outcomes.concat(outcomes);
    while (this.outcomes.length > 2 * RECORDS_PER_DELIVERY)
      yield { outcomes: this.outcomes.splice(0, RECORDS_PER_DELIVERY), cursor: undefined };
  }

  private setState(name: string, state: FileState): void {
    this.states.set(name, state);
    this.hasChanged = true;
  }

  deliver(others: string[] = []): Delivery<FolderCursor | undefined> {
    const states = [...this.states.values()];
    const cursor = this.hasChanged ? [...this.states] : undefined;
    const kept = states.flatMap(({ rows, formerLists = [] }) => formerLists.concat(rows?.id ?? []));
    const problems = [...others, ...states.flatMap(({ problem, doubt }) => problem ?? doubt ?? [])];
    const more = problems.length - NAMED_PROBLEMS;
    const told = [
      ...problems.slice(0, NAMED_PROBLEMS),
      ...(more > 0 ? [`And ${more} more have problems.`] : []),
    ];
    this.hasChanged = false;
    return {
      outcomes: this.outcomes.splice(0),
      cursor,
      rowLists: cursor && { pages: this.pages.splice(0), kept },
      gap: toGap(this.lost.splice(0)),
      notice: told.join(" ") || undefined,
    };
  }

  /**
   * A file is known by its inode, or else by its name. After a wrong match its content differs, so it is not
   * resumed but read as a file that was overwritten.
   */
  private matchStates(files: ListedFile[]): Map<ListedFile, FileState | undefined> {
    const byInode = new Map([...this.states.values()].map((state) => [state.inode, state]));
    const listed = new Set(files.flatMap(({ inode, handle }) => (handle ? [] : inode)));
    // An editor may take a file away for a moment before it saves the new version.
    const departed = new Map(
      files.flatMap(({ path, inode, handle }) => (handle ? [[path, byInode.get(inode)]] : [])),
    );
    return new Map(
      files.map((file) => {
        const own = this.states.get(file.name) ?? (file.handle ? undefined : departed.get(file.path));
        const renamed = byInode.get(file.inode);
        // A problem names its file, so it is found anew under the new name.
        if (own?.inode === file.inode || !renamed || renamed.problem !== undefined) return [file, own];
        // A new version may have been read under a temporary name, before it took the place of the old one.
        const replaced = own && !listed.has(own.inode) ? (own.formerLists?.[0] ?? own.rows?.id) : undefined;
        return [file, replaced ? { ...renamed, size: undefined, formerLists: [replaced] } : renamed];
      }),
    );
  }

  /** Moves each state to the name that its file has now, and forgets the files that have gone. */
  private moveStates(matches: Map<ListedFile, FileState | undefined>): void {
    const kept = [...matches].flatMap(([{ name }, state]) => (state ? { name, state } : []));
    this.hasChanged ||=
      kept.length !== this.states.size || kept.some(({ name, state }) => this.states.get(name) !== state);
    this.states.clear();
    for (const { name, state } of kept) this.states.set(name, state);
  }
}

function toGap(lost: FormerLog[]): Gap | undefined {
  if (lost.length === 0) return undefined;
  const names = lost.slice(0, NAMED_PROBLEMS).map(({ bookmark }) => bookmark.name);
  const which =
    names.join(", ") + (lost.length > names.length ? ` and ${lost.length - names.length} more` : "");
  return {
    from: min(lost, ({ seenAt }) => seenAt) ?? 0,
    to: Date.now(),
    reason: `Any lines that were last added to ${which} are missing. ${lost.length > 1 ? "They were" : "It was"} emptied, replaced or removed, and no copy in the folder could be read.`,
  };
}
