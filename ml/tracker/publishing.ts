// Works out what is shown of an event: its description, counts, status and score. Only what an update has touched is
// worked out again, and only what differs is recorded. docs/reference/events.md gives the rules for statuses and ranking.

import { isDeepStrictEqual } from "node:util";
import { readMarks } from "#ml/corrections/overlay.ts";
import type { Description } from "#ml/describe/describe.ts";
import { describe } from "#ml/describe/describe.ts";
import { quoteTitle } from "#ml/describe/title.ts";
import { measurePace } from "#ml/forecast/pace.ts";
import type { EventFacts, EventStatus } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { floorToSlot } from "#schema/time.ts";
import type { MemberSet, Span } from "./members.ts";
import {
  countDistinct,
  countInSpan,
  countSources,
  findEventSpan,
  getPeak,
  getSketch,
  takeExcerpt,
} from "./members.ts";
import { publishStages } from "./stages.ts";
import type { Detail, TrackedEvent, Tracker, Update } from "./state.ts";
import { ensureEvent } from "./state.ts";

/** Adds to the update's changes whatever now differs from what was last recorded. */
export function publish(update: Update): void {
  const { tracker, changes, knownFrom } = update;
  for (const { id, createdAt, foldKey, membership, detected, isRemoved } of update.messages) {
    if (isRemoved) continue;
    const overruled = membership === detected ? null : detected;
    changes.memberships.push({
      messageId: id,
      slot: floorToSlot(createdAt),
      foldKey,
      membership,
      overruled,
      knownFrom,
    });
  }
  for (const [event, fromSlot] of update.stagesFrom) publishStages(update, event, fromSlot);
  for (const event of update.events) {
    const facts = computeFacts(event, tracker);
    const mayBeSame = facts.messageCount === event.published?.messageCount;
    if (!mayBeSame || !isDeepStrictEqual(facts, event.published)) record(update, event, facts);
  }
  // Time alone changes a status only from one slot to the next.
  if (tracker.statusSlot === tracker.slot) return;
  tracker.statusSlot = tracker.slot;
  for (const id of tracker.unended) {
    const event = ensureEvent(update, id);
    if (event.published === null || update.events.has(event)) continue;
    const status = computeStatus(event.members, event.published, tracker.slot);
    if (status !== event.published.status) record(update, event, { ...event.published, status });
  }
}

function record(update: Update, event: TrackedEvent, facts: EventFacts): void {
  event.published = facts;
  update.changes.events.push({ eventId: event.id, facts, knownFrom: update.knownFrom });
  if (facts.status === "ended") {
    update.tracker.unended.delete(event.id);
    update.idle.add(event);
  } else update.tracker.unended.add(event.id);
}

/** Most stories are smaller than this and soon over. To keep them cheap to store, their pace is estimated when it is read. */
const SMALLEST_PACED_STORY = 5;

/** An event as it stands during the tracker's slot. The work does not grow with its size. */
function computeFacts(event: TrackedEvent, { slot: now, detail }: Tracker): EventFacts {
  const { members, mergedInto, parentId, published } = event;
  if (event.isClosed && published !== null) {
    const status = published.status === "ended" ? "ended" : computeStatus(members, published, now);
    return { ...published, parentId, status };
  }
  const span = findEventSpan(members, now);
  if (span === null) return computeEmptyFacts(event, now);
  const {
    title,
    titleMessage,
    firstReports,
    keywords,
    summaryMessageIds,
    independence,
    isPasted,
    genre,
    type,
  } = getDescription(event, span, detail);
  const times = { startedAt: firstReports[0].createdAt, lastMessageAt: span.lastMessageAt };
  const { name, ...marked } = readMarks(event);
  const languages = firstReports.map(({ id, language, createdAt }) => ({
    language,
    messageCount: members.languages.get(language) ?? 0,
    firstMessageId: id,
    firstAt: createdAt,
  }));
  // Estimates of very large counts may overshoot.
  const distinctMessageCount = Math.min(countDistinct(members.texts), members.size);
  const authorCount = Math.min(countDistinct(members.authors), members.size);
  const { peak, messageCount } = countInSpan(members, span);
  const burst = computeBurst(peak, messageCount, span);
  const hasPace = parentId === null || members.size >= SMALLEST_PACED_STORY;
  return {
    title: name ?? title,
    titleMessageId: titleMessage.id,
    keywords,
    summaryMessageIds,
    messageCount: members.size,
    distinctMessageCount,
    authorCount,
    sourceCount: countSources(members, independence),
    genre,
    type,
    firstReportId: firstReports[0].id,
    languages,
    earliestAt: span.startedAt,
    ...times,
    status: computeStatus(members, times, now),
    burst,
    pace: hasPace ? measurePace(members, span.startedAt, span.lastMessageAt) : [],
    score: computeScore({
      speakers: authorCount + members.anonymous,
      distinctMessageCount,
      burst,
      isPasted,
    }),
    isPasted,
    mergedInto,
    parentId,
    ...marked,
  };
}

function getDescription(event: TrackedEvent, span: Span, detail: Detail): Description {
  const { members, described, parentId } = event;
  const sketch = getSketch(members);
  const { revision } = sketch;
  if (described?.sketch === sketch && described.revision === revision && described.from === span.startedAt) {
    return described.description;
  }
  const description = keepJudgedTitle(
    event,
    describe(takeExcerpt(sketch, span), event.titleMessage, parentId !== null, detail === "stages"),
  );
  event.described = { sketch, revision, from: span.startedAt, description };
  event.titleMessage = description.titleMessage;
  return description;
}

/** A verdict is about a wording, so the title stays for as long as its message does. */
function keepJudgedTitle(event: TrackedEvent, fresh: Description): Description {
  const { titleMessage, described } = event;
  if (titleMessage === null || event.marks.length === 0 || readMarks(event).verdict === null) return fresh;
  const worded =
    described?.description ?? (fresh.titleMessage === titleMessage ? fresh : quoteTitle(titleMessage));
  return { ...fresh, title: worded.title, titleMessage };
}

/** An event that merged or lost its messages keeps its last title and span, for the history that leads to it. */
function computeEmptyFacts({ published, mergedInto, parentId }: TrackedEvent, now: Instant): EventFacts {
  return {
    title: published?.title ?? "",
    titleMessageId: published?.titleMessageId ?? null,
    keywords: published?.keywords ?? [],
    summaryMessageIds: [],
    messageCount: 0,
    distinctMessageCount: 0,
    authorCount: 0,
    sourceCount: 0,
    genre: published?.genre ?? "report",
    type: published?.type ?? "other",
    firstReportId: null,
    languages: [],
    earliestAt: published?.earliestAt ?? now,
    startedAt: published?.startedAt ?? now,
    lastMessageAt: published?.lastMessageAt ?? now,
    status: "ended",
    burst: 1,
    pace: [],
    score: 0,
    isPasted: false,
    mergedInto,
    parentId,
    review: null,
    verdict: null,
    verdictNote: null,
    notes: [],
  };
}

/** A trend compares this many slots with as many before them. */
const TREND_SLOTS = 3;
/** An event ends after this many slots without a message, which is longer than a night. */
export const SILENT_SLOTS = 12;
/** A change is clear at this many standard deviations, were the rate the same in both spans. */
const CLEAR_CHANGE = 2;
/** An event is in its tail while the recent slots together hold less than this share of its busiest slot. */
const TAIL_SHARE = 0.2;
/** Fewer recent messages than this are no growth, even after a silence, since one short exchange can bring them. */
const FEWEST_GROWING = 8;

/** Where an event is in its life during the slot `now`, from its number of messages in each slot. */
function computeStatus(
  members: MemberSet,
  { startedAt, lastMessageAt }: Pick<EventFacts, "startedAt" | "lastMessageAt">,
  now: Instant,
): EventStatus {
  if (now - floorToSlot(lastMessageAt) >= SILENT_SLOTS * SLOT_MS) return "ended";
  if (now - floorToSlot(startedAt) < TREND_SLOTS * SLOT_MS) return "emerging";
  let recent = 0;
  let before = 0;
  for (let age = 0; age < TREND_SLOTS; age++) {
    recent += members.slots.get(now - age * SLOT_MS) ?? 0;
    before += members.slots.get(now - (age + TREND_SLOTS) * SLOT_MS) ?? 0;
  }
  if (recent === 0 || recent < TAIL_SHARE * getPeak(members)) return "fading";
  const change = (recent - before) / Math.sqrt(recent + before);
  // A burst that a whole silent slot has followed is over, however much it rose.
  const isOver = now - floorToSlot(lastMessageAt) > SLOT_MS;
  if (change >= CLEAR_CHANGE && recent >= FEWEST_GROWING) return isOver ? "fading" : "growing";
  return change <= -CLEAR_CHANGE ? "fading" : "steady";
}

/** A burst is measured over at least this many slots, or an event that is over within the hour would count as flat. */
const SHORTEST_SPAN_SLOTS = 24;

interface Reach extends Pick<EventFacts, "distinctMessageCount" | "burst" | "isPasted"> {
  /** Distinct authors, with each message that has none counted as one. */
  speakers: number;
}

/**
 * A voice is an author with a text of their own, so neither one busy account nor one pasted text makes many.
 * The others echo, and count by their square root. Each sixteenfold burst adds as much again.
 */
function computeScore({ speakers, distinctMessageCount, burst, isPasted }: Reach): number {
  const voices = Math.min(speakers, distinctMessageCount);
  return isPasted ? voices : (voices + Math.sqrt(speakers - voices)) * (1 + Math.log2(burst) / 4);
}

/** Gives the busiest slot's count over the mean slot's. */
function computeBurst(
  peak: number,
  messageCount: number,
  { startedAt, lastMessageAt }: Pick<EventFacts, "startedAt" | "lastMessageAt">,
): number {
  const slots = Math.floor(lastMessageAt / SLOT_MS) - Math.floor(startedAt / SLOT_MS) + 1;
  return (peak * Math.max(slots, SHORTEST_SPAN_SLOTS)) / messageCount;
}
