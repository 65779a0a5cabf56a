// Reads message histories from Neo4j, and writes them back together with the messages that they now show.

import type { Statements } from "#graph/connection/graph.ts";
import type { Causes, Writer } from "#graph/messages/cascades.ts";
import { createCascade, readDependantIds } from "#graph/messages/cascades.ts";
import type { MessageHistory } from "#graph/messages/history.ts";
import { isSameMessage, readHistories } from "#graph/messages/history.ts";
import type { Amendment } from "#graph/messages/writes.ts";
import { writeMessages } from "#graph/messages/writes.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { BATCH_CHARACTERS, BATCH_MESSAGES } from "#pipeline/import/batches.ts";
import { analyseFully } from "#pipeline/places.ts";
import { triageAmendments } from "#pipeline/triage/classifier.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Message } from "#schema/message.ts";
import { findPrefixMark, findSuspension, fromPrefixMark, Histories } from "./histories.ts";
import { eraseEditedOut, findLender, findShown } from "./rules.ts";

/** An edit that keeps less of a message's words says something else, and is detected anew. */
const KEPT_WORDS: number = 1 / 3;

export interface Saved {
  amendments: Amendment[];
  /** The keys of the cascades that are left for the caller to finish, once the transaction is committed. */
  cascades: string[];
}

/**
 * A workspace's histories, within one transaction that has locked the workspace. The caller loads some ids, changes
 * their histories and saves them. In an undo, each history loses what the undone import said as it is loaded.
 */
export class StoredHistories extends Histories {
  /** For each history that has a node, what its dependants took from it when it was read. */
  private readonly inherited: Map<MessageHistory, string> = new Map();

  constructor(
    private readonly transaction: Statements,
    private readonly workspace: string,
    private readonly writer: Writer,
  ) {
    super();
  }

  /** Loads ids with all that the rules ask for: what they are aliases of, their originals, and those of these. */
  async load(ids: readonly string[]): Promise<void> {
    const named = await this.read(ids);
    const aliased = await this.read(named.flatMap(({ standsFor }) => standsFor ?? []));
    const originals = await this.read(listOriginalIds([...named, ...aliased]));
    await this.read(listOriginalIds(originals));
  }

  get(id: string): MessageHistory {
    const history = this.held.get(id);
    if (history === undefined) throw new Error(`The history of ${JSON.stringify(id)} was not loaded.`);
    return history;
  }

  isKnown(history: MessageHistory): boolean {
    return this.inherited.has(history) || this.changed.has(history);
  }

  /** Stores the changed histories and what they show now. `prepared` saves analysing a message here. */
  async save(prepared: ReadonlyMap<Message, AnalysedMessage> = new Map()): Promise<Saved> {
    const { transaction, workspace } = this;
    const cascades = await this.includeDependants();
    const amendments = [...this.changed].map((history) => this.toAmendment(history, prepared));
    await triageAmendments(transaction, workspace, amendments);
    await writeMessages(transaction, workspace, amendments, await readLastSeq(transaction, workspace));
    return { amendments, cascades };
  }

  /** Counts as changed the messages that depend on changed ones, up to a batch of them. Cascades take the rest. */
  private async includeDependants(): Promise<string[]> {
    const { transaction, workspace, changed } = this;
    const cascades: string[] = [];
    for (let [done, included] = [0, 0]; done < changed.size; ) {
      const wave = [...changed].slice(done);
      done = changed.size;
      await this.load(wave.map(({ id }) => id));
      for (const history of wave) history.versions = eraseEditedOut(history, this);
      const causes = this.findCauses(wave);
      const pageSize = this.fitPage(causes);
      const room = Math.max(0, pageSize - included);
      const ids = await readDependantIds(transaction, workspace, causes, room + 1);
      if (ids.length > room) {
        cascades.push(await createCascade(transaction, workspace, { ...causes, ...this.writer, pageSize }));
        continue;
      }
      included += ids.length;
      await this.load(ids);
      for (const id of ids) changed.add(this.get(id));
    }
    return cascades;
  }

  private findCauses(wave: readonly MessageHistory[]): Causes {
    const causes: Causes = { originals: [], aliases: [], prefixes: [] };
    for (const history of wave) {
      const prefix = fromPrefixMark(history.id);
      const inherited = this.inherited.get(history);
      // Nothing refers to an id that has no node.
      if (inherited === undefined && prefix === undefined) continue;
      const isAsBefore =
        inherited === describeInherited(history) &&
        isSameMessage(findShown(history, this)?.message, history.shown?.message);
      if (isAsBefore) continue;
      if (prefix !== undefined) causes.prefixes.push(prefix);
      else causes.originals.push(history.id);
      if (history.standsFor !== undefined) causes.aliases.push(history.id);
    }
    return causes;
  }

  /** Each repost may become a copy of its original's text, so fewer fit in a transaction if that is long. */
  private fitPage({ originals }: Causes): number {
    const lengths = originals.map((id) => findLender(this.get(id).versions)?.message.text.length ?? 0);
    const longest = lengths.reduce((most, length) => Math.max(most, length), 1);
    return Math.min(BATCH_MESSAGES, Math.ceil(BATCH_CHARACTERS / longest));
  }

  private toAmendment(history: MessageHistory, prepared: ReadonlyMap<Message, AnalysedMessage>): Amendment {
    const former = history.shown;
    const shown = findShown(history, this);
    const amendment = { history, shown, hasNode: this.inherited.has(history) };
    if (shown === undefined) return { ...amendment, withdrawal: former && "removed" };
    if (isSameMessage(shown.message, former?.message) && shown.label === former?.label) return amendment;
    const analysed = prepared.get(shown.message) ?? analyseFully(shown.message);
    const withdrawal =
      former && (isRewording(analyseFully(former.message), analysed) ? "reworded" : "removed");
    return { ...amendment, analysed, withdrawal };
  }

  private async read(ids: readonly string[]): Promise<MessageHistory[]> {
    const marks = ids.flatMap((id) => findPrefixMark(id) ?? []);
    const unread = [...new Set([...ids, ...marks])].filter((id) => !this.held.has(id));
    for (const id of unread) this.held.set(id, { id, versions: [], removals: [] });
    for (const history of await readHistories(this.transaction, this.workspace, unread)) {
      this.held.set(history.id, history);
      this.inherited.set(history, describeInherited(history));
      if (this.writer.isUndo) this.strikeOutWriter(history);
    }
    for (const id of unread) this.inherit(this.get(id), findPrefixMark(id));
    return ids.map((id) => this.get(id));
  }

  private strikeOutWriter(history: MessageHistory): void {
    const isOthers = ({ origin }: { origin: string }): boolean => origin !== this.writer.origin;
    if (history.versions.every(isOthers) && history.removals.every(isOthers)) return;
    history.versions = history.versions.filter(isOthers);
    history.removals = history.removals.filter(isOthers);
    this.changed.add(history);
  }
}

function listOriginalIds(histories: readonly MessageHistory[]): string[] {
  return histories.flatMap(({ versions }) => versions.flatMap(({ message }) => message.repostOf ?? []));
}

/** All that other messages take from a history, as one text that can be compared. */
function describeInherited(history: MessageHistory): string {
  const { versions, removals, standsFor } = history;
  const { text, editedAt } = findLender(versions)?.message ?? {};
  return `${removals.length} ${findSuspension(history)?.origin} ${standsFor} ${editedAt} ${text}`;
}

/** Events count a message by its time, author and language, so a change in these is a new message too. */
function isRewording(former: AnalysedMessage, edited: AnalysedMessage): boolean {
  const [before, after] = [former, edited].map(
    ({ analysis }) => new Set(analysis.words.map(({ key }) => key)),
  );
  const kept = [...before].filter((key) => after.has(key)).length;
  return (
    kept >= KEPT_WORDS * Math.min(before.size, after.size) &&
    former.analysis.language === edited.analysis.language &&
    former.message.createdAt === edited.message.createdAt &&
    former.message.author === edited.message.author
  );
}
