import type { Changes } from "#schema/changes.ts";
import type { Instant } from "#schema/message.ts";
import type { Book } from "./ledger/book.ts";
import type { Post } from "./post.ts";
import type { Tracker } from "./tracker.ts";

/** One moment of change, and what it has touched so far. Only that is described again. */
export interface Turn {
  tracker: Tracker;
  changes: Changes;
  knownFrom: Instant;
  posts: Set<Post>;
  books: Set<Book>;
  /** The earliest touched slot among each book's stages. */
  stagesFrom: Map<Book, Instant>;
  /** Books that may no longer be needed. */
  idle: Set<Book>;
}

/**
 * A late message or a correction does not move the stream's clock. It becomes known a millisecond after
 * the turn before, so that what was known at any earlier moment stays as it was.
 */
export function beginTurn(tracker: Tracker, clock: Instant, changes: Changes): Turn {
  tracker.knownAt = Math.max(clock, tracker.knownAt + 1);
  const knownFrom = tracker.knownAt;
  return {
    tracker,
    changes,
    knownFrom,
    posts: new Set(),
    books: new Set(),
    stagesFrom: new Map(),
    idle: new Set(),
  };
}
