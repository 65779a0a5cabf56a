import { profileOf } from "./profileOf.ts";
import type { Round } from "./round.ts";
import { samplePosts } from "./samplePosts.ts";
import type { GraphState, Group } from "./state.ts";
import { countOf, type Tally } from "./tally.ts";
import { rarityOf, type Term, type Vocabulary } from "./vocabulary.ts";

const FEWEST_MESSAGES = 3;
const SAMPLE = 40;
/** The weights of the log odds below. docs/detection.md says what they were tuned on. */
const WEIGHTS = { base: -14.5, information: 4.5, burst: 3.5, ownership: 6, reach: 25, voices: 2, jumble: 20 };

/**
 * The log odds that a group is an event. Each part measures a departure from chatter, in which words
 * fall on posts independently, at any time, from anyone.
 */
export function evidenceOf({ state, signals }: Round, { tally, stories }: Group): number {
  const posts = samplePosts(stories, SAMPLE);
  const messages = posts.flatMap((post) => [post, ...post.folded.slice(0, SAMPLE)]);
  if (Math.max(messages.length, tally.size) < FEWEST_MESSAGES) return Number.NEGATIVE_INFINITY;
  const voices = new Set(messages.map(({ author, arrival }) => author ?? arrival)).size;
  const { terms, squaredLength } = profileOf(state.vocabulary, tally);
  const words = terms.filter(({ kind }) => kind === "words");
  let recent = 0;
  for (const count of tally.timeline.values()) recent += count;
  return (
    WEIGHTS.base +
    WEIGHTS.information * Math.log(1 + informationOf(state.vocabulary, tally, words)) +
    WEIGHTS.burst * (signals.has("time") ? burstOf(state, tally, recent) : 0) +
    WEIGHTS.ownership * ownershipOf(tally, words) +
    // Chatter stays in small pieces, while an event that is much of the stream cannot stand out as a burst.
    WEIGHTS.reach * (recent / (state.posts.size + 300)) +
    WEIGHTS.voices * Math.log(Math.min(1, Math.max(1, voices) / Math.max(FEWEST_MESSAGES, posts.length))) -
    WEIGHTS.jumble / squaredLength
  );
}

/** The nats that a post's words share with the group's other posts. Chatter gathers around a single word. */
function informationOf(vocabulary: Vocabulary, tally: Tally, words: Term[]): number {
  let information = 0;
  for (const word of words) {
    const held = countOf(tally, word);
    const share = tally.size === 1 ? 1 : Math.max(0, held - 1) / (tally.size - 1);
    information += share * rarityOf(vocabulary, word, held);
  }
  return information;
}

/** How much better, in nats, the group's other posts predict a post's slot than the stream does. */
function burstOf({ timeline, posts }: GraphState, tally: Tally, recent: number): number {
  let burst = 0;
  for (const [slot, count] of tally.timeline) {
    const usual = (timeline.get(slot) ?? 1) / posts.size;
    burst += (count / recent) * Math.log((count - 1 + 3 * usual) / (recent + 2) / usual);
  }
  return Math.max(-0.5, burst);
}

/** The share of all the uses of its three leading words that the group holds. */
function ownershipOf(tally: Tally, words: Term[]): number {
  return words.slice(0, 3).reduce((sum, word) => sum + countOf(tally, word) / word.posts / 3, 0);
}
