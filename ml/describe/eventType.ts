// Tells an event's type, such as flood or sport, by a vote of the words that its texts use most. eventWords.txt lists
// the words that speak for each type, and words of a like meaning in any language vote with them.

import { greatest } from "d3-array";
import { type Concepts, readConcepts } from "#ml/vectors/concepts.ts";
import { addCount, memoize } from "#schema/helpers.ts";
import type { EventType } from "#schema/triage.ts";
import type { Keyword } from "./profile.ts";

/** So many of an event's keywords vote. */
export const VOTING_WORDS = 30;
/** A type needs this much: the vote of a word that surely tells it, if one text in ten has that word. */
const FEWEST_VOTES = 0.2;

/** Each word's weight is the share of the texts that use it. */
export function findEventType(keywords: readonly Pick<Keyword, "form" | "weight">[]): EventType {
  const votes = new Map<EventType, number>([["other", FEWEST_VOTES]]);
  for (const { form, weight } of keywords) {
    const vote = findVote(form);
    if (vote) addCount(votes, vote.type, vote.worth * weight);
  }
  return greatest(votes, ([, count]) => count)?.[0] ?? "other";
}

/** The type of an event of which only the keywords and the title's words are known, as in an old version. */
export function guessEventType(words: readonly string[]): EventType {
  return findEventType([...new Set(words)].map((form) => ({ form, weight: 0.5 })));
}

const LEAST_COSINE = 0.5;

let concepts: Concepts | undefined;

/** A word votes only for the concept that it is closest to. */
const findVote: (form: string) => { type: EventType; worth: number } | undefined = memoize((form) => {
  concepts ??= readConcepts(new URL("./eventWords.txt", import.meta.url), LEAST_COSINE);
  const match = greatest(concepts.match(form.toLowerCase()), ({ strength }) => strength);
  if (!match) return undefined;
  const [type, worth] = concepts.names[match.concept].split(" ");
  return { type: type as EventType, worth: Number(worth) * match.strength };
}, 50_000);
