import type { Instant } from "./message.ts";

export type DoubtKind = "denial" | "question";

/** A message that denies or questions a story's claim, with the others that say the same. */
export interface Doubt {
  kind: DoubtKind;
  /** The story whose claim it is about. */
  storyId: string;
  messageId: string;
  /** When the earliest of its messages was written. */
  firstAt: Instant;
  /** The message with its reposts, copies and rewordings. Those of one coordinated group count as one. */
  messageCount: number;
  /** The story that the doubt has become in its own right, as a widely reported denial does. */
  ownStoryId: string | null;
}
