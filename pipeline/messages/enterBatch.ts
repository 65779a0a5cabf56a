// Applies a batch of messages, edits and deletions to the histories of their ids. It works in memory, so `convert` and
// `detect` use it as a workspace does.

import type { Version } from "#graph/messages/history.ts";
import type { Censor } from "#pipeline/erase/censor.ts";
import { ERASURE } from "#pipeline/erase/censor.ts";
import type { Origin } from "#schema/import.ts";
import type { Message } from "#schema/message.ts";
import type { Deletion, MessageOutcome, Outcome, Provenance } from "#schema/reading.ts";
import { isMadeUp } from "#schema/reading.ts";
import { shareMostWords } from "#schema/spelling.ts";
import { MINUTE_MS } from "#schema/time.ts";
import type { BatchCounter } from "./counts.ts";
import type { Histories } from "./histories.ts";
import { toPrefixMark } from "./histories.ts";
import { findOwn, findRemovals, findShown, isLater, keepRestorable } from "./rules.ts";

/** What a reader made of a record. Skips and rejections are passed over. */
export type IncomingRecord = Outcome & Partial<Provenance>;

interface Batch {
  histories: Histories;
  origin: Origin;
  counter: BatchCounter;
  /** Whether to keep a deletion, or a repost without text, of a message that is not known. */
  remembersUnknown: boolean;
  censor: Censor;
}

/** Writes each record into the histories, in memory and in order, and counts it. */
export function enterBatch(batch: Batch, records: readonly IncomingRecord[]): void {
  for (const record of records) {
    if (record.outcome === "message") enterMessage(batch, record);
    else if (record.outcome === "deletion") enterDeletion(batch, record.target);
    else if (record.outcome === "referenced")
      enterVersion(batch, { kind: "referenced", origin: batch.origin, message: record.message });
  }
}

export function isStorable<Read extends { outcome: string }>(reading: Read): reading is Read & Outcome {
  const { outcome } = reading;
  return outcome === "message" || outcome === "referenced" || outcome === "deletion";
}

/** The ids whose histories `enterBatch` asks for because of a record. */
export function listNamedIds(record: IncomingRecord): string[] {
  if (record.outcome === "deletion") return [toTargetId(record.target)];
  if (record.outcome !== "message" && record.outcome !== "referenced") return [];
  const { spareId, replaces = [] } = record as Partial<MessageOutcome>;
  const { id, repostOf, alias } = record.message;
  return [id, repostOf, spareId, alias, ...replaces].filter((named) => named !== undefined);
}

function enterMessage(batch: Batch, record: MessageOutcome & Partial<Provenance>): void {
  const { histories, origin, counter, remembersUnknown } = batch;
  const { file, line, label, replaces = [] } = record;
  const moved = moveToFreeId(histories, record);
  if (moved !== record.message) counter.counts.renamed.add(record);
  const message = isEditedRow(batch, record, moved) ? { ...moved, editedAt: Date.now() } : moved;
  const history = histories.get(message.id);
  // A row that is in its table again takes an edit back, whichever origin read that edit. A file of tweets keeps the
  // versions that edits have replaced, so its having one takes nothing back.
  if (record.isCurrent && (isMadeUp(message.id) || message.id === record.spareId))
    for (const removal of history.removals)
      if (removal.kind === "replacement") histories.restore(history, removal);
  const earlier = findOwn(keepRestorable(history, histories));
  const original = message.repostOf === undefined ? undefined : histories.get(message.repostOf);
  if (message.text === "" && original && !remembersUnknown && !histories.isKnown(original)) {
    counter.wait(record, history);
    return;
  }
  enterVersion(batch, { kind: "message", origin, file, line, message, label });
  for (const id of replaces)
    if (id !== message.id) histories.remove(histories.get(id), { kind: "replacement", origin });

  const removals = findRemovals(history, message, histories);
  if (removals.some(({ kind }) => kind !== "suspension")) counter.passOverDeleted(record);
  else if (earlier) {
    const isEdit = isLater(message, earlier.message);
    counter.repeat(isEdit);
    if (!isEdit && Math.abs(message.createdAt - earlier.message.createdAt) >= MINUTE_MS)
      counter.counts.keptTimes.set(record, earlier.message.createdAt);
  } else if (removals.length > 0 || findShown(history, histories)) counter.add(history);
  else counter.wait(record, history);
}

/** A table does not say when a row was edited. Only its rows have a spare id. */
function isEditedRow(
  { histories, origin, censor }: Batch,
  { isCurrent, spareId, file }: MessageOutcome & Partial<Provenance>,
  message: Message,
): boolean {
  if (!isCurrent || spareId === undefined || message.editedAt !== undefined) return false;
  const held = histories
    .get(message.id)
    .versions.find((each) => each.origin === origin && each.file === file)?.message;
  return (
    held?.createdAt === message.createdAt &&
    held.author === message.author &&
    held.text !== censor(message)?.text
  );
}

/** An id such as a row number may be held by another file's message. */
function moveToFreeId(histories: Histories, record: MessageOutcome): Message {
  const { message, spareId } = record;
  if (spareId === undefined) return message;
  const findHolder = (id: string): Message | undefined =>
    findOwn(keepRestorable(histories.get(id), histories))?.message;
  const holder = findHolder(message.id);
  const isTaken = holder
    ? isAnotherMessage(holder, record)
    : histories.get(message.id).removals.some(({ origin }) => origin === ERASURE.origin);
  return isTaken || findHolder(spareId) ? { ...message, id: spareId } : message;
}

/** Two rows with one id are one message if they have the same text or time. A shared date takes like texts too. */
function isAnotherMessage(held: Message, { message, hasOnlyDate = false }: MessageOutcome): boolean {
  if (held.text === message.text) return false;
  return held.createdAt !== message.createdAt || (hasOnlyDate && !shareMostWords(held.text, message.text));
}

/** Each origin keeps one version: its latest, and a message of its own rather than an embedded one. */
function enterVersion({ histories, censor }: Batch, given: Version): void {
  const history = histories.get(given.message.id);
  const message = censor(given.message);
  if (message === null) {
    histories.remove(history, ERASURE);
    return;
  }
  const { id, alias } = message;
  histories.inherit(history, alias);
  if (alias !== undefined && alias !== id && histories.get(alias).standsFor !== id) {
    histories.changed.add(Object.assign(histories.get(alias), { standsFor: id }));
  }
  const versions = keepRestorable(history, histories);
  const held = versions.find(({ origin }) => origin === given.origin);
  if (held && !(held.kind === given.kind ? isLater(message, held.message) : given.kind === "message")) return;
  // An edit that says nothing of the label leaves it as it was.
  const label = given.label === undefined ? held?.label : given.label;
  history.versions = [...versions.filter((other) => other !== held), { ...given, message, label }];
  histories.changed.add(history);
}

function enterDeletion({ histories, origin, remembersUnknown }: Batch, target: Deletion): void {
  const named = histories.get(toTargetId(target));
  const covered = "idPrefix" in target ? histories.findByPrefix(target.idPrefix) : [];
  if (named.standsFor !== undefined) covered.push(histories.get(named.standsFor));
  covered.push(named);
  // A made-up id is never one of the many that a whole platform deletes.
  if (!remembersUnknown && !isMadeUp(named.id) && !covered.some((history) => histories.isKnown(history)))
    return;
  const kind = "id" in target && target.isReplaced ? "replacement" : "deletion";
  if ("idPrefix" in target && target.status) {
    histories.setStatus(named, origin, target.status);
    for (const history of covered) histories.inherit(history, named.id);
  } else for (const history of covered) histories.remove(history, { kind, origin });
}

function toTargetId(target: Deletion): string {
  if ("idPrefix" in target) return toPrefixMark(target.idPrefix);
  return "alias" in target ? target.alias : target.id;
}
