// A whole network's stream would fill the window in minutes, nearly all with chatter, and push out a small event's first
// posts before its next ones came. So once a raw stream is that dense, a message enters the window only if it may become
// part of an event:
//
// 1. One of its words, its hashtags or its whole text is bursting, which is how talk of a goal or a pasted slogan begins.
// 2. It reposts or answers a post of an event, or has two of an event's leading words, or one that is rare.
// 3. It reads somewhat like news (ml/chatter).
//
// The rest is passed over at a small part of a post's cost, and the window lasts that much longer. A stream that fits in
// the window, or that is mostly about events, is never sifted.
//
// Even so the window spans less than an hour, within which no group could show a burst. So such a stream's slots are also
// counted in posts.

import { classifyMessage } from "#ml/chatter/classify.ts";
import { hashText } from "#ml/random.ts";
import { type Offer, WINDOW_MESSAGES } from "#ml/ticks.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { listFeatures, type Snapshot } from "#schema/snapshot.ts";
import { countLeadingWords } from "./intake.ts";
import type { GraphState } from "./state.ts";

export interface Sieve {
  /** The messages of the stream's current round. */
  inRound: number;
  /** The time at the end of each of the latest rounds, as many as would fill the window. */
  roundEnds: Instant[];
  /** How many slots the stream has had besides its hours, and its number of posts when the last of them began. */
  extraSlots: { count: number; atPosts: number };
  /** They are kept while the stream is dense and raw, so that they are ready once it has filled the window. */
  counts: TermCounts | null;
  isSifting: boolean;
}

type TermCounts = Record<"recent" | "usual", Counts>;

/** How many messages have held each term, by its hash, with the older ones fading. No text is kept. */
interface Counts {
  byHash: Float32Array;
  messages: number;
}

export function startSieve(): Sieve {
  return { inRound: 0, roundEnds: [], extraSlots: { count: 0, atPosts: 0 }, counts: null, isSifting: false };
}

/** Gives the rows that may become part of an event, or null if the stream needs no sifting. */
export function sift(state: GraphState, { snapshot, firstRow, endRow }: Offer): number[] | null {
  const { sieve } = state;
  // The stream's clock would not do, since it stands still while older messages are imported.
  if (sieve.inRound >= ROUND_MESSAGES) endRound(state, snapshot.createdAt[(firstRow + endRow) >> 1]);
  sieve.inRound += endRow - firstRow;
  const { counts, isSifting } = sieve;
  if (counts === null) return null;
  const rows: number[] = [];
  for (let row = firstRow; row < endRow; row++) {
    const isBursting = countTerms(counts, snapshot, row);
    if (isSifting && (isBursting || mayBelong(state, counts.usual, snapshot, row))) rows.push(row);
  }
  return isSifting ? rows : null;
}

/** Whether the stream is as dense and as raw as a whole network's. That shows well before it has filled the window. */
export function isFirehose({ sieve }: GraphState): boolean {
  return sieve.counts !== null;
}

/** Gives the detector's slot for a time, which is its hour unless the stream has ever been a firehose. */
export function toSlot({ sieve }: GraphState, time: Instant): number {
  return Math.floor(time / SLOT_MS) + sieve.extraSlots.count;
}

const ROUND_MESSAGES = 2500;
const ROUNDS_IN_WINDOW = WINDOW_MESSAGES / ROUND_MESSAGES;
/** A stream is dense if it would fill the window within this time, which is from about five messages a second. */
const DENSE_MS = 3 * SLOT_MS;
/** Sifting begins at the first share of chatter. It lowers that share, and so goes on down to the second. */
const CHATTER_SHARES = { start: 0.6, stop: 0.3 };
/** The share of each count that is left after a round. The recent ones reach 5,000 messages back, the usual 125,000. */
const LEFT_AFTER_ROUND = { recent: 0.5, usual: 0.98 };
const POSTS_PER_SLOT = 1000;
const HASHES = 2 ** 18;

/** Decides whether the next round is sifted. */
function endRound(state: GraphState, time: Instant): void {
  const { sieve, vocabulary } = state;
  const { roundEnds, counts, extraSlots } = sieve;
  sieve.inRound = 0;
  if (roundEnds.push(time) > ROUNDS_IN_WINDOW + 1) roundEnds.shift();
  const rounds = roundEnds.length - 1;
  const span = Math.abs(time - roundEnds[0]);
  // Where no time passes at all, the messages have only a date, which says nothing of how fast they came.
  const isDense = span > 0 && span < (DENSE_MS * rounds) / ROUNDS_IN_WINDOW;
  const isRaw = isDense && measureRawness(state) >= CHATTER_SHARES[sieve.isSifting ? "stop" : "start"];
  sieve.isSifting = isRaw && rounds === ROUNDS_IN_WINDOW;
  if (!isRaw) sieve.counts = null;
  else if (counts === null) sieve.counts = { recent: startCounts(), usual: startCounts() };
  else for (const span of ["recent", "usual"] as const) fade(counts[span], LEFT_AFTER_ROUND[span]);
  if (sieve.counts !== null && vocabulary.posts - extraSlots.atPosts >= POSTS_PER_SLOT)
    sieve.extraSlots = { count: extraSlots.count + 1, atPosts: vocabulary.posts };
}

/** Chatter that repeats its phrases has evidence, and so hides from the usual estimate, but it is still in no event. */
function measureRawness({ posts, usualChatterShare }: GraphState): number {
  let outside = 0;
  for (const { cluster } of posts.values()) if (!cluster.group?.isEvent) outside++;
  return Math.max(usualChatterShare, outside / Math.max(1, posts.size));
}

function startCounts(): Counts {
  return { byHash: new Float32Array(HASHES), messages: 0 };
}

function fade(counts: Counts, share: number): void {
  counts.messages *= share;
  for (let hash = 0; hash < HASHES; hash++) counts.byHash[hash] *= share;
}

/**
 * A term is bursting if `fewest` recent messages hold it, and that is `ratio` times its usual rate. Meanwhile it adds only
 * `weight` to that rate, or a long burst would soon pass for usual.
 */
const BURST = { fewest: 5, ratio: 3, weight: 0.2 };

/** Counts a message's terms, and tells whether any of them is bursting. */
function countTerms({ recent, usual }: TermCounts, snapshot: Snapshot, row: number): boolean {
  const hashes = new Set([hashText(snapshot.copyKeys[row]) % HASHES]);
  for (const { keys, offsets, targets } of [snapshot.words, snapshot.hashtags]) {
    for (let edge = offsets[row]; edge < offsets[row + 1]; edge++)
      hashes.add(hashText(keys[targets[edge]]) % HASHES);
  }
  const bar = (BURST.ratio * ++recent.messages) / ++usual.messages;
  let isBursting = false;
  for (const hash of hashes) {
    const count = ++recent.byHash[hash];
    const bursts = count >= BURST.fewest && count >= bar * (usual.byHash[hash] + 1);
    usual.byHash[hash] += bursts ? BURST.weight : 1;
    isBursting ||= bursts;
  }
  return isBursting;
}

/** An event's posts read like news on average, but single ones often do not, so the bar is low. */
const LEAST_NEWS = 0.25;
/** A word is rare if fewer than this share of the messages hold it. */
const RARE_SHARE = 1 / 500;

function mayBelong(state: GraphState, usual: Counts, snapshot: Snapshot, row: number): boolean {
  const parentId = snapshot.repostOf[row] ?? snapshot.replyTo[row];
  if (parentId !== null && state.postById.get(parentId)?.cluster.group?.isEvent) return true;
  const words = listFeatures(snapshot.words, row);
  const leads = countLeadingWords(state, words);
  if (leads.size > 0) {
    const rare = words.filter(
      ({ key }) => usual.byHash[hashText(key) % HASHES] < RARE_SHARE * usual.messages,
    );
    if (Math.max(...leads.values()) > 1 || countLeadingWords(state, rare).size > 0) return true;
  }
  return classifyMessage({ text: snapshot.texts[row], words }).news >= LEAST_NEWS;
}
