import { rootOf } from "#ml/tracker/ledger/book.ts";
import { linkMerge } from "#ml/tracker/ledger/links.ts";
import { mergeBooks } from "#ml/tracker/ledger/mergeBooks.ts";
import type { Turn } from "#ml/tracker/turn.ts";

/** Follows a join by the detector. Where an analyst's merge came first, it notes what an undo has to restore. */
export function mergeDetected(turn: Turn, fromId: string, intoId: string): void {
  const from = rootOf(turn, fromId);
  const into = rootOf(turn, intoId);
  if (from.id === fromId && into.id === intoId) {
    mergeBooks(turn, from, into);
    linkMerge(turn, from, into);
    return;
  }
  mergeByHand(turn, fromId, intoId);
  const { diverted } = turn.tracker.overlay;
  diverted.set(fromId, { detectedInto: intoId, edge: diverted.get(fromId)?.edge ?? null });
}

/** Makes one event of two, whatever each has merged into since. */
export function mergeByHand(turn: Turn, fromId: string, intoId: string): void {
  const from = rootOf(turn, fromId);
  const into = rootOf(turn, intoId);
  if (from === into) return;
  mergeBooks(turn, from, into);
  turn.tracker.overlay.diverted.set(from.id, { detectedInto: null, edge: linkMerge(turn, from, into) });
}
