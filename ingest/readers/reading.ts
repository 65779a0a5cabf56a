import type { Message } from "#schema/message.ts";
import type { LineReading } from "./readLines.ts";

export interface LabelledMessage {
  message: Message;
  /** Null is known chatter; undefined is not labelled. */
  label: string | null | undefined;
}

/** What a reader of messages makes of one line. A warning tells of a field that was left out. */
export type Reading = LineReading<LabelledMessage & { warning?: string }>;
