import type { MessageHistory } from "#graph/messages/history.ts";
import type { Delivery, HeldMessages, WorkspaceReader } from "#ingest/sources/kind.ts";
import { BatchCounter } from "#pipeline/messages/counts.ts";
import { enterBatch } from "#pipeline/messages/enterBatch.ts";
import { Histories } from "#pipeline/messages/histories.ts";
import { eraseEditedOut, findShown } from "#pipeline/messages/rules.ts";
import type { Origin } from "#schema/import.ts";
import type { Message } from "#schema/message.ts";

/** Takes a client's deliveries by a workspace's own rules, for the tests that need no database. */
export class MemoryWorkspace extends Histories implements WorkspaceReader {
  private lists = new Map<string, string[]>();

  get(id: string): MessageHistory {
    if (!this.held.has(id)) this.held.set(id, { id, versions: [], removals: [] });
    return this.held.get(id) as MessageHistory;
  }

  isKnown(history: MessageHistory) {
    return this.changed.has(history);
  }

  store({ outcomes, rowLists }: Delivery, origin: Origin = "source/test") {
    const batch = { histories: this, counter: new BatchCounter(origin), remembersUnknown: true };
    enterBatch({ ...batch, origin, censor: (message) => message }, outcomes);
    for (const history of this.changed) history.versions = eraseEditedOut(history, this);
    if (!rowLists) return;
    this.lists = new Map(rowLists.kept.map((list) => [list, this.lists.get(list) ?? []]));
    for (const { list, entries } of rowLists.pages) this.lists.get(list)?.push(entries);
  }

  messages(ids = [...this.held.keys()]) {
    return ids.flatMap((id) => findShown(this.get(id), this)?.message ?? []);
  }

  async readRowList(list: string) {
    return this.lists.get(list) ?? [];
  }

  async readMessages(ids: string[]): Promise<HeldMessages> {
    const deleted = ids.filter((id) => this.get(id).removals.some(({ kind }) => kind === "deletion"));
    return new Map<string, Message | "deleted">([
      ...deleted.map((id) => [id, "deleted"] as const),
      ...this.messages(ids).map((message) => [message.id, message] as const),
    ]);
  }
}
