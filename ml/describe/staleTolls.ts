// Tells whether a toll in a title has been overtaken. The first reports make the best titles, and give the lowest tolls.
// The reading is much rougher than that of an event's figures, since it only has to tell which way they have moved.

import { least, median } from "d3-array";
import { findWordCues, HARM } from "./cues.ts";
import type { FoldedText, Toll, Wording } from "./profile.ts";
import { joinCues } from "./profile.ts";

/** A toll is held against the last few of its kind. */
const [FEWEST_LATER, MOST_LATER] = [3, 9];

/** Gives a test for the clauses that name a harm. `texts` are in order of time. */
export function findStaleTolls(texts: readonly FoldedText[]): (clause: string) => boolean {
  const latest = new Map<boolean, number>();
  return (clause) => {
    const toll = readToll(clause);
    if (toll === null) return false;
    const count = latest.get(toll.isOfDead) ?? findLatestCount(texts, toll.isOfDead);
    latest.set(toll.isOfDead, count);
    return count > toll.count;
  };
}

/** Gives 0 where there are too few tolls to tell. */
function findLatestCount(texts: readonly FoldedText[], isOfDead: boolean): number {
  const counts: number[] = [];
  for (let index = texts.length - 1; index >= 0 && counts.length < MOST_LATER; index--) {
    const toll = getToll(texts[index].message);
    if (toll?.isOfDead === isOfDead) counts.push(toll.count);
  }
  return counts.length < FEWEST_LATER ? 0 : (median(counts) ?? 0);
}

function getToll(message: Wording): Toll | null {
  if (message.toll === undefined)
    message.toll = joinCues(message.words) & HARM ? readToll(message.text) : null;
  return message.toll;
}

const WORD = /https?:\S*|[\p{L}\p{M}]+|\p{Nd}[\p{Nd},.:/-]*/gu;
const SMALL_NUMBERS: string[] = "one two three four five six seven eight nine ten eleven twelve".split(" ");
const DEATH = /kill|dead|death|\bdie|toll|mort|\btu[eé]|d[eé]c[eè]|muer|fallec|قتل|قتيل|وفا|وفي|ضحاي|مصرع/i;
const AGE = /^(?:years?|yrs?|ans|años)$/i;
/** How many words may lie between a number and its harm. */
const REACH = 6;

/** The first number of a text, if a harm is named near it. */
function readToll(text: string): Toll | null {
  const words = text.match(WORD) ?? [];
  const at = words.findIndex((word, index) => toCount(word) > 0 && !AGE.test(words[index + 1] ?? ""));
  if (at < 0) return null;
  const harms = [...words.keys()].filter(
    (index) => Math.abs(index - at) <= REACH && findWordCues(words[index]) & HARM,
  );
  // Of two that are as near, the one after the number is its own.
  const nearest = least(harms, (index) => Math.abs(index - at - 0.1));
  return nearest === undefined ? null : { count: toCount(words[at]), isOfDead: DEATH.test(words[nearest]) };
}

/** Gives 0 or NaN for any other word. */
function toCount(word: string): number {
  if (!/^\p{Nd}/u.test(word)) return SMALL_NUMBERS.indexOf(word.toLowerCase()) + 1;
  const digits = word.replace(/[٠-٩]/g, (digit) => String(digit.charCodeAt(0) - 0x660)).replaceAll(",", "");
  return Number(digits);
}
