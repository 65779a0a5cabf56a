// Corrections: what an analyst asks for, how the workspace's log keeps it, and how one run has applied it.

import type { EvolutionEdge } from "./changes.ts";
import type { Clearance } from "./coordination.ts";
import type { EventFacts, Membership, Verdict } from "./event.ts";
import type { Instant } from "./message.ts";
import type { Place } from "./place.ts";
import type { Actor } from "./rights.ts";
import type { EventType, Triage } from "./triage.ts";

/** What an analyst asks for, with events named by their ids in the active run. */
export type CorrectionRequest =
  | { kind: "rename"; eventId: string; title: string }
  | { kind: "merge"; eventId: string; intoEventId: string }
  | { kind: "split"; eventId: string; messageIds: string[] }
  | { kind: "move"; messageId: string; toEventId: string | null; copies?: Copies }
  | { kind: "dismiss" | "confirm"; eventId: string }
  | { kind: "retype"; eventId: string; type: EventType }
  | TriageRequest
  | ClearRequest
  | { kind: "annotate"; eventId: string; note: string }
  | { kind: "verdict"; eventId: string; verdict: Verdict | null; note: string | null }
  | { kind: "place"; name: string; place: Place | null }
  | { kind: "mute"; author: string };

/** A correction of a message's triage. It changes the messages themselves, so runs have nothing to do for it. */
export interface TriageRequest {
  kind: "triage";
  messageId: string;
  triage: Partial<Triage>;
  /** It holds for the messages that have one of these: the message's own, and those of its copies that were cut short. */
  copyKeys: string[];
}

/** Clears a coordinated group. Groups belong to the workspace, so runs have nothing to do for it. */
export interface ClearRequest extends Omit<Clearance, "id"> {
  kind: "clear";
  note: string | null;
}

/** The reposts and pasted copies that go along with a moved message: those there are, and by their key, later ones. */
export interface Copies {
  messageIds: string[];
  foldKey: string;
}

/** An event, named so that any run can find it: by id in the run that showed it, and by its messages in others. */
export interface Anchor {
  runId: string;
  eventId: string;
  isSubstory: boolean;
  /** For a story, its event. */
  parentId?: string | null;
  /** An even sample of its messages. */
  messageIds: string[];
  /** The fold key of each, which tells it from another text that has come under its id since. Format 1 has none. */
  foldKeys?: string[];
  titleMessageId?: string | null;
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
  /** The event or story to look at afterwards. For a split it is the new one, which has this id in every run. */
  eventId: string | null;
  /** The run that the analyst saw, and the last `seq` that it had reached. Format 1 has none. */
  seen?: { runId: string; throughSeq: number };
  /** How a split sorts later messages. */
  rule?: SplitRule;
  /** By the wall clock. */
  madeAt: Instant;
  undoneAt: Instant | null;
  /** Format 1 has neither. */
  madeBy?: Actor;
  undoneBy?: Actor;
}

/** Tells the two sides of a split apart. It holds hashes and no words, so no deleted text lives on in it. */
export interface SplitRule {
  /** By the hash of a word's stem: positive for the side that was split off, and negative for the other. */
  weights: Record<number, number>;
  /** A message goes along if its words weigh at least this much. */
  threshold: number;
  /** By fold key, whether a text goes along, where the analyst decided otherwise than its words would. */
  exceptions: Record<string, boolean>;
}

/** Why a correction does not fit a run. */
export type SkipReason =
  "event_gone" | "event_differs" | "messages_gone" | "already_one" | "different_events";

/** The events that a correction is about in one run. */
export interface Binding {
  subjectId: string | null;
  targetId: string | null;
  /** A correction that is skipped changes nothing in this run. */
  skipped: SkipReason | null;
  /** For a split, the events or stories whose later messages it sorts. */
  sourceIds: string[];
  /** Where the target is a story, the event that it stays in from then on, as that was before any merge. */
  homeId?: string;
  /** For a verdict, the message whose wording was judged, which becomes the story's title. */
  judgedMessageId?: string;
}

/** A correction that a run has followed, with what an undo needs. */
export interface Applied extends Binding {
  splitEdge: EvolutionEdge | null;
  /** The title messages that it displaced, by event. An undo brings them back. */
  formerTitleMessageIds: Record<string, string>;
}

/** What corrections have done to a run. Unlike the tracker's state, it cannot be worked out again. */
export interface StoredOverlay {
  /** By the correction's id, in the log's order. */
  applied: Map<string, Applied>;
  /** The events whose merge is not the detector's own doing, with the one that the detector would give. */
  diverted: Map<string, { detectedInto: string | null; edge: EvolutionEdge | null }>;
  /** By a detected story and then by an event, the story of its messages that corrections have taken to that event. */
  offshoots: Map<string, Record<string, string>>;
}

/** Whether it only says something about an event: a name, a type, a review, a verdict or a note. */
export function isMark({ kind }: Pick<CorrectionRequest, "kind">): boolean {
  return ["rename", "retype", "confirm", "dismiss", "verdict", "annotate"].includes(kind);
}

/** The messages that a correction names and moves. */
export function listMovedIds(request: CorrectionRequest): string[] {
  if (request.kind === "move") return [request.messageId, ...(request.copies?.messageIds ?? [])];
  return request.kind === "split" ? request.messageIds : [];
}

/** What a run has stored about a message, which its tracker may have forgotten. */
export interface StoredMembership {
  foldKey: string;
  membership: Membership | null;
  overruled: Membership | null;
}

/** Whole events as they stand, with all that merged into them, their sub-stories and their messages. */
export interface StoredEvents {
  facts: Map<string, EventFacts>;
  memberships: Map<string, StoredMembership>;
}
