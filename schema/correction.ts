import type { EventFacts, Seat } from "./event.ts";
import type { Instant } from "./message.ts";

/** What an analyst asks for, with events named by their ids in the active run. */
export type CorrectionRequest =
  | { kind: "rename"; eventId: string; title: string }
  | { kind: "merge"; eventId: string; intoEventId: string }
  | { kind: "split"; eventId: string; messageIds: string[] }
  | { kind: "move"; messageId: string; toEventId: string | null }
  | { kind: "dismiss" | "confirm"; eventId: string }
  | { kind: "annotate"; eventId: string; note: string }
  | { kind: "mute"; author: string };

/** An event, named so that any run can find it: by id in the run that showed it, and by its messages in others. */
export interface Anchor {
  runId: string;
  eventId: string;
  isSubstory: boolean;
  /** An even sample of its messages. */
  messageIds: string[];
  /** Its extent when the analyst saw it. */
  messageCount: number;
  lastMessageAt: Instant;
}

/** An entry in a workspace's log. */
export interface Correction {
  id: string;
  kind: CorrectionRequest["kind"];
  request: CorrectionRequest;
  /** The event that is marked, merged away or split. */
  subject: Anchor | null;
  /** The event that takes in another event or a message. */
  target: Anchor | null;
  /** The event to look at afterwards. For a split it is the new one, which has this id in every run. */
  eventId: string | null;
  /** By the wall clock. */
  madeAt: Instant;
  undoneAt: Instant | null;
}

/** What a run has stored about a message, which its tracker may have forgotten. */
export interface StoredSeat {
  foldKey: string;
  seat: Seat | null;
  overruled: Seat | null;
}

/** Whole events as they stand, with all that merged into them, their sub-stories and their messages. */
export interface StoredEvents {
  facts: Map<string, EventFacts>;
  seats: Map<string, StoredSeat>;
}
