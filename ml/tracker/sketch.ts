// A sketch is the few messages that stand for a set of any size. It depends on the set alone, not on the order in
// which messages came or left, so an undone correction leaves every title and time as it was. Messages and texts are
// drawn by rank, which is a hash.

import { ascending, bisector } from "d3-array";
import { isBulletin } from "#ml/describe/genre.ts";
import { byTime, OPENING_DENSITY, OPENING_TEXTS } from "#ml/describe/profile.ts";
import { hashText } from "#ml/random.ts";
import { MOST_STRAYS } from "#schema/time.ts";
import type { TrackedMessage } from "./message.ts";

export interface Sketch {
  /** The lowest ranks, in order. */
  sample: TrackedMessage[];
  /**
   * The first `OPENING_TEXTS` texts, and each later one that fewer than `OPENING_DENSITY` earlier ones outrank, by
   * time. That is about 140 of 5,000 texts, and 250 of a million.
   */
  opening: OpeningText[];
  /** The same, and shorter, for the texts that read like a wire headline, of which the rest may have none. */
  bulletins: OpeningText[];
  /** Each language's earliest messages, and the latest of all, by time. There are enough to see past any strays. */
  earliest: Map<string, TrackedMessage[]>;
  latest: TrackedMessage[];
  /** Rises when any but `latest` changes, and so tells when to describe the set anew. */
  revision: number;
}

interface OpeningText {
  /** The text's earliest message that is not a reply. */
  message: TrackedMessage;
  rank: number;
  /** How many earlier texts have a lower rank. */
  outranked: number;
}

const SAMPLE_SIZE = 64;
const OPENING_BULLETINS = 16;

export function emptySketch(): Sketch {
  return { sample: [], bulletins: [], opening: [], earliest: new Map(), latest: [], revision: 0 };
}

export function addToSketch(sketch: Sketch, message: TrackedMessage): void {
  const { sample, opening, bulletins, earliest, latest } = sketch;
  if (addToSample(sample, message)) sketch.revision++;
  if (message.source !== null && addToOpening(opening, message, OPENING_TEXTS, OPENING_DENSITY))
    sketch.revision++;
  if (isBulletin(message) && addToOpening(bulletins, message, OPENING_BULLETINS, OPENING_BULLETINS))
    sketch.revision++;
  const first = earliest.get(message.language) ?? [];
  earliest.set(message.language, first);
  if (insertByTime(first, message) <= MOST_STRAYS + 1 || first.pop() !== message) sketch.revision++;
  if (insertByTime(latest, message) > MOST_STRAYS + 1) latest.shift();
}

/** Tells whether the sample has changed. */
export function addToSample(sample: TrackedMessage[], message: TrackedMessage): boolean {
  const position = byRank.right(sample, message);
  if (position >= SAMPLE_SIZE || sample[position - 1] === message) return false;
  sample.splice(position, 0, message);
  if (sample.length > SAMPLE_SIZE) sample.pop();
  return true;
}

/** Keeps the `head` first texts and those that fewer than `limit` earlier ones outrank. It tells whether they have changed. */
function addToOpening(opening: OpeningText[], message: TrackedMessage, head: number, limit: number): boolean {
  const rank = hashText(message.foldKey);
  const isSameText = (text: OpeningText): boolean =>
    text.rank === rank && text.message.foldKey === message.foldKey;
  let position = opening.length;
  while (position > 0 && byTime(opening[position - 1].message, message) > 0) position--;
  let outranked = 0;
  for (let index = position - 1; index >= 0; index--) {
    if (
      isSameText(opening[index]) ||
      (opening[index].rank < rank && ++outranked >= limit && position >= head)
    )
      return false;
  }
  const later = opening.splice(position, opening.length, { message, rank, outranked });
  // The texts after a later copy of this one have counted it already.
  let isCounted = false;
  for (const text of later) {
    if (isSameText(text)) isCounted = true;
    else {
      if (!isCounted && text.rank > rank) text.outranked++;
      if (text.outranked < limit || opening.length < head) opening.push(text);
    }
  }
  return true;
}

export function joinSketches(into: Sketch, from: Sketch): void {
  for (const message of listSketched(from)) addToSketch(into, message);
}

/** Lists every message in a sketch, some of them twice. */
export function listSketched(sketch: Sketch): TrackedMessage[] {
  const { sample, opening, bulletins, latest } = sketch;
  return [
    ...opening.concat(bulletins).map(({ message }) => message),
    ...sample,
    ...listEarliest(sketch),
    ...latest,
  ];
}

/** Lists the earliest messages of every language. */
export function listEarliest({ earliest }: Sketch): TrackedMessage[] {
  const messages: TrackedMessage[] = [];
  for (const inLanguage of earliest.values()) messages.push(...inLanguage);
  return messages;
}

export function isInSketch(sketch: Sketch, message: TrackedMessage): boolean {
  const { sample, opening, bulletins } = sketch;
  const holdsIt = (text: OpeningText): boolean => text.message === message;
  return (
    isAtAnEnd(sketch, message) || sample.includes(message) || opening.some(holdsIt) || bulletins.some(holdsIt)
  );
}

/** Whether a message is among the earliest of its language, or among the latest. */
export function isAtAnEnd(
  { earliest, latest }: Sketch,
  { id, language }: Pick<TrackedMessage, "id" | "language">,
): boolean {
  const isIt = (message: TrackedMessage): boolean => message.id === id;
  return latest.some(isIt) || (earliest.get(language)?.some(isIt) ?? false);
}

/** Inserts a message in order of time, unless it is there already, and gives the list's new length. */
function insertByTime(messages: TrackedMessage[], message: TrackedMessage): number {
  const index = messages.findLastIndex((other) => byTime(other, message) <= 0);
  if (messages[index]?.id !== message.id) messages.splice(index + 1, 0, message);
  return messages.length;
}

const byRank = bisector((a: TrackedMessage, b: TrackedMessage) => a.rank - b.rank || ascending(a.id, b.id));
