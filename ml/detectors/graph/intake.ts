// Step 2 of the default detector takes in a message. One that repeats or answers a known post is folded into
// it. Any other becomes a post, is linked to its nearest neighbours through an inverted index, and joins or starts a
// micro-cluster.

import { classifyMessage, type Reading, readsAsAdvert } from "#ml/chatter/classify.ts";
import type { Arrival } from "#ml/ticks.ts";
import { WINDOW_MESSAGES } from "#ml/ticks.ts";
import type { Feature } from "#schema/analysis.ts";
import { addCount } from "#schema/helpers.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { listFeatures } from "#schema/snapshot.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { countInGroup } from "./groups.ts";
import { noteAuthor } from "./spam.ts";
import type { Folded, GraphState, Group, MicroCluster, Post, TickWork } from "./state.ts";
import { addSums, compareClusters, countTerm, emptySums, SAME_CLUSTER } from "./sums.ts";
import { ensureTerm, getLengthShare, SIGILS, TERM_KINDS, weighTerm } from "./vocabulary.ts";

/** A reply with fewer words than this says too little to be placed by itself. */
const WORDS_TO_STAND_ALONE = 8;

/** Folds a message into the post that it repeats or answers, or else makes it a post of its own. */
export function takeIn(work: TickWork, snapshot: Snapshot, row: number, arrival: Arrival): void {
  const { postByAlias } = work.state;
  const author = snapshot.authors[row] && toAccountKey(snapshot.authors[row]);
  const host = findHost(work, snapshot, row);
  const post = host?.post ?? addPost(work, snapshot, row, { arrival, author });
  const aliases = [snapshot.ids[row], snapshot.repostOf[row]].flatMap((id) =>
    id === null ? [] : toIdAlias(id),
  );
  if (host === undefined) aliases.push(toTextAlias(snapshot, row));
  for (const alias of aliases.filter((each) => !postByAlias.has(each))) {
    postByAlias.set(alias, post);
    post.aliases.push(alias);
  }
  work.changedPosts.add(post);
  if (author !== null && snapshot.repostOf[row] === null && host?.kind !== "reply")
    noteAuthor(work, author, post);
  if (host === undefined) return;
  post.folded.push({ arrival, author, kind: host.kind, viaMessageId: host.viaMessageId });
  // Being repeated is evidence of an event, so the micro-cluster is judged again each time its audience doubles.
  if (Number.isInteger(Math.log2(post.folded.length))) work.repeated.add(post.cluster);
}

/** The post that a message is folded into, and why. */
interface Host extends Pick<Folded, "kind" | "viaMessageId"> {
  post: Post;
}

function findHost({ state, signals }: TickWork, snapshot: Snapshot, row: number): Host | undefined {
  const [repostOf, replyTo] = [snapshot.repostOf[row], snapshot.replyTo[row]];
  const { postByAlias } = state;
  if (replyTo !== null && signals.has("replies")) {
    const parent = postByAlias.get(toIdAlias(replyTo));
    // An advert that answers a report must not follow it into its event.
    const isAdvert = (): boolean => signals.has("content") && readsAsAdvert(readRow(snapshot, row));
    if (parent && !standsAlone(state, listFeatures(snapshot.words, row), parent) && !isAdvert())
      return { post: parent, kind: "reply", viaMessageId: replyTo };
  }
  // A repost can come before its original, which then finds itself already known.
  const post =
    postByAlias.get(toIdAlias(repostOf ?? snapshot.ids[row])) ?? postByAlias.get(toTextAlias(snapshot, row));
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
    const term = vocabulary.terms.get(key);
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

export function toIdAlias(id: string): string {
  return `id ${id}`;
}

function toTextAlias({ copyKeys }: Snapshot, row: number): string {
  return `text ${copyKeys[row]}`;
}

/** A micro-cluster is placed again once it has grown this much. */
const GROWTH_TO_PLACE_AGAIN = 1.5;

/** Makes a post of a row, links it to its neighbours, and puts it in a micro-cluster. */
function addPost(
  work: TickWork,
  snapshot: Snapshot,
  row: number,
  { arrival, author }: Pick<Post, "arrival" | "author">,
): Post {
  const slot = Math.floor(snapshot.createdAt[row] / SLOT_MS);
  const newPost: NewPost = {
    arrival,
    messageId: snapshot.ids[row],
    author,
    isReply: snapshot.replyTo[row] !== null,
    language: snapshot.languages[row],
    slot,
    ...countPost(work, snapshot, row, slot),
    reading: readRow(snapshot, row),
    folded: [],
    aliases: [],
    neighbours: [],
    likenesses: [],
    reported: { group: null, folded: 0 },
  };
  Object.assign(newPost.sums, { news: newPost.reading.news, talk: newPost.reading.talk });
  const post = Object.assign(newPost, { cluster: findCluster(work, newPost, linkNeighbours(work, newPost)) });
  work.state.posts.set(arrival, post);
  addToCluster(work, post.cluster, post);
  return post;
}

/** Adds a new post to the stream's counts, and gives its own sums. */
function countPost(
  { state, signals }: TickWork,
  snapshot: Snapshot,
  row: number,
  slot: number,
): Pick<Post, "sums" | "spellings"> {
  const { vocabulary, timeline, languages } = state;
  const sums = emptySums();
  const spellings: string[] = [];
  sums.size = 1;
  sums.slotSum = slot;
  sums.slotSquares = slot ** 2;
  sums.timeline.set(slot, 1);
  sums.languages.set(snapshot.languages[row], 1);
  for (const kind of TERM_KINDS) {
    if (kind !== "words" && !signals.has(kind)) continue;
    for (const feature of listFeatures(snapshot[kind], row)) {
      sums.terms.set(ensureTerm(vocabulary, kind, feature), 1);
      if (spellings.length < sums.terms.size) spellings.push(SIGILS[kind] + feature.form);
    }
  }
  addCount(timeline, slot, 1);
  addCount(languages, snapshot.languages[row], 1);
  vocabulary.posts++;
  for (const term of sums.terms.keys()) {
    term.posts++;
    term.lastSeen = vocabulary.posts;
  }
  return { sums, spellings };
}

function addToCluster(work: TickWork, cluster: MicroCluster, post: Post): void {
  const size = cluster.posts.push(post);
  // Most micro-clusters stay at one post, and share its sums until then.
  if (size === 2) cluster.sums = addSums(emptySums(), cluster.sums);
  if (size >= 2) addSums(cluster.sums, post.sums);
  if (cluster.group !== null) countInGroup(work, cluster.group, post.sums, 1);
  if (size >= GROWTH_TO_PLACE_AGAIN * cluster.sizeWhenPlaced) work.toPlace.add(cluster);
}

const NEIGHBOURS_TRIED = 3;
/**
 * A new micro-cluster is placed again after these waits, since an event's first posts often come before anything that
 * they could join.
 */
const SLOTS_UNTIL_REVISITS = [1, 4, 16];

/** The micro-cluster of a close neighbour that says nearly the same as a new post, or else a new micro-cluster. */
function findCluster(
  { state, age, windowStart, signals }: TickWork,
  post: NewPost,
  neighbours: Post[],
): MicroCluster {
  let [closest, highest]: [MicroCluster | null, number] = [null, SAME_CLUSTER];
  // In a young stream, one hashtag can make an advert look like a near copy of a report.
  const readsAlike = ({ reading }: Post): boolean =>
    !signals.has("content") || Math.abs(reading.advert - post.reading.advert) < 0.5;
  const tried = neighbours.slice(0, NEIGHBOURS_TRIED).filter(readsAlike);
  for (const cluster of new Set(tried.map((neighbour) => neighbour.cluster))) {
    if (cluster.key < windowStart) continue;
    const cosine = compareClusters(state.vocabulary, post.sums, cluster.sums);
    if (cosine > highest) [closest, highest] = [cluster, cosine];
  }
  if (closest !== null) return closest;
  for (const wait of SLOTS_UNTIL_REVISITS) {
    if (!state.revisits.get(age + wait)?.push(post.arrival)) state.revisits.set(age + wait, [post.arrival]);
  }
  return {
    key: post.arrival,
    posts: [],
    sums: post.sums,
    group: null,
    sizeWhenPlaced: 0,
  };
}

const NEIGHBOURS = 10;
/** Only a term's latest posts are looked at, so a hashtag on every message costs no more than any other. */
const POSTINGS_PER_TERM = 30;
const SLOTS_TO_HALF_LIKENESS = 48;

type NewPost = Omit<Post, "cluster">;

/** Scratch space, by place in the window. It is all zeros between calls. */
const cosines = new Float64Array(WINDOW_MESSAGES);

/** Links a new post both ways with the most alike in the window, and gives those, closest first. */
function linkNeighbours(work: TickWork, post: NewPost): Post[] {
  const { state, windowStart, signals } = work;
  for (const place of indexPost(work, post)) {
    const cosine = cosines[place];
    cosines[place] = 0;
    if (post.likenesses.length === NEIGHBOURS && cosine <= post.likenesses[NEIGHBOURS - 1]) continue;
    const { arrival, slot } = state.posts.get(windowStart + place) as Post;
    const apart = signals.has("time") ? Math.abs(slot - post.slot) : 0;
    offerNeighbour(post, arrival, cosine / (1 + apart / SLOTS_TO_HALF_LIKENESS));
  }
  return post.neighbours.map((arrival, rank) => {
    const neighbour = state.posts.get(arrival) as Post;
    const isClosest = offerNeighbour(neighbour, post.arrival, post.likenesses[rank]) === 0;
    if (isClosest && neighbour.cluster.sums.size < 3) work.toPlace.add(neighbour.cluster);
    return neighbour;
  });
}

/** Adds a post to its terms' postings, summing its cosines on the way. Gives the places that have one. */
function indexPost({ state: { vocabulary }, windowStart }: TickWork, { arrival, sums }: NewPost): number[] {
  const terms = [...sums.terms.keys()];
  const weights = terms.map((term) => weighTerm(vocabulary, term, 1) * Math.sqrt(getLengthShare(term)));
  const length = Math.sqrt(weights.reduce((sum, weight) => sum + weight ** 2, 0));
  const places: number[] = [];
  terms.forEach(({ postings }, index) => {
    const weight = weights[index] / length;
    for (let i = postings.length - 2; i >= 0 && postings[i] >= windowStart; i -= 2) {
      const place = postings[i] - windowStart;
      if (cosines[place] === 0) places.push(place);
      cosines[place] += weight * postings[i + 1];
    }
    if (postings.push(arrival, weight) > 2 * POSTINGS_PER_TERM) postings.splice(0, 2);
  });
  return places;
}

/**
 * Inserts a neighbour into a post's sorted list if it is close enough. Gives its rank, which is past the last if it
 * is not.
 */
function offerNeighbour({ neighbours, likenesses }: NewPost, arrival: Arrival, likeness: number): number {
  let rank = likenesses.length;
  for (; rank > 0 && likenesses[rank - 1] < likeness; rank--) {
    if (rank === NEIGHBOURS) continue;
    likenesses[rank] = likenesses[rank - 1];
    neighbours[rank] = neighbours[rank - 1];
  }
  if (rank < NEIGHBOURS) {
    neighbours[rank] = arrival;
    likenesses[rank] = likeness;
  }
  return rank;
}
