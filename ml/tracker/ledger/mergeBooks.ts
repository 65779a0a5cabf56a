import { emptyPool, joinPools } from "../pool/pool.ts";
import type { Turn } from "../turn.ts";
import { adopt, type Book, bookOf } from "./book.ts";

/** Makes `from` a pointer to `into`. Neither has merged before. The messages stay on their stages. */
export function mergeBooks(turn: Turn, from: Book, into: Book): void {
  from.mergedInto = into.id;
  joinPools(into.pool, from.pool);
  from.pool = emptyPool();
  from.headliner = from.described = null;
  for (const id of [from.id, ...from.dependants]) adopt(turn, into, bookOf(turn, id));
  from.dependants.clear();
  into.marks.push(...from.marks.splice(0));
  turn.books.add(from).add(into);
}
