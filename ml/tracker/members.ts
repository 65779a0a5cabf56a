// The messages of an event or a story, in bounded memory. A `MemberSet` holds the messages that can still move, and
// counts of all. Its sketch (sketch.ts) keeps the few messages that titles and time spans are made from, and a
// `DistinctCounter` counts its authors and texts.

import type { Description } from "#ml/describe/describe.ts";
import type { Excerpt } from "#ml/describe/profile.ts";
import { byTime } from "#ml/describe/profile.ts";
import { toMinuteNumber } from "#ml/forecast/pace.ts";
import { hashText } from "#ml/random.ts";
import { addCount } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import { DAY_MS, findStart, floorToSlot, MINUTE_MS, MOST_STRAYS } from "#schema/time.ts";
import type { TrackedMessage } from "./message.ts";
import type { Sketch } from "./sketch.ts";
import { addToSketch, emptySketch, isInSketch, joinSketches, listEarliest, listSketched } from "./sketch.ts";

/** The messages of an event or a story: those that may still move, and bounded counts of all. */
export interface MemberSet {
  size: number;
  anonymous: number;
  authors: DistinctCounter;
  texts: DistinctCounter;
  /** The sources and the texts of the messages that are not replies. */
  sources: DistinctCounter;
  tellings: DistinctCounter;
  languages: Map<string, number>;
  slots: Map<Instant, number>;
  /** The messages in each minute, of at least its last day, by `toMinuteNumber`. */
  minutes: Map<number, number>;
  movable: Set<TrackedMessage>;
  /** The sketch of the messages that have left the window. */
  settled: Sketch | null;
  /**
   * The sketch of all messages, and the count in the busiest slot. Each is null when it has to be worked out again.
   */
  sketch: Sketch | null;
  peak: number | null;
}

/** What a member set counts a message by. */
export type Counted = Pick<TrackedMessage, "id" | "createdAt" | "author" | "source" | "language" | "foldKey">;

export function emptyMemberSet(): MemberSet {
  return {
    size: 0,
    anonymous: 0,
    authors: emptyCounter(),
    texts: emptyCounter(),
    sources: emptyCounter(),
    tellings: emptyCounter(),
    languages: new Map(),
    slots: new Map(),
    minutes: new Map(),
    movable: new Set(),
    settled: null,
    sketch: emptySketch(),
    peak: 0,
  };
}

export function addMember(members: MemberSet, message: TrackedMessage): void {
  const inSlot = count(members, message, 1);
  if (members.peak !== null) members.peak = Math.max(members.peak, inSlot);
  members.movable.add(message);
  if (members.sketch !== null) addToSketch(members.sketch, message);
}

export function removeMember(members: MemberSet, message: TrackedMessage): void {
  if (count(members, message, -1) + 1 === members.peak) members.peak = null;
  members.movable.delete(message);
  if (members.sketch !== null && isInSketch(members.sketch, message)) members.sketch = null;
}

/** Lets go of a message, which goes on counting. */
export function settleMember(members: MemberSet, message: TrackedMessage): void {
  members.movable.delete(message);
  members.settled ??= emptySketch();
  addToSketch(members.settled, message);
}

/** Removes a message that has left the window. No other can take its place in the sample, which gets shorter. */
export function removeSettledMember(members: MemberSet, message: Counted): void {
  if (count(members, message, -1) + 1 === members.peak) members.peak = null;
  const kept = members.settled ? listSketched(members.settled) : [];
  if (!kept.some(({ id }) => id === message.id)) return;
  members.sketch = null;
  members.settled = emptySketch();
  for (const other of kept) if (other.id !== message.id) addToSketch(members.settled, other);
}

export function joinMemberSets(into: MemberSet, from: MemberSet): void {
  into.size += from.size;
  into.anonymous += from.anonymous;
  joinCounters(into.authors, from.authors);
  joinCounters(into.texts, from.texts);
  joinCounters(into.sources, from.sources);
  joinCounters(into.tellings, from.tellings);
  for (const [language, messages] of from.languages) addCount(into.languages, language, messages);
  for (const [slot, messages] of from.slots) {
    const inSlot = addCount(into.slots, slot, messages);
    if (into.peak !== null) into.peak = Math.max(into.peak, inSlot);
  }
  for (const [minute, messages] of from.minutes) countInMinute(into, minute, messages);
  for (const message of from.movable) into.movable.add(message);
  if (into.sketch !== null) joinSketches(into.sketch, getSketch(from));
  if (from.settled === null) return;
  into.settled ??= emptySketch();
  joinSketches(into.settled, from.settled);
}

export function getSketch(members: MemberSet): Sketch {
  if (members.sketch === null) {
    members.sketch = emptySketch();
    if (members.settled !== null) joinSketches(members.sketch, members.settled);
    for (const message of members.movable) addToSketch(members.sketch, message);
  }
  return members.sketch;
}

/** The number of messages in the busiest slot. */
export function getPeak(members: MemberSet): number {
  members.peak ??= [...members.slots.values()].reduce((most, messages) => Math.max(most, messages), 0);
  return members.peak;
}

/**
 * A source has a text of its own, so neither one busy account nor one text that many paste makes many. The count is
 * exact if the description has `seen` every text. Otherwise the share of near copies is taken from those that it has.
 */
export function countSources(
  { sources, tellings, size }: MemberSet,
  seen: Description["independence"],
): number {
  if (seen.texts >= countDistinct(tellings)) return seen.sources;
  const voices = Math.min(countDistinct(sources), countDistinct(tellings), size);
  return Math.round((voices * seen.sources) / Math.max(1, seen.accounts));
}

/** Adds a message to the counts or takes it out, and gives the new count in its slot. */
function count(members: MemberSet, message: Counted, change: 1 | -1): number {
  members.size += change;
  if (message.author === null) members.anonymous += change;
  else addToCounter(members.authors, message.author, change);
  addToCounter(members.texts, message.foldKey, change);
  if (message.source !== null) {
    addToCounter(members.sources, message.source || message.foldKey, change);
    addToCounter(members.tellings, message.foldKey, change);
  }
  addCount(members.languages, message.language, change);
  countInMinute(members, toMinuteNumber(message.createdAt), change);
  return addCount(members.slots, floorToSlot(message.createdAt), change);
}

const DAY_MINUTES: number = DAY_MS / MINUTE_MS;

/** Once there are two days' worth of minutes, the earlier half is dropped. */
function countInMinute({ minutes }: MemberSet, minute: number, change: number): void {
  addCount(minutes, minute, change);
  if (minutes.size < 2 * DAY_MINUTES) return;
  for (const early of [...minutes.keys()].sort((a, b) => a - b).slice(0, DAY_MINUTES)) minutes.delete(early);
}

/** When an event took place: from its first message to its last, but for those with stray times. */
export interface Span {
  startedAt: Instant;
  lastMessageAt: Instant;
}

/**
 * A member set's span during the slot `now`, or null if it is empty. It leaves out the few messages that are far earlier
 * than the rest, and the few that the stream's clock has not reached, unless those are all that there is.
 */
export function findEventSpan(members: MemberSet, now: Instant): Span | null {
  const sketch = getSketch(members);
  const { latest } = sketch;
  if (latest.length === 0) return null;
  const reached = latest.findLastIndex(({ createdAt }) => floorToSlot(createdAt) <= now);
  const ahead = reached < 0 ? 0 : latest.length - 1 - reached;
  const lastMessageAt = latest[latest.length - 1 - ahead].createdAt;
  const firstTimes = listEarliest(sketch)
    .map(({ createdAt }) => createdAt)
    .sort((a, b) => a - b)
    .slice(0, MOST_STRAYS + 1);
  return { startedAt: findStart(firstTimes, lastMessageAt, members.size - ahead), lastMessageAt };
}

export function isSlotInSpan(slot: Instant, { startedAt, lastMessageAt }: Span): boolean {
  return floorToSlot(startedAt) <= slot && slot <= lastMessageAt;
}

/** The messages from which a set is described. It leaves out those before the span, whose times are strays. */
export function takeExcerpt(sketch: Sketch, { startedAt }: Span): Excerpt {
  const { sample, bulletins, opening } = sketch;
  const isInSpan = ({ createdAt }: TrackedMessage): boolean => createdAt >= startedAt;
  const firsts = listEarliest(sketch).filter(isInSpan);
  const sampled = sample.filter(isInSpan);
  // A stray stands for its text in the opening, and the text's first copy within the span takes its place.
  const openers = opening.map(({ message }) =>
    isInSpan(message)
      ? message
      : firsts.find(({ foldKey, source }) => foldKey === message.foldKey && source !== null),
  );
  return {
    sample: sampled.length > 0 ? sampled : firsts,
    opening: openers.filter((message) => message !== undefined).sort(byTime),
    bulletins: bulletins.map(({ message }) => message).filter(isInSpan),
    earliest: firsts,
  };
}

/** The number of messages within the span, and in its busiest slot. */
export function countInSpan(members: MemberSet, span: Span): { messageCount: number; peak: number } {
  const { earliest, latest } = getSketch(members);
  const ends = [...[...earliest.values()].map(([first]) => first), ...latest];
  if (ends.every(({ createdAt }) => isSlotInSpan(floorToSlot(createdAt), span))) {
    return { messageCount: members.size, peak: getPeak(members) };
  }
  const counted = { messageCount: 0, peak: 0 };
  for (const [slot, count] of members.slots) {
    if (!isSlotInSpan(slot, span)) continue;
    counted.messageCount += count;
    counted.peak = Math.max(counted.peak, count);
  }
  return counted;
}

/**
 * Counts distinct keys, with removal and in bounded memory. It is exact up to a limit. Beyond that it
 * keeps one key in 2^level, chosen by hash, and is right to about 1% (Wegman's adaptive sampling).
 */
export interface DistinctCounter {
  level: number;
  uses: Map<string, number>;
}

const EXACT_KEYS = 20_000;

export function emptyCounter(): DistinctCounter {
  return { level: 0, uses: new Map() };
}

export function countDistinct({ level, uses }: DistinctCounter): number {
  return uses.size * 2 ** level;
}

/** Negative `uses` take a key's uses away. */
export function addToCounter(counter: DistinctCounter, key: string, uses: number): void {
  if (!isKept(counter, key) || (uses < 0 && !counter.uses.has(key))) return;
  addCount(counter.uses, key, uses);
  if (counter.uses.size > EXACT_KEYS) thin(counter, counter.level + 1);
}

export function joinCounters(into: DistinctCounter, from: DistinctCounter): void {
  if (from.level > into.level) thin(into, from.level);
  for (const [key, uses] of from.uses) addToCounter(into, key, uses);
}

function isKept({ level }: DistinctCounter, key: string): boolean {
  return level === 0 || hashText(key) % 2 ** level === 0;
}

function thin(counter: DistinctCounter, level: number): void {
  counter.level = level;
  for (const key of counter.uses.keys()) if (!isKept(counter, key)) counter.uses.delete(key);
}
