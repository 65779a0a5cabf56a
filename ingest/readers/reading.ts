import type { Message } from "#schema/message.ts";

export interface LabelledMessage {
  message: Message;
  /** Null is known chatter; undefined is not labelled. */
  label: string | null | undefined;
}

/** What a reader makes of one line. A reason or warning is a clause that follows the line's number. */
export type Reading = { line: number } & (
  | ({ outcome: "message"; warning?: string } & LabelledMessage)
  | { outcome: "skipped" }
  | { outcome: "rejected"; reason: string }
);
