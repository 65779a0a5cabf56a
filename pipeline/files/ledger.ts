import type { LabelledMessage } from "#ingest/readers/toNativeLine.ts";
import { borrowText, isCutShort } from "#pipeline/import/store/borrowText.ts";
import { isLater } from "#pipeline/import/store/shownOf.ts";
import type { ImportReport } from "#schema/importReport.ts";
import type { Message } from "#schema/message.ts";
import type { Deletion, MessageOutcome, Reading } from "#schema/reading.ts";
import { countReading } from "./importReport.ts";
import { SeenIds } from "./seenIds.ts";

/**
 * Does with no database what an import into an empty workspace does. A change may come long after its message,
 * so there are three passes: `admit` each reading, then `notice` and at last `settle` each admitted message.
 */
export class Ledger {
  private readonly report: ImportReport;
  private readonly seen = new SeenIds();
  /** The latest version of each message that came more than once with a time of editing. */
  private readonly edits = new Map<string, Message>();
  private readonly replaced = new Set<string>();
  private readonly deletedIds = new Set<string>();
  private readonly deletedAliases = new Set<string>();
  private readonly deletedPrefixes = new Set<string>();
  /** The originals whose text reposts may take, by id. */
  private readonly originals = new Map<string, Message | undefined>();
  /** The ids that replies wait for, by alias. */
  private readonly ids = new Map<string, string | undefined>();

  constructor(report: ImportReport) {
    this.report = report;
  }

  /** Whether the other two passes would change nothing. */
  get isSettled(): boolean {
    const { edits, replaced, deletedIds, deletedAliases, deletedPrefixes, originals, ids } = this;
    return [edits, replaced, deletedIds, deletedAliases, deletedPrefixes, originals, ids].every(
      ({ size }) => size === 0,
    );
  }

  /** Counts a reading, and returns it if it is the first message of its id. */
  admit(reading: Reading): LabelledMessage | undefined {
    if (reading.outcome === "message") return this.admitMessage(reading);
    countReading(this.report, reading);
    if (reading.outcome === "deletion") this.delete(reading.target);
    if (reading.outcome === "referenced" && this.originals.has(reading.message.id))
      this.originals.set(reading.message.id, reading.message);
    return undefined;
  }

  notice(held: Message): void {
    const latest = this.latest(held);
    const { id, alias, text } = latest;
    if (alias !== undefined && this.deletedAliases.has(alias)) this.deletedIds.add(id);
    if (alias !== undefined && this.ids.has(alias)) this.ids.set(alias, id);
    if (text !== held.text || (this.originals.has(id) && text !== "")) this.originals.set(id, latest);
  }

  /** The message as it ends up, or undefined if it is gone. A repost goes with its original, and follows its edits. */
  settle(held: Message): Message | undefined {
    const message = { ...this.latest(held) };
    const { id, repostOf, replyTo } = message;
    if (this.isDeleted(id) || (repostOf !== undefined && this.isDeleted(repostOf))) {
      this.report.deleted++;
      return undefined;
    }
    if (this.replaced.has(id) || message.editedAt !== held.editedAt) this.report.edited++;
    if (this.replaced.has(id)) return undefined;
    if (replyTo !== undefined) message.replyTo = this.ids.get(replyTo) ?? replyTo;
    return repostOf === undefined ? message : borrowText(message, this.originals.get(repostOf));
  }

  private admitMessage(reading: Extract<Reading, MessageOutcome>): LabelledMessage | undefined {
    let { message, warning } = reading;
    let standing = this.seen.add(message);
    if (standing === "clash" && reading.spareId !== undefined) {
      warning = `its id is that of another message, so it was kept as ${JSON.stringify(reading.spareId)}`;
      message = { ...message, id: reading.spareId };
      standing = this.seen.add(message);
    }
    countReading(this.report, warning === reading.warning ? reading : { ...reading, warning });
    for (const id of reading.replaces ?? []) this.replaced.add(id);
    if (standing !== "new") {
      this.report.duplicate++;
      if (isLater(message, this.edits.get(message.id))) this.edits.set(message.id, message);
      return undefined;
    }
    this.report.added++;
    const { repostOf, replyTo } = message;
    if (repostOf !== undefined && isCutShort(message) && !this.originals.has(repostOf))
      this.originals.set(repostOf, undefined);
    if (replyTo !== undefined && message.alias !== undefined) this.ids.set(replyTo, undefined);
    return { message, label: reading.label };
  }

  private delete(target: Deletion): void {
    if ("id" in target) this.deletedIds.add(target.id);
    else if ("alias" in target) this.deletedAliases.add(target.alias);
    else this.deletedPrefixes.add(target.idPrefix);
  }

  /** A prefix is an account's, and ends in a slash. */
  private isDeleted(id: string): boolean {
    if (this.deletedIds.has(id)) return true;
    if (this.deletedPrefixes.size === 0) return false;
    return [...id.matchAll(/\//g)].some(({ index }) => this.deletedPrefixes.has(id.slice(0, index + 1)));
  }

  private latest(held: Message): Message {
    const edit = this.edits.get(held.id);
    return edit && isLater(edit, held) ? { ...edit, createdAt: held.createdAt } : held;
  }
}
