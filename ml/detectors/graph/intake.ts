// Step 2 of the default detector takes in a message. One that repeats or answers a known post is folded into
// it. Any other becomes a post, is linked to its nearest neighbours through an inverted index, and joins or starts a
// micro-cluster.

import { classifyMessage, type Reading, readsAsAdvert } from "#ml/chatter/classify.ts";
import { emptyRanking, offer, type Ranking } from "#ml/ranking.ts";
import type { Arrival } from "#ml/ticks.ts";
import { WINDOW_MESSAGES } from "#ml/ticks.ts";
import type { Feature } from "#schema/analysis.ts";
import { addCount, memoize } from "#schema/helpers.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { listFeatures } from "#schema/snapshot.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { countInGroup, isFirm, startCluster } from "./groups.ts";
import { toSlot } from "./sieve.ts";
import { noteAuthor } from "./spam.ts";
import type { Folded, GraphState, Group, MicroCluster, Post, TickWork } from "./state.ts";
import { addSums, compareClusters, emptySums, type PostSums, SAME_CLUSTER } from "./sums.ts";
import { addTerm, countTerm } from "./termCounts.ts";
import { addToTimeline } from "./timeline.ts";
import { ensureTerm, getLengthShare, POSTING, TERM_KINDS, weighTerm } from "./vocabulary.ts";

/** A reply with fewer words than this says too little to be placed by itself. */
const WORDS_TO_STAND_ALONE = 8;

/** Folds a message into the post that it repeats or answers, or else makes it a post of its own. */
export function takeIn(work: TickWork, snapshot: Snapshot, row: number, arrival: Arrival): void {
  const author = snapshot.authors[row] && toAccountKey(snapshot.authors[row]);
  const host = findHost(work, snapshot, row);
  const post = host?.post ?? addPost(work, snapshot, row, { arrival, author });
  addId(work.state, snapshot.ids[row], post);
  addId(work.state, snapshot.repostOf[row], post);
  work.changedPosts.add(post);
  if (author !== null && snapshot.repostOf[row] === null && host?.kind !== "reply")
    noteAuthor(work, author, post);
  if (host === undefined) return;
  post.folded.push({ arrival, author, kind: host.kind, viaMessageId: host.viaMessageId });
  // Being repeated is evidence of an event, so the micro-cluster is judged again each time its audience doubles.
  if (Number.isInteger(Math.log2(post.folded.length))) work.repeated.add(post.cluster);
}

function addId({ postById }: GraphState, id: string | null, post: Post): void {
  if (id === null || postById.has(id)) return;
  postById.set(id, post);
  post.ids.push(id);
}

/** The post that a message is folded into, and why. */
interface Host extends Pick<Folded, "kind" | "viaMessageId"> {
  post: Post;
}

function findHost({ state, signals }: TickWork, snapshot: Snapshot, row: number): Host | undefined {
  const repostOf = snapshot.repostOf[row];
  const replyTo = snapshot.replyTo[row];
  const { postById, postByCopyKey } = state;
  if (replyTo !== null && signals.has("replies")) {
    const parent = postById.get(replyTo);
    // An advert that answers a report must not follow it into its event.
    const isAdvert = (): boolean => signals.has("content") && readsAsAdvert(readRow(snapshot, row));
    if (parent && !standsAlone(state, listFeatures(snapshot.words, row), parent) && !isAdvert())
      return { post: parent, kind: "reply", viaMessageId: replyTo };
  }
  // A repost can come before its original, which then finds itself already known.
  const post = postById.get(repostOf ?? snapshot.ids[row]) ?? postByCopyKey.get(snapshot.copyKeys[row]);
  return post && { post, kind: repostOf === null ? "copy" : "repost", viaMessageId: post.messageId };
}

/** A word stands for an event if this share of the event's posts hold it. */
const LEADING_SHARE = 0.2;

/**
 * Whether a reply is placed by its own words. It must have enough of them, and a parent that is in no event, unless
 * they are about another event than the parent's.
 */
function standsAlone(state: GraphState, words: Feature[], parent: Post): boolean {
  if (words.length < WORDS_TO_STAND_ALONE) return false;
  const home = parent.cluster.group;
  if (!home?.isEvent) return true;
  const leads = countLeadingWords(state, words);
  return Math.max(...leads.values()) >= 2 + (leads.get(home) ?? 0);
}

/** For each event that some of the words stand for, how many do. */
export function countLeadingWords({ vocabulary, groups }: GraphState, words: Feature[]): Map<Group, number> {
  const leads = new Map<Group, number>();
  for (const { key } of words) {
    const term = vocabulary.terms.words.get(key);
    if (term === undefined || term.topGroup === null) continue;
    const group = groups.get(term.topGroup);
    if (group?.isEvent && countTerm(group.sums, term) >= LEADING_SHARE * group.sums.size)
      addCount(leads, group, 1);
  }
  return leads;
}

function readRow({ texts, words }: Snapshot, row: number): Reading {
  return classifyMessage({ text: texts[row], words: listFeatures(words, row) });
}

/** A micro-cluster is placed again once it has grown this much. */
const GROWTH_TO_PLACE_AGAIN = 1.5;
/** A post is looked at again after these waits, since an event's first posts often come before anything that they could join. */
const SLOTS_UNTIL_REVISITS = [1, 4, 16];

/** Makes a post of a row, links it to its neighbours, and puts it in a micro-cluster. */
function addPost(
  work: TickWork,
  snapshot: Snapshot,
  row: number,
  { arrival, author }: Pick<Post, "arrival" | "author">,
): Post {
  const { state, age } = work;
  const slot = toSlot(work.state, snapshot.createdAt[row]);
  const reading = readRow(snapshot, row);
  const sums = countPost(work, snapshot, row, slot, reading);
  const post: Post = {
    arrival,
    messageId: snapshot.ids[row],
    author,
    isReply: snapshot.replyTo[row] !== null,
    isDeleted: false,
    isSpam: false,
    reading,
    spellings: sums.terms.map(({ form }) => form),
    language: snapshot.languages[row],
    slot,
    sums,
    folded: [],
    ids: [],
    copyKey: snapshot.copyKeys[row],
    neighbours: findNeighbours(work, sums, arrival, slot),
    cluster: startCluster(arrival, sums),
    reportedEvent: null,
    reportedFolded: 0,
    home: null,
  };
  state.posts.set(arrival, post);
  state.postByCopyKey.set(post.copyKey, post);
  addToCluster(work, findCluster(work, post, linkBack(work, post)), post);
  work.toRefine.add(post);
  for (const wait of SLOTS_UNTIL_REVISITS) {
    if (!state.revisits.get(age + wait)?.push(arrival)) state.revisits.set(age + wait, [arrival]);
  }
  return post;
}

/** All posts in one language share this count of their languages. */
const countOneLanguage = memoize((language) => new Map([[language, 1]]), 1000);

/** Adds a new post to the stream's counts, and gives its own sums. */
function countPost(
  { state, signals }: TickWork,
  snapshot: Snapshot,
  row: number,
  slot: number,
  { news, talk }: Reading,
): PostSums {
  const { vocabulary, timeline, languages } = state;
  const sums = emptySums(countOneLanguage(snapshot.languages[row]));
  sums.size = 1;
  sums.slotSum = slot;
  sums.slotSquares = slot ** 2;
  sums.timeline = [{ slot, posts: 1 }];
  sums.news = news;
  sums.talk = talk;
  addToTimeline(timeline, slot, 1);
  addCount(languages, snapshot.languages[row], 1);
  vocabulary.posts++;
  for (const kind of TERM_KINDS) {
    const { keys, forms, offsets, targets } = snapshot[kind];
    if (offsets[row] === offsets[row + 1] || (kind !== "words" && !signals.has(kind))) continue;
    for (let edge = offsets[row]; edge < offsets[row + 1]; edge++) {
      const term = ensureTerm(vocabulary, kind, keys[targets[edge]], forms[targets[edge]]);
      if (term.lastSeen === vocabulary.posts) continue;
      addTerm(sums, term, 1);
      term.posts++;
      term.lastSeen = vocabulary.posts;
    }
  }
  return sums;
}

function addToCluster(work: TickWork, cluster: MicroCluster, post: Post): void {
  post.cluster = cluster;
  const size = cluster.posts.push(post);
  // Most micro-clusters stay at one post, and share its sums until then.
  if (size === 2) cluster.sums = addSums(emptySums(), cluster.sums);
  if (size >= 2) addSums(cluster.sums, post.sums);
  if (cluster.group !== null) countInGroup(work, cluster.group, post.sums, 1);
  if (size >= GROWTH_TO_PLACE_AGAIN * cluster.sizeWhenPlaced) work.toPlace.add(cluster);
}

const NEIGHBOURS_TRIED = 3;
/** A fainter neighbour is hardly ever in a micro-cluster that says the same. */
const LEAST_LIKENESS = 0.15;

/** The micro-cluster of a close neighbour that says nearly the same as a new post, or else the post's own. */
function findCluster(
  { state, windowStart, signals }: TickWork,
  post: Post,
  neighbours: Post[],
): MicroCluster {
  let closest = post.cluster;
  let highest = SAME_CLUSTER;
  const tried: MicroCluster[] = [];
  for (let rank = 0; rank < Math.min(NEIGHBOURS_TRIED, neighbours.length); rank++) {
    if (post.neighbours.scores[rank] < LEAST_LIKENESS) break;
    const { cluster, reading } = neighbours[rank];
    if (cluster.key < windowStart || tried.includes(cluster)) continue;
    // In a young stream, one hashtag can make an advert look like a near copy of a report.
    if (Math.abs(reading.advert - post.reading.advert) >= 0.5 && signals.has("content")) continue;
    tried.push(cluster);
    const cosine = compareClusters(state.vocabulary, post.sums, cluster.sums);
    if (cosine <= highest) continue;
    closest = cluster;
    highest = cosine;
  }
  return closest;
}

const NEIGHBOURS = 10;
/** Only a term's latest posts are looked at, so a hashtag on every message costs no more than any other. */
const POSTINGS_PER_TERM = 30;
const SLOTS_TO_HALF_LIKENESS = 48;

/** Scratch space: the cosines and slots of posts by their place in the window, and the places that have a cosine. */
const cosines = new Float64Array(WINDOW_MESSAGES);
const slots = new Int32Array(WINDOW_MESSAGES);
const places = new Int32Array(WINDOW_MESSAGES);

/** Finds the posts in the window that are most like a new one. */
function findNeighbours(work: TickWork, sums: PostSums, arrival: Arrival, slot: number): Ranking<Arrival> {
  const neighbours = emptyRanking<Arrival>();
  const fading = work.signals.has("time") ? 1 / SLOTS_TO_HALF_LIKENESS : 0;
  const found = indexPost(work, sums, arrival, slot);
  let least = 0;
  for (let i = 0; i < found; i++) {
    const place = places[i];
    const likeness = cosines[place] / (1 + Math.abs(slots[place] - slot) * fading);
    cosines[place] = 0;
    if (likeness <= least) continue;
    offer(neighbours, NEIGHBOURS, work.windowStart + place, likeness);
    if (neighbours.scores.length === NEIGHBOURS) least = neighbours.scores[NEIGHBOURS - 1];
  }
  return neighbours;
}

/** Adds a post to its terms' postings, summing its cosines on the way. Gives the number of places that have one. */
function indexPost(
  { state, windowStart }: TickWork,
  { terms }: PostSums,
  arrival: Arrival,
  slot: number,
): number {
  let squares = 0;
  for (const term of terms) squares += weighTerm(state.vocabulary, term, 1) ** 2 * getLengthShare(term);
  let found = 0;
  for (const term of terms) {
    const { postings } = term;
    const weight = weighTerm(state.vocabulary, term, 1) * Math.sqrt(getLengthShare(term) / squares);
    const first = Math.max(0, postings.length - POSTING * POSTINGS_PER_TERM);
    for (let i = postings.length - POSTING; i >= first && postings[i] >= windowStart; i -= POSTING) {
      const place = (postings[i] - windowStart) | 0;
      if (cosines[place] === 0) places[found++] = place;
      cosines[place] += weight * postings[i + 2];
      slots[place] = postings[i + 1];
    }
    // Most terms never come again, and a literal has no room to spare.
    if (postings.length === 0) term.postings = [arrival, slot, weight];
    else postings.push(arrival, slot, weight);
    if (first >= POSTING * POSTINGS_PER_TERM) postings.splice(0, first);
  }
  return found;
}

/** Offers a new post to its neighbours as one of theirs, and gives them, closest first. */
function linkBack({ state, toPlace }: TickWork, { arrival, neighbours: { items, scores } }: Post): Post[] {
  const linked: Post[] = [];
  for (let rank = 0; rank < items.length; rank++) {
    const neighbour = state.posts.get(items[rank]) as Post;
    const { cluster } = neighbour;
    const isClosest = offer(neighbour.neighbours, NEIGHBOURS, arrival, scores[rank]) === 0;
    if (isClosest && cluster.sums.size < 3 && !isFirm(cluster)) toPlace.add(cluster);
    linked.push(neighbour);
  }
  return linked;
}
