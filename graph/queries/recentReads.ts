// Keeps what was costly to read for as long as its workspace and its run stay as they are.

import { LRUCache } from "lru-cache";
import type { Graph } from "#graph/connection/graph.ts";
import { readContentRevision } from "./revisions.ts";
import type { Scope } from "./scope.ts";

/** Nothing is given out after a deletion, and the deleted words leave memory within this time. */
const KEPT_MS = 120_000;

export class RecentReads<Value> {
  private readonly values: LRUCache<string, Promise<Value>>;

  constructor(most: number) {
    this.values = new LRUCache({ max: most, ttl: KEPT_MS, ttlAutopurge: true, updateAgeOnGet: true });
  }

  /** Gives what `read` gives, which callers must not change. `asked` is all else that it depends on. */
  async recall(graph: Graph, scope: Scope, asked: unknown, read: () => Promise<Value>): Promise<Value> {
    // An emptied workspace counts its revisions anew, so only its run tells it from what it was before.
    if (scope.runId === null) return read();
    const key = JSON.stringify([
      scope,
      asked,
      await readContentRevision(graph, scope.workspace, scope.runId),
    ]);
    const known = this.values.get(key);
    // Another request's reading may fail for its own reasons, such as its deadline.
    if (known) return known.catch(read);
    const value = read();
    this.values.set(key, value);
    value.catch(() => this.values.delete(key));
    return value;
  }
}
