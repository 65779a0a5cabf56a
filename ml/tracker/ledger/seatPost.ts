import type { Seat } from "#schema/event.ts";
import { addToPool, emptyPool, removeFromPool, settleInPool } from "../pool/pool.ts";
import type { Post } from "../post.ts";
import { slotOf } from "../slotOf.ts";
import type { Turn } from "../turn.ts";
import { adopt, bookOf, rootOf } from "./book.ts";
import { contentOf, type Stage, stageIndex, touchStage } from "./stage.ts";

/** Moves a post between books. It goes on a stage of the seat's own event, and counts for that event's successor. */
export function seatPost(turn: Turn, post: Post, seat: Seat | null): void {
  const former = post.seat;
  if (seat === former) return;
  post.seat = seat;
  turn.posts.add(post);
  if (former?.eventId !== seat?.eventId) {
    if (former) leave(turn, former.eventId, post);
    if (seat) enter(turn, seat.eventId, post);
  }
  if (former?.substoryId === seat?.substoryId) return;
  if (former?.substoryId) leave(turn, former.substoryId, post);
  if (seat?.substoryId) {
    const substory = bookOf(turn, seat.substoryId);
    if (post.subgroup !== null) substory.hasGroup = true;
    adopt(turn, rootOf(turn, seat.eventId), substory);
    enter(turn, substory.id, post);
  }
}

/** Lets go of a post that has left the window. */
export function settlePost(turn: Turn, post: Post): void {
  if (post.seat) settle(turn, post.seat.eventId, post);
  if (post.seat?.substoryId) settle(turn, post.seat.substoryId, post);
}

function enter(turn: Turn, id: string, post: Post): void {
  const stage = touchStage(turn, bookOf(turn, id), slotOf(post.createdAt));
  stage.pool ??= emptyPool();
  addToPool(stage.pool, post);
  const root = rootOf(turn, id);
  addToPool(root.pool, post);
  turn.books.add(root);
}

function leave(turn: Turn, id: string, post: Post): void {
  const stage = touchStage(turn, bookOf(turn, id), slotOf(post.createdAt));
  if (stage.pool !== null) removeFromPool(stage.pool, post);
  if (stage.pool?.movable.size === 0) seal(stage);
  const root = rootOf(turn, id);
  removeFromPool(root.pool, post);
  if (root.headliner === post) root.headliner = root.described = null;
  turn.books.add(root);
  turn.idle.add(root);
}

function settle(turn: Turn, id: string, post: Post): void {
  const book = bookOf(turn, id);
  const stage = book.stages[stageIndex(book, slotOf(post.createdAt))];
  if (stage.pool !== null) settleInPool(stage.pool, post);
  if (stage.pool?.movable.size === 0) seal(stage);
  const root = rootOf(turn, id);
  settleInPool(root.pool, post);
  if (root.pool.movable.size === 0) turn.idle.add(root);
}

function seal(stage: Stage): void {
  const content = contentOf(stage);
  stage.sealed = content.messageCount > 0 ? content : null;
  stage.pool = null;
}
