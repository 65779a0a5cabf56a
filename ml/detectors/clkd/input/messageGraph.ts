import type { Snapshot } from "#schema/snapshot.ts";
import { DAY_MS } from "#schema/time.ts";
import { hubsOf } from "./hubsOf.ts";

/**
 * Messages are neighbours if they share a hub. Only the hubs' members are kept, never the pairs, so a
 * hashtag on every message costs no more than a rare one.
 */
export interface MessageGraph {
  /** Each message's time, in days since 1970. */
  days: Float64Array;
  /** For each message, the hubs that it shares with some other message. */
  hubs: Lists;
  /** For each hub, its messages. */
  members: Lists;
}

/** List `n` is `items[offsets[n]]` up to `items[offsets[n + 1]]`. */
interface Lists {
  offsets: Int32Array;
  items: Int32Array;
}

export function messageGraphOf(snapshot: Snapshot): MessageGraph {
  return linkMessages(
    snapshot.createdAt,
    snapshot.ids.map((_, row) => hubsOf(snapshot, row).map(({ key }) => key)),
  );
}

export function linkMessages(createdAt: ArrayLike<number>, hubNames: readonly string[][]): MessageGraph {
  const membersOf = new Map<string, number[]>();
  hubNames.forEach((names, row) => {
    for (const name of names) if (!membersOf.get(name)?.push(row)) membersOf.set(name, [row]);
  });
  const shared = [...membersOf.values()].filter((members) => members.length > 1);
  const hubs = hubNames.map((): number[] => []);
  shared.forEach((members, hub) => {
    for (const row of members) hubs[row].push(hub);
  });
  return {
    days: Float64Array.from(createdAt, (time) => time / DAY_MS),
    hubs: pack(hubs),
    members: pack(shared),
  };
}

function pack(lists: number[][]): Lists {
  const offsets = new Int32Array(lists.length + 1);
  lists.forEach((list, index) => {
    offsets[index + 1] = offsets[index] + list.length;
  });
  return { offsets, items: Int32Array.from(lists.flat()) };
}
