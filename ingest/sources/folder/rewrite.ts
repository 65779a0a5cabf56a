// Turns all that a rewritten file now holds into what has changed in it. A row that it had before is not delivered again,
// so one that the workspace has let go stays gone. An edited row takes the place of its earlier version.

import { isRowNumber } from "#ingest/readers/tables/rows.ts";
import type { HeldMessages, WorkspaceReader } from "#ingest/sources/kind.ts";
import { makeSpareId } from "#ingest/values/message.ts";
import { addCount } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import type { MessageOutcome, Outcome, Provenance } from "#schema/reading.ts";
import { isMadeUp } from "#schema/reading.ts";
import type { Row, Rows } from "./editedRows.ts";
import { findEditedRows } from "./editedRows.ts";
import type { RowEntry } from "./rowLists.ts";
import { toEntry, unpackEntries } from "./rowLists.ts";

export interface Delivered {
  outcomes: Outcome[];
  entries: RowEntry[];
}

interface Rewrite extends Delivered {
  /** Some of the file's former rows are still there, edited or not. */
  isContinued: boolean;
  /** It has kept some rows but not the last of its last whole version, so it may be only half saved. */
  lacksEnd: boolean;
  doubt?: string;
}

interface PresentRow extends Row {
  record: MessageOutcome & Partial<Provenance>;
  /** It was delivered before, or is an edit of a deleted row, so it is not delivered now. */
  isKnown?: boolean;
  /** The ids of the messages that must go, since they are its earlier versions. */
  replaces?: string[];
}

/** `lists` are those of the file's former versions, the latest last. `wasInDoubt` is for `findEditedRows`. */
export async function compareRewrite(
  records: Outcome[],
  lists: string[],
  wasInDoubt: boolean,
  workspace: WorkspaceReader,
): Promise<Rewrite> {
  const rows = toRows(records);
  const present = indexRows([...rows.values()]);
  const found: Omit<Rewrite, keyof Delivered> = { isContinued: false, lacksEnd: false };
  const deletions: Outcome[] = [];
  for (const list of lists.toReversed()) {
    const former: Rows = indexRows((await workspace.readRowList(list)).flatMap(unpackEntries));
    const gone: Row[] = [];
    for (const [key, row] of former) {
      const same = present.get(key);
      row.message = same?.message;
      if (same === undefined) gone.push(row);
      // A row of an earlier version may have been replaced since, and then its edit is being taken back.
      else if (list === lists.at(-1) || (same.ownId && !same.replaces))
        Object.assign(same, { isKnown: true, storedId: row.storedId });
    }
    const keptCount = former.size - gone.length;
    // The texts are not fetched if no row is new, or if a long log has only begun again with a few rows.
    if (present.size > keptCount && (keptCount > 0 || 2 * present.size >= former.size))
      await recall(gone, workspace);
    const { edits, doubts } = findEditedRows(former, present, wasInDoubt);
    for (const [row, edited] of edits) applyEdit(row, edited as PresentRow);
    deletions.push(...(await keepDeleted(gone, workspace)));
    const last = [...former.values()].at(-1);
    found.isContinued ||= keptCount + edits.length > 0;
    found.lacksEnd = found.isContinued && gone.at(-1) === last && !edits.some(([row]) => row === last);
    if (doubts.length > 0)
      found.doubt ??= describeDoubt(doubts[0][0], doubts[0][1] as PresentRow, doubts.length);
  }
  const { outcomes, entries } = await toDelivered(records, rows, workspace);
  return { ...found, outcomes: deletions.concat(outcomes), entries };
}

/** For the rows that are appended to a file which has been rewritten before, and so may use a number again. */
export function checkAppended(records: Outcome[], workspace: WorkspaceReader): Promise<Delivered> {
  return toDelivered(records, toRows(records), workspace);
}

function toRows(records: Outcome[]): Map<Outcome, PresentRow> {
  const rows = new Map<Outcome, PresentRow>();
  for (const record of records) {
    const entry = toEntry(record);
    if (entry && record.outcome === "message")
      rows.set(record, { ...entry, record, message: record.message });
  }
  return rows;
}

async function toDelivered(
  records: Outcome[],
  rows: Map<Outcome, PresentRow>,
  workspace: WorkspaceReader,
): Promise<Delivered> {
  await avoidTakenNumbers([...rows.values()], workspace);
  const outcomes = records.flatMap((record): Outcome[] => {
    const row = rows.get(record);
    if (row === undefined) return [record];
    const { isKnown, replaces } = row;
    // The earlier version goes only if the new one is stored, which a source's keywords could prevent.
    if (!isKnown) return [replaces ? { ...row.record, replaces } : row.record];
    return (replaces ?? []).map((id) => ({ outcome: "deletion", target: { id, isReplaced: true } }));
  });
  return { outcomes, entries: [...rows.values()] };
}

/** Rows that are alike in everything are told apart by their order. */
function indexRows<Entry extends RowEntry>(rows: Entry[]): Map<string, Entry> {
  const [indexed, repeats] = [new Map<string, Entry>(), new Map<string, number>()];
  for (const row of rows)
    indexed.set(indexed.has(row.key) ? `${row.key} ${addCount(repeats, row.key, 1)}` : row.key, row);
  return indexed;
}

/** Gives each row the message that the workspace holds of it. Its plain id may be held by another file's row. */
async function recall(rows: Row[], workspace: WorkspaceReader): Promise<void> {
  const held = await readHolders(rows, workspace);
  for (const row of rows) {
    const { storedId, createdAt } = row;
    const plain = held.get(toPlainId(storedId));
    // An erasure may have taken a name out of its text.
    const isOwn = (message: Message): boolean =>
      makeSpareId(message) === storedId || (message.createdAt === createdAt && message.text.includes("@…"));
    const message =
      held.get(storedId) ?? (plain === "deleted" || (plain && isOwn(plain)) ? plain : undefined);
    if (message === "deleted") row.isDeleted = true;
    else row.message = message;
  }
}

/** A numbered row that leaves its file and comes back gets a made-up id. So if it was deleted, that id is deleted too. */
async function keepDeleted(gone: Row[], workspace: WorkspaceReader): Promise<Outcome[]> {
  const numbered = gone.filter(({ ownId, message }) => isRowNumber(ownId) && message === undefined);
  await recall(numbered, workspace);
  return numbered.flatMap(({ key, isDeleted }) =>
    isDeleted ? { outcome: "deletion", target: { id: key } } : [],
  );
}

function readHolders(rows: Row[], workspace: WorkspaceReader): Promise<HeldMessages> {
  return workspace.readMessages([
    ...new Set(rows.flatMap(({ storedId }) => [storedId, toPlainId(storedId)])),
  ]);
}

function toPlainId(storedId: string): string {
  return storedId.split("~")[0];
}

/**
 * Makes `row` take the place of a former one. A made-up or spare id is made from the text, so the message that has it is
 * replaced by one with a new id. A message with any other id keeps that and is edited.
 */
function applyEdit({ message: held, storedId }: Row, row: PresentRow): void {
  // The edit may have been found before, since the file is compared with two versions.
  const { id, editedAt } = row.record.message;
  if (row.isKnown ? row.storedId === storedId : editedAt !== undefined && id === held?.id) return;
  row.replaces ??= [];
  // The former row was deleted from the workspace, so its edit stays out too.
  if (held === undefined) Object.assign(row, { isKnown: true, storedId });
  else if ((isMadeUp(held.id) && held.id !== id) || (held.id === storedId && storedId !== row.record.spareId))
    row.replaces.push(held.id);
  else {
    // It was taken for a new row when only a part of the file could be read.
    if (row.isKnown) row.replaces.push(row.storedId);
    const message = { ...row.record.message, id: held.id, editedAt: Date.now() };
    row.record = { ...row.record, message, spareId: undefined };
    row.isKnown = false;
    row.storedId = held.id === storedId ? storedId : makeSpareId(message);
  }
}

/**
 * The workspace takes two rows for one if they have the same id and either the same time or the same text. A new row
 * that would be lost so gets a made-up id. That happens when a collector numbers its newest rows from 1 each time.
 */
async function avoidTakenNumbers(rows: PresentRow[], workspace: WorkspaceReader): Promise<void> {
  const fresh = rows.filter(
    ({ isKnown, ownId, record }) =>
      !isKnown && record.spareId && !record.message.editedAt && isRowNumber(ownId),
  );
  const held = await readHolders(fresh, workspace);
  for (const row of fresh) {
    const { message } = row.record;
    const holder = held.get(row.storedId) ?? held.get(row.ownId);
    if (holder === undefined || (holder !== "deleted" && !wouldBeMistaken(message, holder))) continue;
    row.storedId = row.key;
    row.record = { ...row.record, message: { ...message, id: row.key }, spareId: undefined };
  }
}

function wouldBeMistaken(message: Message, holder: Message): boolean {
  const [isSameText, isSameTime] = [message.text === holder.text, message.createdAt === holder.createdAt];
  return isSameText && isSameTime ? message.author !== holder.author : isSameText || isSameTime;
}

/** Everyone in the workspace sees this, and it outlasts a deletion, so it quotes no text. */
function describeDoubt({ message }: Row, { record }: PresentRow, count: number): string {
  const others = count > 1 ? ` The same goes for ${count - 1} more.` : "";
  return `Line ${record.line} of ${record.file} has taken the place of the message ${message?.id}. It may be an edit of that one or a new report, so both are held.${others}`;
}
