import type { Ledger, Removal, Version } from "#graph/messages/ledger.ts";
import { type Censor, ERASURE } from "#pipeline/erase/createCensor.ts";
import type { Message } from "#schema/message.ts";
import type { Deletion, MessageOutcome, Outcome, Provenance } from "#schema/reading.ts";
import type { Ledgers } from "./Ledgers.ts";
import { prefixMark, prefixMarksOf } from "./prefixMark.ts";
import { isLater, ownVersionOf, removalsOf, shownOf } from "./shownOf.ts";
import type { Tally } from "./Tally.ts";

/** What a reader made of a record. Skips and rejections are passed over. */
export type Entry = Outcome & Partial<Provenance>;

interface Batch {
  ledgers: Ledgers;
  tally: Tally;
  remembersUnknown: boolean;
  censor: Censor;
}

export function isStorable<Read extends { outcome: string }>(reading: Read): reading is Read & Outcome {
  const { outcome } = reading;
  return outcome === "message" || outcome === "referenced" || outcome === "deletion";
}

/** Writes each entry into the ledgers, in memory and in order. */
export async function enterBatch(batch: Batch, entries: readonly Entry[]): Promise<void> {
  const targets = entries.flatMap((entry) => (entry.outcome === "deletion" ? entry.target : []));
  await batch.ledgers.load(entries.flatMap(idsNamedBy));
  await batch.ledgers.loadPrefixes(
    targets.flatMap((target) => ("idPrefix" in target ? target.idPrefix : [])),
  );
  for (const entry of entries) {
    if (entry.outcome === "message") enterMessage(batch, entry);
    else if (entry.outcome === "deletion") enterDeletion(batch, entry.target);
    else if (entry.outcome === "referenced")
      enterVersion(batch, { kind: "referenced", message: entry.message });
  }
}

function idsNamedBy(entry: Entry): string[] {
  if (entry.outcome === "deletion") return [idOf(entry.target)];
  if (entry.outcome !== "message" && entry.outcome !== "referenced") return [];
  const { spareId, replaces = [] } = entry as Partial<MessageOutcome>;
  const { id, repostOf } = entry.message;
  return [id, repostOf, spareId, ...replaces, ...coversOf(entry.message)].filter(
    (named) => named !== undefined,
  );
}

function idOf(target: Deletion): string {
  if ("idPrefix" in target) return prefixMark(target.idPrefix);
  return "alias" in target ? target.alias : target.id;
}

/** The other ids under which it may have been deleted before it came. */
function coversOf({ id, alias }: Message): string[] {
  return alias === undefined ? prefixMarksOf(id) : [alias, ...prefixMarksOf(id)];
}

function enterMessage(batch: Batch, entry: MessageOutcome & Partial<Provenance>): void {
  const { ledgers, tally, remembersUnknown } = batch;
  const { file, line, label, replaces = [] } = entry;
  const message = underFreeId(ledgers, entry);
  if (message !== entry.message) tally.counts.renamed.add(entry);
  const ledger = ledgers.get(message.id);
  const earlier = ownVersionOf(ledger);
  const original = message.repostOf === undefined ? undefined : ledgers.get(message.repostOf);
  if (message.text === "" && original && !remembersUnknown && !ledgers.isKnown(original)) {
    tally.wait(entry);
    return;
  }
  enterVersion(batch, { kind: "message", file, line, message, label }, coversOf(entry.message));
  for (const id of replaces.filter((id) => id !== message.id))
    remove(ledgers, ledgers.get(id), { kind: "replacement", origin: tally.origin });

  if (removalsOf(ledger, message, ledgers).length > 0) tally.passOverDeleted(entry);
  else if (earlier) tally.repeat(isLater(message, earlier.message));
  else if (shownOf(ledger, ledgers)) tally.add(ledger);
  else tally.wait(entry);
}

/** An id such as a row number may be held by another file's message. */
function underFreeId(ledgers: Ledgers, { message, spareId }: MessageOutcome): Message {
  if (spareId === undefined) return message;
  const holder = ownVersionOf(ledgers.get(message.id))?.message;
  const isTaken = holder
    ? holder.createdAt !== message.createdAt && holder.text !== message.text
    : ledgers.get(message.id).removals.some(({ origin }) => origin === ERASURE.origin);
  return isTaken || ownVersionOf(ledgers.get(spareId)) ? { ...message, id: spareId } : message;
}

/** Each origin keeps one version: its latest, and a message of its own rather than an embedded one. */
function enterVersion(
  { ledgers, tally: { origin }, censor }: Batch,
  given: Omit<Version, "origin">,
  covers: string[] = coversOf(given.message),
): void {
  const ledger = ledgers.get(given.message.id);
  const message = censor(given.message);
  if (message === null) {
    remove(ledgers, ledger, ERASURE);
    return;
  }
  const version = { ...given, message };
  const { id, alias } = message;
  for (const cover of covers)
    for (const removal of ledgers.get(cover).removals) remove(ledgers, ledger, removal);
  if (alias !== undefined && alias !== id && ledgers.get(alias).standsFor !== id) {
    ledgers.changed.add(Object.assign(ledgers.get(alias), { standsFor: id }));
  }
  const held = ledger.versions.find((other) => other.origin === origin);
  if (
    held &&
    !(held.kind === version.kind ? isLater(version.message, held.message) : version.kind === "message")
  )
    return;
  ledger.versions = [...ledger.versions.filter((other) => other !== held), { ...version, origin }];
  ledgers.changed.add(ledger);
}

function enterDeletion({ ledgers, tally, remembersUnknown }: Batch, target: Deletion): void {
  const named = ledgers.get(idOf(target));
  const covered = "idPrefix" in target ? ledgers.withPrefix(target.idPrefix) : [];
  if (named.standsFor !== undefined) covered.push(ledgers.get(named.standsFor));
  if (!remembersUnknown && covered.length === 0 && !ledgers.isKnown(named)) return;
  for (const ledger of [named, ...covered])
    remove(ledgers, ledger, { kind: "deletion", origin: tally.origin });
}

function remove(ledgers: Ledgers, ledger: Ledger, removal: Removal): void {
  if (ledger.removals.some(({ kind, origin }) => kind === removal.kind && origin === removal.origin)) return;
  ledger.removals.push(removal);
  ledgers.changed.add(ledger);
}
