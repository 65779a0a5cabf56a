import { setTimeout } from "node:timers/promises";

const POLL_MS = 500;

/**
 * Gives what `readNew` finds, for as long as the subscriber stays, or until it finds null. Other processes
 * write to the store too, so it is asked rather than listened to.
 */
export function follow<Item>(readNew: () => Promise<Item[] | null>): AsyncIterableIterator<Item> {
  const left = new AbortController();
  async function* poll(): AsyncGenerator<Item, void> {
    while (!left.signal.aborted) {
      const items = await readNew().catch((error: unknown) => {
        if (left.signal.aborted) return null;
        throw error;
      });
      if (items === null) return;
      yield* items;
      if (items.length === 0) await setTimeout(POLL_MS, null, left).catch(() => {});
    }
  }
  const items = poll();
  return {
    next: () => items.next(),
    // A generator would take this only at its next yield, which may never come.
    return() {
      left.abort();
      return items.return();
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}
