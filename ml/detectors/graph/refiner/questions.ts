// The refiner is a small network that overrules the default detector on single posts. The detector moves whole
// micro-clusters by a formula, and the refiner has learnt from labels where that goes wrong.
//
// 1. A post that is new, has moved or is due another look becomes a question: does it belong where it is, or in one of
//    the few events that hold most of its terms, or its author's last post (below)? Most posts have no such rival, and need no answer.
// 2. The network answers (network.ts), and the post goes there with its reposts, copies and replies.
//
// Each candidate is described by numbers that name no word and no language. So the shipped teacher, which has learnt
// from English labels, can answer in any language. A workspace's student is distilled from it on that workspace's
// questions, and tuned on its corrections (training.ts).

import { readsAsAdvert } from "#ml/chatter/classify.ts";
import type { GroupKey } from "#ml/detectors/detector.ts";
import { emptyRanking, offer } from "#ml/ranking.ts";
import { measureLinkShares } from "../candidates.ts";
import { isFirm } from "../groups.ts";
import { measureForeignShare } from "../meaning.ts";
import type { GraphState, Group, Post, TickWork } from "../state.ts";
import { getProfile } from "../sums.ts";
import { countTerm } from "../termCounts.ts";
import { countPostsAround } from "../timeline.ts";
import type { Term } from "../vocabulary.ts";
import { weighTerm } from "../vocabulary.ts";

export interface Question {
  /** The first is the event of the post's micro-cluster, and only that can be null, for none. */
  candidates: (GroupKey | null)[];
  /** `FEATURES` numbers for each candidate, if there are several. */
  features: number[];
}

/** Chooses one of a question's candidates for a post. */
export type Refiner = (question: Question, post: Post) => GroupKey | null;

export function overruleNothing({ candidates }: Question): GroupKey | null {
  return candidates[0];
}

export const FEATURES = 25;
export const MOST_RIVALS = 3;

export function ask(work: TickWork, post: Post): Question {
  const { group } = post.cluster;
  const home = group?.isEvent ? group : null;
  const question: Question = { candidates: [home === null ? null : home.key], features: [] };
  // Spam borrows an event's words, and so would be taken for a part of it. An advert is marked as spam only in a group.
  if (post.isSpam || (home === null && readsAsAdvert(post.reading))) return question;
  // A firm placement of this very post leaves no doubt about its terms, but takes no account of its author.
  const rivals =
    post.cluster.sums.size === 1 && isFirm(post.cluster) ? [] : findRivals(work.state, post, home);
  const habit = listByAuthor(work.state, post).at(-1)?.cluster.group;
  if (isRival(habit, home) && !rivals.includes(habit))
    rivals[Math.min(rivals.length, MOST_RIVALS - 1)] = habit;
  if (rivals.length === 0) return question;
  const linkShares = measureLinkShares(work.state, [post], (cluster) => cluster.group);
  describe(work, post, group, linkShares, question.features);
  for (const rival of rivals) {
    question.candidates.push(rival.key);
    describe(work, post, rival, linkShares, question.features);
  }
  return question;
}

function isRival(group: Group | null | undefined, home: Group | null): group is Group {
  return group?.isEvent === true && group !== home && group.clusters.size > 0;
}

/** The other posts of a post's author, oldest first. */
function listByAuthor({ postsByAuthor }: GraphState, post: Post): Post[] {
  const posts = post.author === null ? undefined : postsByAuthor.get(post.author);
  return posts?.filter((other) => other !== post) ?? [];
}

/** A rival needs this share of the hold that the post's own event has on its terms, and this much in any case. */
const LEAST_HOLD = { share: 0.5, always: 1 };

/** Of the events of a post's terms and neighbours, finds those with most hold on it. It is never taken out of all events. */
function findRivals(state: GraphState, post: Post, home: Group | null): Group[] {
  const others: Group[] = [];
  const add = (group: Group | null | undefined): void => {
    if (isRival(group, home) && !others.includes(group)) others.push(group);
  };
  for (const { topGroup } of post.sums.terms)
    if (topGroup !== null && topGroup !== home?.key) add(state.groups.get(topGroup));
  for (const arrival of post.neighbours.items) add(state.posts.get(arrival)?.cluster.group);
  if (others.length === 0) return others;
  const least = Math.max(
    LEAST_HOLD.always,
    home === null ? 0 : LEAST_HOLD.share * measureHold(state, post, home),
  );
  const rivals = emptyRanking<Group>();
  for (const group of others) {
    const hold = measureHold(state, post, group);
    if (hold > least) offer(rivals, MOST_RIVALS, group, hold);
  }
  return rivals.items;
}

/** Adds up the group's share of the other uses of each of the post's terms, by their rarity. */
function measureHold({ vocabulary }: GraphState, post: Post, group: Group): number {
  let hold = 0;
  for (const term of post.sums.terms) {
    if (term.posts < 2) continue;
    const held = countTerm(group.sums, term) - (group === post.cluster.group ? 1 : 0);
    if (held > 0) hold += (weighTerm(vocabulary, term, 1) * held) / term.posts;
  }
  return hold;
}

/** Appends a candidate's features. Each leaves the post itself out, and the constants only bring it near -1 to 1. */
function describe(
  { state, signals }: TickWork,
  post: Post,
  group: Group | null,
  linkShares: Map<Group, number>,
  features: number[],
): void {
  const { vocabulary } = state;
  const { group: own, sums: ownCluster } = post.cluster;
  const self = group === own ? 1 : 0;
  const whole = (group ?? post).sums;
  const size = whole.size - self;
  const pairing = { part: post.sums, whole, isInside: self === 1 };
  const rate = signals.has("time") ? Math.max(0, countPostsAround(whole.timeline, post.slot) - self) : 0;
  const authored = listByAuthor(state, post);
  const byAuthor = authored.filter(({ cluster }) => group !== null && cluster.group === group).length;
  features.push(
    self,
    group?.isEvent ? 0 : 1,
    own?.isEvent ? 0 : 1,
    // How much of the stream is chatter, how much the post says, and how large the two groups and its micro-cluster are.
    3 * state.usualChatterShare - 1,
    Math.log(1 + post.sums.terms.length) - 2,
    Math.log(1 + size) / 3 - 1,
    Math.log((own ?? post).sums.size) / 3 - 1,
    Math.log(ownCluster.size) / 2,
    // How busy the group is at the post's time, in all and for its size.
    Math.log(0.1 + rate) / 3,
    Math.log((0.1 + rate) / (1 + size)) / 2 + 1,
    // How many of its links and of its author's posts lead there.
    group !== null && signals.has("neighbours") ? 2 * Math.sqrt(linkShares.get(group) ?? 0) : 0,
    Math.log(1 + byAuthor),
    (4 * byAuthor) / (1 + authored.length),
    // How foreign and how focused the group is, and how much the post reads like news.
    size > 0 ? measureForeignShare(pairing) : 0,
    size > 0 ? Math.log(1 + getProfile(vocabulary, whole).squaredLength) / 2 - 2 : 0,
    signals.has("content") ? 2 * post.reading.news - 1 : 0,
  );
  describeTerms(state, post, whole, self, features);
}

/** A group's use of a term is drawn towards the stream's, as if by this many posts. */
const SMOOTHING_POSTS = 10;
const FAMILIES: Record<Term["kind"], number> = { words: 0, hashtags: 1, entities: 1, mentions: 2, links: 2 };

/**
 * Appends three numbers for each family of terms: how much of their use the group holds, how much likelier they are in
 * it than in the stream, and the most that one of them both marks the group and is common in it.
 */
function describeTerms(
  { vocabulary }: GraphState,
  post: Post,
  whole: Post["sums"],
  self: number,
  features: number[],
): void {
  const size = whole.size - self;
  const first = features.push(0, 0, 0, 0, 0, 0, 0, 0, 0) - 9;
  for (const term of post.sums.terms) {
    if (term.posts < 2) continue;
    const at = first + FAMILIES[term.kind];
    const held = Math.max(0, countTerm(whole, term) - self);
    const share = Math.min(1, held / term.posts);
    const expected = (held * vocabulary.posts) / (term.posts - 1);
    features[at] += (weighTerm(vocabulary, term, 1) * share) / 4;
    features[at + 3] += Math.log((expected + SMOOTHING_POSTS) / (size + SMOOTHING_POSTS)) / 3;
    features[at + 6] = Math.max(features[at + 6], 2 * share * Math.sqrt(held / (size + 1)));
  }
  for (let at = first; at < first + 6; at++) if (features[at] !== 0) features[at] = Math.asinh(features[at]);
}
