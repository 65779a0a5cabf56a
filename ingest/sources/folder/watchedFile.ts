// Reads what is new in one file of a watched folder, through the readers of an import.
//
// A file of lines, such as JSON Lines or CSV, is resumed. The readers are given its head, from which they learn its
// format and its columns, joined to all from the start of the last record that was read. So only the readers need to
// know where a record ends, and a last record that has grown since is noticed and corrected.
//
// Any other file is read whole at each change, as is one that was rewritten or truncated, and rewrite.ts then finds what
// has changed in it.

import { Refusal } from "#ingest/errors.ts";
import { MIB } from "#ingest/limits.ts";
import { readInputs } from "#ingest/readers/inputs.ts";
import type { ReadSettings } from "#ingest/readers/settings.ts";
import type { WorkspaceReader } from "#ingest/sources/kind.ts";
import { digest } from "#ingest/values/message.ts";
import type { Outcome, Provenance, Reading } from "#schema/reading.ts";
import type { RowPage } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import { HEAD_BYTES, streamBytes } from "./fileBytes.ts";
import { openListed } from "./heldFiles.ts";
import type { Place } from "./lineFile.ts";
import { LineFile, START } from "./lineFile.ts";
import type { ListedFile } from "./listing.ts";
import { describeFault } from "./listing.ts";
import type { Delivered } from "./rewrite.ts";
import { checkAppended, compareRewrite } from "./rewrite.ts";
import type { RowList } from "./rowLists.ts";
import { appendEntries, toEntry } from "./rowLists.ts";
import { unpackLog } from "./truncatedLogs.ts";

/** What is remembered of a file. It is stored with the outcomes that it follows. */
export interface FileState {
  inode: number;
  /** These two are those of the file when it was last read to its end. */
  size?: number;
  changedAt?: number;
  /** Its end seemed half-written, so it is looked at again if it then stays as it is. */
  isUnfinished?: boolean;
  /** Its writer ends a table without a line end, so the last row of a new version need not wait for one. */
  lacksLineEnd?: boolean;
  problem?: string;
  bookmark?: Bookmark;
  /** What stands before a table's first row, in Latin-1. */
  header?: string;
  rows?: RowList;
  /** The lists of the versions that it is still to be compared with: the last whole one, and any later one. */
  formerLists?: string[];
  wasRewritten?: boolean;
  /** Why a row of its last rewrite may be held twice. */
  doubt?: string;
  /** When the middle of a long file that has grown is to be checked for edits. */
  checkAt?: number;
  /** What it was before it began anew, until it is known what has become of that. */
  formerLog?: FormerLog;
}

export interface FormerLog {
  header?: string;
  bookmark: Bookmark;
  /** When it was last seen as it was. */
  seenAt?: number;
}

interface Bookmark {
  /** These two are those of the file when it was last read. */
  name: string;
  changedAt: number;
  /** A hash of its first record. */
  firstHash?: string;
  /** The file is resumed only if it still has this digest at this length. */
  length: number;
  digest: string;
  /** The digest covers only the two ends, and this covers all. */
  checksum: number;
  /** The first record after the head. A small file has none. */
  afterHead?: Place;
  last: LastRecord;
}

interface LastRecord extends Place {
  /** How many of its outcomes were delivered, and a hash of the last of those. */
  count: number;
  hash: string;
  /** The id and the spare id of a row, for the case that it has to be corrected. */
  ids?: [id: string, spareId?: string | null];
}

interface Change {
  outcomes: Outcome[];
  pages?: RowPage[];
  state: FileState;
}

/** After so long without a change, a last row that has no line end is taken as it is, and a cut file is reported. */
export const QUIET_MS = 30_000;
/** A file up to this size is checked whole at each change. A longer one waits, so that it is read at this pace at most. */
const [ALWAYS_CHECKED_BYTES, CHECKED_BYTES_PER_MS] = [16 * MIB, 2000];
const LONGEST_HEADER = 4096;
const ADD_AGAIN = "To give an option, remove the source and add it again.";
/** How the readers refuse a file that may only need more time. */
const HALF_WRITTEN = /cut short|it is empty|only the header/;

/** Gives nothing for a file that has not changed. A file that cannot be read ends with a state that has the problem. */
export async function* readChanges(
  file: ListedFile,
  earlier: FileState | undefined,
  unchangedMs: number,
  settings: ReadSettings,
  workspace: WorkspaceReader,
): AsyncGenerator<Change> {
  const { inode, size, changedAt } = file;
  const isQuiet = unchangedMs >= QUIET_MS;
  const isAsBefore = earlier?.size === size && earlier.changedAt === changedAt;
  if (isAsBefore && !(earlier.isUnfinished && isQuiet) && Date.now() < (earlier.checkAt ?? Number.MAX_VALUE))
    return;
  const { formerLists } = earlier ?? {};
  const unread = { size: undefined, changedAt: undefined, isUnfinished: undefined, problem: undefined };
  const progress: FileState = { ...earlier, ...unread, inode };
  // A file that is new may be an old copy of one that has been edited.
  const isKnown = earlier?.changedAt !== undefined || formerLists !== undefined;
  if (size === 0 || formerLists || (earlier?.size === size && !isAsBefore)) beginAnew(progress);
  // What must be compared with the workspace waits, so that a failure there is not taken for a fault of the file.
  const waiting: Outcome[][] = [];
  let [isWhole, mustRetry] = [false, false];
  try {
    for await (const outcomes of size > 0 ? readFile(file, progress, isQuiet, settings) : []) {
      for (const each of outcomes) if (isKnown && each.outcome === "message") each.isCurrent = true;
      if (progress.formerLists || progress.wasRewritten) waiting.push(outcomes);
      else yield toChange(progress, { outcomes, entries: outcomes.flatMap((each) => toEntry(each) ?? []) });
    }
    isWhole = !progress.isUnfinished;
  } catch (error) {
    const problem =
      error instanceof UserError
        ? error.message
        : `The file ${file.name} cannot be read (${describeFault(error)}).`;
    // Putting a permission right does not change a file, so it is tried again at every poll.
    mustRetry = /^E(?!NOENT)[A-Z]+$/.test((error as NodeJS.ErrnoException).code ?? "");
    const mayBeHalfWritten = !(error instanceof UserError) || HALF_WRITTEN.test(problem);
    if (mayBeHalfWritten && !isQuiet && !mustRetry) progress.isUnfinished = true;
    else progress.problem = error instanceof Refusal && error.settledBy ? `${problem} ${ADD_AGAIN}` : problem;
  }
  if (!mustRetry) Object.assign(progress, { size, changedAt });
  const records = waiting.flat();
  if (records.length === 0) return yield { outcomes: [], state: progress };
  if (!progress.formerLists) return yield toChange(progress, await checkAppended(records, workspace));
  const rewrite = await compareRewrite(
    records,
    progress.formerLists,
    progress.doubt !== undefined,
    workspace,
  );
  if (rewrite.isContinued || rewrite.doubt) progress.formerLog = undefined;
  if (rewrite.lacksEnd && !isQuiet) progress.isUnfinished = true;
  else if (isWhole) progress.formerLists = undefined;
  progress.doubt = rewrite.doubt;
  progress.wasRewritten = true;
  yield toChange(progress, rewrite);
}

function toChange(progress: FileState, { outcomes, entries }: Delivered): Change {
  const [rows, pages] = appendEntries(progress.rows, entries);
  progress.rows = rows;
  return { outcomes, pages, state: { ...progress } };
}

export function toFormerLog({ bookmark, header }: FileState): FormerLog | undefined {
  return bookmark && { header, bookmark };
}

function beginAnew(progress: FileState): void {
  const { rows, formerLists = [] } = progress;
  progress.formerLog ??= toFormerLog(progress);
  if (rows) progress.formerLists = [...formerLists.slice(0, 1), rows.id];
  progress.bookmark = progress.rows = progress.checkAt = undefined;
}

/** Tells whether the file still holds what was read of it. */
async function canResume(lines: LineFile, progress: FileState): Promise<boolean> {
  if (!progress.bookmark) return false;
  const { length, digest, checksum } = progress.bookmark;
  if (length > lines.size || (await lines.digest(length)) !== digest) return false;
  progress.checkAt ??= Date.now() + (length - ALWAYS_CHECKED_BYTES) / CHECKED_BYTES_PER_MS;
  if (Date.now() < progress.checkAt) return true;
  progress.checkAt = undefined;
  return (await lines.checksum(0, length)) === checksum;
}

/** Keeps `progress` in step with the outcomes that it gives. */
async function* readFile(
  file: ListedFile,
  progress: FileState,
  isQuiet: boolean,
  settings: ReadSettings,
): AsyncGenerator<Outcome[]> {
  const { name, path, size } = file;
  const handle = file.handle ?? (await openListed(file));
  try {
    const lines = await LineFile.open(handle, size, progress.header);
    const lineEnd = (await lines?.findEnd()) ?? 0;
    if (!lines || !(await canResume(lines, progress))) beginAnew(progress);
    // Half a line of JSON shows that it is one. Half a row does not, so it is left until nothing more seems to come.
    const isOpenEnded = (lines && !lines.isJson && lineEnd < lines.size) || undefined;
    if (!isOpenEnded || isQuiet || !progress.formerLists) progress.lacksLineEnd = isOpenEnded;
    const mayGoOn = !isQuiet && !(progress.formerLists && progress.lacksLineEnd);
    progress.isUnfinished = (isOpenEnded && mayGoOn) || undefined;
    if (progress.isUnfinished && lineEnd === 0) return;
    if (!lines || lineEnd === 0) {
      const bytes = lines
        ? lines.stream([0, lines.size])
        : ((await unpackLog(handle, size, progress.header)) ??
          (file.handle && streamBytes(handle, [0, size])));
      const input = bytes ? { name, bytes } : { name, path };
      for await (const readings of readInputs([input], settings))
        yield readings.filter(isRecord).map(toOutcome);
      return;
    }
    const end = lines.isJson || mayGoOn ? lineEnd : lines.size;
    if (end < (progress.bookmark?.length ?? 0)) return;
    try {
      yield* readLines(lines, file, end, progress, settings);
    } catch (error) {
      // The rows between the head and the bookmark may be those that show how dates are written.
      const isAboutDates = error instanceof Refusal && /^(?:dateOrder|timeZone)$/.test(error.settledBy ?? "");
      if (!isAboutDates || !progress.bookmark?.afterHead) throw error;
      progress.bookmark = { ...progress.bookmark, afterHead: undefined };
      yield* readLines(lines, file, end, progress, settings);
    }
  } catch (error) {
    throw error instanceof Refusal ? error.naming(`The file ${name}`) : error;
  } finally {
    if (!file.handle) await handle.close();
  }
}

async function* readLines(
  lines: LineFile,
  { name, changedAt }: ListedFile,
  end: number,
  progress: FileState,
  settings: ReadSettings,
): AsyncGenerator<Outcome[]> {
  // This is taken first, so that a file which is rewritten while it is read does not match afterwards.
  const checksum = await lines.checksum(progress.bookmark?.length ?? 0, end, progress.bookmark?.checksum);
  const seal = { name, changedAt, length: end, digest: await lines.digest(end), checksum };
  const resumed = progress.bookmark?.last;
  let { afterHead, last, firstHash } = progress.bookmark ?? {};
  const [cutFrom, cutTo] = afterHead && last ? [afterHead, last] : [START, START];
  const toFileLine = (line: number): number =>
    line < cutFrom.line ? line : line - cutFrom.line + cutTo.line;
  const bytes = lines.stream([0, cutFrom.offset], [cutTo.offset, end]);
  let [isTable, line, count, headPlace] = [false, 0, 0, START];
  try {
    for await (const readings of readInputs([{ name, bytes }], settings)) {
      const outcomes: Outcome[] = [];
      let latest: FileRecord | undefined;
      isTable ||= !lines.isJson && readings.some((reading) => reading.outcome === "file" && reading.table);
      for (const record of readings.filter(isRecord)) {
        record.line = toFileLine(record.line);
        [line, count] = [record.line, record.line === line ? count + 1 : 1];
        if (firstHash === undefined) {
          firstHash = hashRecord(record);
          const { offset } = await lines.locate(line, START, end, isTable);
          progress.header =
            isTable && offset > 0 && offset <= LONGEST_HEADER
              ? (await lines.read(0, offset)).toString("latin1")
              : undefined;
        }
        // A file that still has its first or its last record was edited or has dropped old ones, and was not rotated.
        const former = progress.formerLog?.bookmark;
        if (
          former &&
          "message" in record &&
          [former.firstHash, former.last.hash].includes(hashRecord(record))
        )
          progress.formerLog = undefined;
        // A chat cannot be joined to its head, since its messages' ids depend on those before them.
        if (
          afterHead === undefined &&
          (isTable || lines.isJson) &&
          end > HEAD_BYTES &&
          line > headPlace.line
        ) {
          headPlace = await lines.locate(line, headPlace, end, isTable);
          if (headPlace.offset >= HEAD_BYTES) afterHead = headPlace;
        }
        const order = resumed ? line - resumed.line || count - resumed.count : 1;
        if (order < 0 || (order === 0 && (lines.isJson || hashRecord(record) === resumed?.hash))) continue;
        outcomes.push(order === 0 ? asCorrection(record, resumed?.ids) : toOutcome(record));
        latest = record;
      }
      if (latest === undefined) continue;
      const row = latest.outcome === "message" && !lines.isJson ? latest : undefined;
      last = {
        ...(await lines.locate(line, last ?? START, end, isTable)),
        count,
        hash: hashRecord(latest),
        ids: row && [row.message.id, row.spareId],
      };
      progress.bookmark = { ...seal, firstHash, afterHead, last };
      yield outcomes;
    }
  } catch (error) {
    if (error instanceof Refusal)
      error.message = error.message.replace(/(?<=\bline )\d+/g, (number) =>
        String(toFileLine(Number(number))),
      );
    throw error;
  }
}

type FileRecord = Outcome & Provenance;

function isRecord(reading: Reading): reading is FileRecord {
  return "line" in reading && !(reading.outcome === "skipped" && reading.reason === "blank");
}

function toOutcome(record: FileRecord): Outcome {
  const { file, line } = record;
  return record.outcome === "rejected"
    ? { ...record, reason: `${file}, line ${line}: ${record.reason}` }
    : record;
}

/** The id is left out, since further rows can change which column is taken for it. */
function hashRecord(record: FileRecord): string {
  return digest(JSON.stringify("message" in record ? { ...record.message, id: undefined } : record.outcome));
}

/** A row that was stored when it was half-written gives way to the whole one, whether or not that has the same id. */
function asCorrection(record: FileRecord, ids: LastRecord["ids"]): Outcome {
  if (record.outcome !== "message" || ids === undefined) return toOutcome(record);
  const [id, spareId] = ids;
  const message = id === record.message.id ? { ...record.message, editedAt: Date.now() } : record.message;
  // Where there is a spare id, the id itself may be another file's.
  const former = spareId ?? id;
  return { ...record, message, replaces: former === record.spareId ? [] : [former] };
}
