// Posts that are about one thing need not be about an event. Job adverts, weather readings and check-ins share rare
// words too, and so have all the evidence that evidence.ts asks for. Two things tell them apart: they do not read like
// news (ml/chatter), and they come at a steady rate.

import type { Folded, GraphState, Group, Post, TickWork } from "./state.ts";
import { countPosts } from "./timeline.ts";

/** The weights of the sum below, on the scale of the evidence. docs/methods/detection.md says what they were tuned on. */
const WEIGHTS = { base: -28, news: 42, bunching: 10, fewness: 8 };
/** However much a group reads like news, its posts still have to be about one thing. */
const MOST_ADDED = 4;

/** Fewer messages than this can bunch by chance, so their bunching is not remembered. */
const FEWEST_FOR_PEAK = 10;

/** Gives what a group's content and timing add to its evidence. `messages` is an even sample of its own. */
export function measureNewsworthiness(work: TickWork, group: Group, messages: (Post | Folded)[]): number {
  if (!work.signals.has("content") || isCampaign(group, messages)) return 0;
  // An event that once came in a burst stays one while it trickles on.
  const bunching = Math.max(group.peakBunching, measureBunching(work, messages));
  if (messages.length >= FEWEST_FOR_PEAK) group.peakBunching = bunching;
  const { news, size } = group.sums;
  // The first few messages can look like news by chance. This is 1 for three messages, and soon fades.
  const fewness = 1 / Math.max(1, messages.length - 2);
  return Math.min(
    MOST_ADDED,
    WEIGHTS.base + WEIGHTS.news * (news / size) + WEIGHTS.bunching * bunching - WEIGHTS.fewness * fewness,
  );
}

const FEWEST_POSTS = 3;
const FEWEST_PASTERS = 20;

/** One text that many accounts paste is a campaign, which analysts want to see, whatever it says. */
function isCampaign({ sums }: Group, messages: (Post | Folded)[]): boolean {
  if (sums.size >= FEWEST_POSTS) return false;
  const copies = messages.filter((message) => "kind" in message && message.kind === "copy");
  return new Set(copies.map(({ author }) => author)).size >= FEWEST_PASTERS;
}

/** Between random points, the mean logarithm of a gap is below that of the mean gap by Euler's constant. */
const EULER = 0.577;

/**
 * Measures how much closer some messages follow each other than they would at random. It is 0 for a steady rate, and 3
 * where the gaps are a twentieth of that. Time is counted in the stream's messages, so that the measure is the same for a
 * trickle and a firehose, and so that the morning's rise in all posting is no burst.
 */
function measureBunching({ windowStart, windowEnd, signals }: TickWork, messages: (Post | Folded)[]): number {
  if (!signals.has("time") || messages.length < 2) return 0;
  const arrivals = messages.map(({ arrival }) => arrival).sort((a, b) => a - b);
  let gap = 0;
  for (let i = 1; i < arrivals.length; i++)
    gap += Math.log(arrivals[i] - arrivals[i - 1]) / (arrivals.length - 1);
  // Of thousands of small groups, some bunch by chance.
  const trust = 1 - 1 / Math.sqrt(arrivals.length);
  return trust * (Math.log((windowEnd - windowStart) / arrivals.length) - EULER - gap);
}

/** Newsworthiness counts for nothing up to the first share of chatter, and in full from the second. */
const CHATTER_SHARES = { curated: 0.3, raw: 0.6 };
/** Any stream looks raw until its events have had time to form. */
const POSTS_TO_TELL = 500;

/** In a curated file, people who only chat about a match are an event too. In a raw stream, they have to stand out. */
export function weighNewsworthiness({ vocabulary }: GraphState, chatterShare: number): number {
  const { curated, raw } = CHATTER_SHARES;
  const rawness = Math.min(1, Math.max(0, (chatterShare - curated) / (raw - curated)));
  return rawness * Math.min(1, vocabulary.posts / POSTS_TO_TELL);
}

/** Below these shares of news, a group of adverts or bots' posts is no event in any stream, nor is one of talk. */
export const LEAST_NEWS: Record<"automated" | "talk", number> = { automated: 0.2, talk: 0.06 };

/** Whether a group is so plainly made of adverts, bots' posts or greetings that no evidence makes it an event. */
export function isPlainChatter({ signals }: TickWork, { sums }: Group): boolean {
  const { size, news, talk, timeline } = sums;
  // Only the window's posts count here, since one text becomes a new post each time that it outlasts the window.
  if (!signals.has("content") || countPosts(timeline) < FEWEST_POSTS) return false;
  const automated = size - news - talk;
  return news / size < (automated > talk ? LEAST_NEWS.automated : LEAST_NEWS.talk);
}
