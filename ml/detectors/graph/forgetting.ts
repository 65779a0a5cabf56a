// The two ways in which the default detector forgets: old posts, events and terms go so that memory stays bounded,
// and withdrawn messages go so that no deleted text lives on.

import type { Withdrawn } from "#ml/detectors/detector.ts";
import type { Arrival } from "#ml/ticks.ts";
import { WINDOW_MESSAGES } from "#ml/ticks.ts";
import { addCount } from "#schema/helpers.ts";
import type { Folded, GraphState, Group, Post, TickWork } from "./state.ts";
import { addSums, getProfile } from "./sums.ts";
import { countTerm, removeTerm } from "./termCounts.ts";
import { addToTimeline } from "./timeline.ts";
import type { Term } from "./vocabulary.ts";
import { dropTerm, listHolders, POSTING, SIGILS } from "./vocabulary.ts";

/** How long a quiet event can revive, and a term is remembered. Both keep memory bounded. */
const DORMANT_SLOTS = 30 * 24;
const REMEMBERED_POSTS = 2 * WINDOW_MESSAGES;
/** Sweeps visit everything, so they are made seldom. */
const SLOTS_BETWEEN_SWEEPS = 24;
const POSTS_BETWEEN_SWEEPS = WINDOW_MESSAGES / 2;

/** Drops the posts that have left the window, and the events and terms that have long been out of use. */
export function forgetOld(work: TickWork): void {
  leaveWindow(work);
  const { vocabulary, groups, sweptAt } = work.state;
  const areTermsDue = vocabulary.posts - sweptAt.posts >= POSTS_BETWEEN_SWEEPS;
  if (!areTermsDue && Math.abs(work.slot - sweptAt.slot) < SLOTS_BETWEEN_SWEEPS) return;
  sweptAt.slot = work.slot;
  const horizon = vocabulary.posts - REMEMBERED_POSTS;
  for (const group of groups.values()) {
    const isStale = work.slot - group.grewAt.slot > DORMANT_SLOTS || group.grewAt.posts < horizon;
    if (isStale && group.clusters.size === 0) retire(work, group);
  }
  if (!areTermsDue) return;
  sweptAt.posts = vocabulary.posts;
  for (const terms of Object.values(vocabulary.terms))
    for (const [key, term] of terms) if (term.lastSeen < horizon) dropTerm(vocabulary, key, term);
  for (const { sums } of groups.values()) {
    for (let place = sums.terms.length - 1; place >= 0; place--)
      if (sums.terms[place].lastSeen < horizon) removeTerm(sums, place);
  }
}

function leaveWindow(work: TickWork): void {
  const { state } = work;
  for (; state.windowStart < work.windowStart; state.windowStart++) {
    const post = state.posts.get(state.windowStart);
    if (post === undefined) continue;
    const { slot, cluster } = post;
    dropPost(state, post);
    uncountInWindow(state, post);
    cluster.posts.shift();
    if (cluster.group === null) continue;
    addToTimeline(cluster.group.sums.timeline, slot, -1);
    if (cluster.posts.length === 0) cluster.group.clusters.delete(cluster);
    retireIfSpent(work, cluster.group);
  }
}

/** Retires a group with no post in the window, unless it is an event that may revive. */
export function retireIfSpent(work: TickWork, group: Group): void {
  if (group.clusters.size === 0 && (!group.isEvent || group.sums.size === 0)) retire(work, group);
}

function retire({ state, retired }: TickWork, group: Group): void {
  // Its uses of its terms are taken back, or the next event with these words would find them common.
  const { sums, isEvent } = group;
  if (isEvent)
    for (const term of getProfile(state.vocabulary, sums).terms) term.posts -= countTerm(sums, term);
  state.groups.delete(group.key);
  if (state.prominent.includes(group)) state.prominent = state.prominent.filter((other) => other !== group);
  retired.push(group.key);
}

/**
 * Takes the texts of deleted and edited messages out of the state. An edited post stays without its spellings, so that its
 * later reposts still find it, and so does a deleted one that others have copied. Any other deleted post is taken out
 * of every sum, as if it had not come.
 */
export function forgetWithdrawn(state: GraphState, { arrivals, reworded, isGone }: Withdrawn): void {
  const deleted = new Set([...arrivals].filter((arrival) => !reworded.has(arrival)));
  for (const post of state.posts.values()) {
    dropFolded(state, post, deleted);
    if (arrivals.has(post.arrival)) post.spellings = [];
    if (deleted.has(post.arrival)) post.isDeleted = true;
    if (!post.isDeleted || post.folded.some(({ kind }) => kind !== "reply")) continue;
    dropPost(state, post);
    uncountPost(state, post);
  }
  const { vocabulary } = state;
  for (const terms of Object.values(vocabulary.terms)) {
    for (const [key, term] of terms) {
      if (isGone(key) && !isInUse(state, term)) dropTerm(vocabulary, key, term);
      else if (isGone(term.form.slice(SIGILS[term.kind].length))) term.form = SIGILS[term.kind] + key;
    }
  }
}

function dropFolded(state: GraphState, post: Post, arrivals: ReadonlySet<Arrival>): void {
  const isKept = ({ arrival }: Folded): boolean => !arrivals.has(arrival);
  if (post.folded.every(isKept)) return;
  for (const folded of post.folded) if (!isKept(folded)) forgetAuthor(state, folded.author, post);
  post.reportedFolded = post.folded.slice(0, post.reportedFolded).filter(isKept).length;
  post.folded = post.folded.filter(isKept);
}

/** Takes a post out of every index by which a later message could find it. */
function dropPost(state: GraphState, post: Post): void {
  state.posts.delete(post.arrival);
  state.overruled.delete(post.arrival);
  state.postByCopyKey.delete(post.copyKey);
  for (const id of post.ids) state.postById.delete(id);
  forgetAuthor(state, post.author, post);
  for (const { author } of post.folded) forgetAuthor(state, author, post);
}

function forgetAuthor({ postsByAuthor }: GraphState, author: string | null, post: Post): void {
  if (author === null) return;
  const rest = postsByAuthor.get(author)?.filter((other) => other !== post) ?? [];
  if (rest.length > 0) postsByAuthor.set(author, rest);
  else postsByAuthor.delete(author);
}

function uncountInWindow({ timeline, languages }: GraphState, { slot, language, sums }: Post): void {
  addToTimeline(timeline, slot, -sums.size);
  addCount(languages, language, -sums.size);
}

/** Takes a post out of its micro-cluster and out of every sum, as if it had not come. */
export function uncountPost(state: GraphState, post: Post): void {
  const { arrival, cluster, sums } = post;
  uncountInWindow(state, post);
  cluster.posts.splice(cluster.posts.indexOf(post), 1);
  if (cluster.posts.length === 0) cluster.group?.clusters.delete(cluster);
  for (const term of sums.terms) {
    term.posts = Math.max(0, term.posts - 1);
    const place = listHolders(term).indexOf(arrival);
    if (place >= 0) term.postings.splice(POSTING * place, POSTING);
  }
  // A micro-cluster of one post shares that post's sums, and goes with it.
  for (const total of [cluster.sums, cluster.group?.sums]) {
    if (total !== undefined && total !== sums) addSums(total, sums, -1).profile = null;
  }
}

/** The store cannot be searched for every kind of term, so a post that still has its spellings vouches for its terms. */
function isInUse({ posts }: GraphState, term: Term): boolean {
  return listHolders(term).some((arrival) => posts.get(arrival)?.spellings.length);
}
