// What is known of a watched folder's files from one poll to the next, and the deliveries that are made of their changes.

import { min, sort } from "d3-array";
import type { ReadSettings } from "#ingest/readers/settings.ts";
import type { Delivery } from "#ingest/sources/kind.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import type { Gap } from "#schema/source.ts";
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

/** The cursor is stored whole at each change, so it holds the marks of only about 10,000 rows, the latest files' first. */
const STORED_MARKS_LENGTH = 570_000;
const RECORDS_PER_DELIVERY = 1000;
const NAMED_PROBLEMS = 5;

export class WatchedFolder {
  private outcomes: Outcome[] = [];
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
    const matched = new Set(earlier.values());
    for (const [name, state] of [...this.states]) {
      // While the source runs, a log that leaves is still open, and is among the files.
      const hasLeftUnseen = this.isFirstPoll && !matched.has(state) && !name.includes(MOVED_AWAY);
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
    const stored = this.states.get(name) ?? { inode, header: this.headers.get(toStem(name)) };
    const earlier = stored.isUnmarked ? await this.markAgain(file, stored) : stored;
    const hasChangedUnmarked = stored.isUnmarked && (stored.changedAt ?? file.changedAt) !== file.changedAt;
    let isRewritten = false;
    for await (const { outcomes, state } of readChanges(file, earlier, unchangedMs, this.settings)) {
      yield* this.take(outcomes);
      isRewritten ||= state.formerMarks !== undefined;
      // A log that has begun anew has no edits.
      if (isRewritten && hasChangedUnmarked && !state.formerLog)
        state.problem ??= `The file ${name} was rewritten while the source was stopped, and the folder has too many rows without ids to compare them. If a row was edited, both versions are held.`;
      this.setState(name, state);
      if (this.outcomes.length >= RECORDS_PER_DELIVERY) yield this.deliver();
    }
  }

  /** Reads a file again, only for the marks of its rows. */
  private async markAgain(file: ListedFile, stored: FileState): Promise<FileState> {
    const marked = { ...stored, isUnmarked: undefined };
    const fresh = { inode: file.inode, header: stored.header };
    for await (const { state } of readChanges(file, fresh, QUIET_MS, this.settings)) {
      this.signal.throwIfAborted();
      marked.marks = state.marks;
    }
    this.states.set(file.name, marked);
    return marked;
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
      for await (const { outcomes, state } of readChanges(file, earlier, QUIET_MS, this.settings)) {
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
    const cursor = this.hasChanged ? toCursor(this.states) : undefined;
    const problems = [...others, ...[...this.states.values()].flatMap(({ problem }) => problem ?? [])];
    const more = problems.length - NAMED_PROBLEMS;
    const told = [
      ...problems.slice(0, NAMED_PROBLEMS),
      ...(more > 0 ? [`And ${more} more cannot be read.`] : []),
    ];
    this.hasChanged = false;
    return {
      outcomes: this.outcomes.splice(0),
      cursor,
      gap: toGap(this.lost.splice(0)),
      notice: told.join(" ") || undefined,
    };
  }

  /**
   * A file is known by its inode, or else by its name. A wrong match does no harm, since the file's content is checked
   * before it is resumed.
   */
  private matchStates(files: ListedFile[]): Map<ListedFile, FileState | undefined> {
    const byInode = new Map([...this.states.values()].map((state) => [state.inode, state]));
    return new Map(
      files.map((file) => {
        const [own, renamed] = [this.states.get(file.name), byInode.get(file.inode)];
        // A problem names its file, so it is found anew under the new name.
        const isRenamed = own?.inode !== file.inode && renamed && renamed.problem === undefined;
        return [file, isRenamed ? renamed : own];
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

function toCursor(states: Map<string, FileState>): FolderCursor {
  let room = STORED_MARKS_LENGTH;
  return sort(states, ([, { changedAt }]) => -(changedAt ?? Number.MAX_VALUE)).map(([name, state]) => {
    const length = (state.marks?.length ?? 0) + (state.formerMarks?.length ?? 0);
    if (length > room)
      return [name, { ...state, marks: undefined, formerMarks: undefined, isUnmarked: true }];
    room -= length;
    return [name, state];
  });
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
