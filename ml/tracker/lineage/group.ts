import type { GroupKey } from "#ml/detectors/detector.ts";
import type { Instant } from "#schema/message.ts";
import type { Post } from "../post.ts";

/** One of the detector's groups, as the detector has it: before any correction. */
export interface Group {
  key: GroupKey;
  eventId: string;
  foundedAt: Instant;
  /** With the messages that have left the window. */
  size: number;
  subgroups: Map<GroupKey, Subgroup>;
  /** The group that it joined. */
  successor: Group | null;
}

/** It lasts while it has a message in the window. */
export interface Subgroup {
  key: GroupKey;
  group: Group;
  size: number;
  inWindow: Set<Post>;
  substoryId: string | null;
}

export function afterJoins(group: Group): Group {
  let current = group;
  while (current.successor !== null) current = current.successor;
  return current;
}
