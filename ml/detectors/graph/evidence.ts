// Step 5 of the default detector tells events from chatter. In chatter, words fall on posts independently, at any
// time, from anyone. A group's evidence adds up its departures from that: the rare words that its posts share, its
// burst against the stream, its hold on its leading words, its share of the stream, and its distinct authors.
// Templates depart from it too, so a group must also be newsworthy (newsworthiness.ts).

import { samplePosts } from "./candidates.ts";
import { claimTerms, ensureGroup, isVoid, touchPosts } from "./groups.ts";
import { isPlainChatter, measureNewsworthiness, weighNewsworthiness } from "./newsworthiness.ts";
import { isFirehose } from "./sieve.ts";
import type { Folded, GraphState, Group, Post, TickWork } from "./state.ts";
import type { PostSums } from "./sums.ts";
import { getProfile } from "./sums.ts";
import { countTerm } from "./termCounts.ts";
import { countPosts, findSlot } from "./timeline.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";
import { weighTerm } from "./vocabulary.ts";

const POSTS_IN_CHATTER_SHARE = 500;
const POSTS_IN_USUAL_SHARE = 10_000;
/** However much chatter there is, this much evidence makes an event. */
const HIGHEST_THRESHOLD = 5;
/** An event stays one on this much less evidence than it took to become one. */
const GRACE = 1;
/** A firehose has so many groups of a few posts that some burst by chance, so the smallest need this much more. */
const FIREHOSE_DOUBT = 3;
/** A firehose is judged as having at least this much chatter, whatever the sieve has left of it. */
const FIREHOSE_CHATTER_SHARE = 0.75;

/**
 * Decides which groups are events. The more of the stream is chatter, the more evidence it takes: in a
 * curated file nearly any group is an event, and in a raw stream few are.
 */
export function judgeGroups(work: TickWork, newPosts: Post[]): void {
  const { state, changedGroups } = work;
  for (const cluster of work.repeated) {
    if (isVoid(cluster)) continue;
    const group = ensureGroup(work, cluster);
    group.changesSince.judging++;
    changedGroups.add(group);
  }
  for (const group of changedGroups) {
    if (group.changesSince.judging < Math.min(group.sums.size, 500) / 10) continue;
    group.changesSince.judging = 0;
    const posts = samplePosts([...group.clusters], SAMPLE);
    const messages: (Post | Folded)[] = posts.slice();
    for (const { folded } of posts) if (folded.length > 0) messages.push(...folded.slice(0, SAMPLE));
    group.evidence = measureEvidence(work, group, posts, messages);
    if (Number.isFinite(group.evidence)) group.newsworthiness = measureNewsworthiness(work, group, messages);
  }
  // Stray replies are in any collection, and say nothing of how well the rest was chosen.
  estimateChatter(
    state,
    newPosts.filter(({ isReply, isSpam }) => !isReply && !isSpam),
  );
  // A burst crowds the chatter out for an hour, and must not make events of chatter that would then vanish again.
  const chatterShare = Math.max(
    state.chatterShare,
    state.usualChatterShare,
    isFirehose(state) ? FIREHOSE_CHATTER_SHARE : 0,
  );
  const threshold = findThreshold(chatterShare);
  for (const group of changedGroups) {
    const doubt = isFirehose(state) ? FIREHOSE_DOUBT * Math.sqrt(FEWEST_MESSAGES / group.sums.size) : 0;
    const odds = group.evidence - doubt + weighNewsworthiness(state, chatterShare) * group.newsworthiness;
    const isEvent = odds > threshold - (group.isEvent ? GRACE : 0) && !isPlainChatter(work, group);
    if (isEvent !== group.isEvent) touchPosts(work, group);
    group.isEvent = isEvent;
    // One much-repeated post has to be found again too, when it is reposted after leaving the window.
    if (isEvent && group.sums.size < 3) claimTerms(work, group, group.sums, 1);
  }
}

/** Gives the evidence that an event needs. It is zero where a quarter of the stream is chatter. */
function findThreshold(chatterShare: number): number {
  return Math.min(HIGHEST_THRESHOLD, 2.5 * Math.log((3 * chatterShare) / (1 - chatterShare)));
}

/**
 * Updates the running estimates of the stream's share of chatter. It counts groups with no evidence, and not those
 * judged to be no event, because that judgement depends on this estimate.
 */
function estimateChatter(state: GraphState, newPosts: Post[]): void {
  const chatter = newPosts.filter(({ cluster: { group } }) => group === null || group.evidence <= 0).length;
  const update = (share: number, memory: number): number => {
    const earlier = Math.min(memory, 20 + state.vocabulary.posts - newPosts.length);
    return Math.min(0.99, Math.max(0.01, (earlier * share + chatter) / (earlier + newPosts.length)));
  };
  state.chatterShare = update(state.chatterShare, POSTS_IN_CHATTER_SHARE);
  state.usualChatterShare = update(state.usualChatterShare, POSTS_IN_USUAL_SHARE);
}

const FEWEST_MESSAGES = 3;
const SAMPLE = 40;
/** The weights of the log odds below. docs/methods/detection.md says what they were tuned on. */
const WEIGHTS = { base: -14.5, information: 4.5, burst: 3.5, ownership: 6, reach: 25, voices: 2, jumble: 20 };

/** Gives the log odds that a group is an event and not chatter. */
function measureEvidence(
  { state, signals }: TickWork,
  { sums }: Group,
  posts: Post[],
  messages: (Post | Folded)[],
): number {
  if (Math.max(messages.length, sums.size) < FEWEST_MESSAGES) return Number.NEGATIVE_INFINITY;
  if (sums.size < SAMPLE && isConversation(messages)) return Number.NEGATIVE_INFINITY;
  const voices = countVoices(messages);
  const { terms, squaredLength } = getProfile(state.vocabulary, sums);
  const words = terms.filter(({ kind }) => kind === "words");
  const recent = countPosts(sums.timeline);
  return (
    WEIGHTS.base +
    WEIGHTS.information * Math.log(1 + measureInformation(state.vocabulary, sums, words)) +
    WEIGHTS.burst * (signals.has("time") ? measureBurst(state, sums, recent) : 0) +
    WEIGHTS.ownership * measureOwnership(sums, words) +
    // Chatter stays in small pieces, while an event that is much of the stream cannot stand out as a burst.
    WEIGHTS.reach * (recent / (state.posts.size + 300)) +
    WEIGHTS.voices * Math.log(Math.min(1, Math.max(1, voices) / Math.max(FEWEST_MESSAGES, posts.length))) -
    WEIGHTS.jumble / squaredLength
  );
}

/** It takes this many people who reply to count as much as one message of its own. */
const REPLIERS_PER_MESSAGE = 5;

/** Whether some messages are little more than a few people's replies to each other. */
function isConversation(messages: (Post | Folded)[]): boolean {
  const replies = messages.filter((message) =>
    "kind" in message ? message.kind === "reply" : message.isReply,
  );
  const others = messages.length - replies.length;
  return replies.length > 0 && others + countVoices(replies) / REPLIERS_PER_MESSAGE < FEWEST_MESSAGES;
}

function countVoices(messages: (Post | Folded)[]): number {
  return new Set(messages.map(({ author, arrival }) => author ?? arrival)).size;
}

/**
 * Measures, in nats, the information in the words that a post shares with the group's other posts. It is low for
 * chatter, which gathers around a single word.
 */
function measureInformation(vocabulary: Vocabulary, sums: PostSums, words: Term[]): number {
  let information = 0;
  for (const word of words) {
    const held = countTerm(sums, word);
    const share = sums.size === 1 ? 1 : Math.max(0, held - 1) / (sums.size - 1);
    information += share * weighTerm(vocabulary, word, held);
  }
  return information;
}

/** How much better, in nats, the group's other posts predict a post's slot than the stream does. */
function measureBurst({ timeline, posts }: GraphState, sums: PostSums, recent: number): number {
  let burst = 0;
  for (const { slot, posts: count } of sums.timeline) {
    const inStream = timeline.at(findSlot(timeline, slot));
    const usual = (inStream?.slot === slot ? inStream.posts : 1) / posts.size;
    burst += (count / recent) * Math.log((count - 1 + 3 * usual) / (recent + 2) / usual);
  }
  return Math.max(-0.5, burst);
}

/** The share of all the uses of its three leading words that the group holds. */
function measureOwnership(sums: PostSums, words: Term[]): number {
  return words.slice(0, 3).reduce((sum, word) => sum + countTerm(sums, word) / word.posts / 3, 0);
}
