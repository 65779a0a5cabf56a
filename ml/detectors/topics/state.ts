// What the topic detectors keep between ticks: the messages of the next training, the model in force, and the counts
// of earlier trainings and events. Messages enter through `admit`, and leave when they grow old or are withdrawn.

import { groups } from "d3-array";
import type { GroupKey, LinkedTopic, Withdrawn } from "#ml/detectors/detector.ts";
import type { Arrival, Tick } from "#ml/ticks.ts";
import { addCount } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Edges, Snapshot } from "#schema/snapshot.ts";
import { listFeatures } from "#schema/snapshot.ts";
import { floorToSlot } from "#schema/time.ts";
import { dropTopicTerms } from "#schema/topic.ts";
import type { Document, Edge, Kind } from "./corpus.ts";
import type { Profile } from "./profile.ts";
import { addProfiles, buildProfile, dropProfileTerms } from "./profile.ts";
import type { TopicModel, TopicSettings } from "./settings.ts";

/** All that is saved between slots. */
export interface TopicState {
  /** What the next training will take: the open slot's messages, and some before them. */
  messages: TopicMessage[];
  /** By cascade, the event of its latest message that has left `messages`. */
  settled: Map<string, { group: GroupKey; arrival: Arrival }>;
  /** By event, its messages that have left `messages`, for as long as it has any in the window. */
  earlier: Map<GroupKey, { profile: Profile; arrival: Arrival }>;
  /** The model in force. */
  topics: Topic[];
  /** The events that have not been retired or joined to another. */
  groups: Set<GroupKey>;
  nextTopicId: number;
  nextGroup: GroupKey;
  /** The update matrices H, L and V of section 3.2: a column for each of the last trainings, oldest first. */
  history: SlotCounts[];
  slot: OpenSlot;
  /** D_t for the last slot that had messages. */
  earlierHashtags: Map<string, number>;
}

/** A message that has words. */
export interface TopicMessage extends Document {
  arrival: Arrival;
  /**
   * A cascade is a message with its reposts and replies, which are placed together. This is that message's id, or
   * null if this one is placed alone.
   */
  cascade: string | null;
  isReply: boolean;
  /** How its words and hashtags are written. */
  forms: Record<"words" | "hashtags", string[]>;
  topicId: number | null;
  /** Its event, which is its topic's unless its cascade is settled or the model has lost its event. */
  group: GroupKey | null;
}

/** A topic of the model in force. */
export interface Topic extends LinkedTopic {
  /** Its words when it was largest, as a unit vector. A later topic must resemble this to take its id. */
  signature: Map<string, number>;
  mostTokens: number;
}

/** What one training counted, from which later trainings take their priors. */
export interface SlotCounts {
  slot: Instant;
  tokens: number;
  /** By topic id. */
  topicTokens: Map<number, number>;
  /** For each term, pairs of a topic's id and a count. */
  terms: Record<Kind, Map<string, number[]>>;
}

interface OpenSlot {
  start: Instant;
  firstArrival: Arrival;
  hashtags: Map<string, number>;
  /** How many messages it had at its last training, if any. */
  trainedOn: number;
}

export function startTopicState(): TopicState {
  return {
    messages: [],
    settled: new Map(),
    earlier: new Map(),
    topics: [],
    groups: new Set(),
    nextTopicId: 0,
    nextGroup: 0,
    history: [],
    slot: { start: Number.NEGATIVE_INFINITY, firstArrival: 0, hashtags: new Map(), trainedOn: 0 },
    earlierHashtags: new Map(),
  };
}

/** Adds a tick's messages to the open slot, and returns those that have words. */
export function admit(
  state: TopicState,
  tick: Tick,
  { model, poolsCascades }: TopicSettings,
): TopicMessage[] {
  const { snapshot, firstRow, endRow, firstArrival, clock } = tick;
  if (floorToSlot(clock) !== state.slot.start) {
    state.earlierHashtags = state.slot.hashtags;
    state.slot = { start: floorToSlot(clock), firstArrival, hashtags: new Map(), trainedOn: 0 };
  }
  const { hashtags } = state.slot;
  const arrived: TopicMessage[] = [];
  for (let row = firstRow; row < endRow; row++) {
    const message = {
      ...toDocument(snapshot, row, model),
      arrival: firstArrival + row - firstRow,
      cascade: poolsCascades ? findCascade(snapshot, row) : null,
      isReply: !snapshot.repostOf[row] && Boolean(snapshot.replyTo[row]),
      topicId: null,
      group: null,
    };
    for (const key of message.hashtags) addCount(hashtags, key, 1);
    if (message.words.length > 0) arrived.push(message);
  }
  state.messages.push(...arrived);
  return arrived;
}

function findCascade({ repostOf, replyTo, ids }: Snapshot, row: number): string {
  return repostOf[row] ?? replyTo[row] ?? ids[row];
}

/** A message as `model` sees it. The sampler treats all three models alike. */
export function toDocument(
  snapshot: Snapshot,
  row: number,
  model: TopicModel,
): Document & Pick<TopicMessage, "forms"> {
  const [hasHashtags, hasPlaces] = [model !== "lda", model === "rl-lda"];
  const words = listFeatures(snapshot.words, row);
  const hashtags = hasHashtags
    ? listFeatures(snapshot.hashtags, row).filter(({ key }) => !STOP_HASHTAGS.has(key))
    : [];
  const retweetEdges = hasPlaces ? listEdges(snapshot.retweetEdges, row) : [];
  const homes = hasPlaces ? listFeatures(snapshot.places, row) : [];
  return {
    words: words.map(({ key }) => key),
    hashtags: hashtags.map(({ key }) => key),
    places: hasPlaces ? listFeatures(snapshot.namedPlaces, row).map(({ key }) => key) : [],
    origins: [...homes.map(({ key }) => key), ...retweetEdges.map(([from]) => from)],
    hashtagEdges: hasHashtags ? listEdges(snapshot.hashtagEdges, row) : [],
    retweetEdges,
    forms: { words: words.map(({ form }) => form), hashtags: hashtags.map(({ form }) => form) },
  };
}

function listEdges({ keys, offsets, from, to }: Edges, row: number): Edge[] {
  const edges: Edge[] = [];
  for (let edge = offsets[row]; edge < offsets[row + 1]; edge++)
    edges.push([keys[from[edge]], keys[to[edge]]]);
  return edges;
}

/** Section 4.1: hashtags that ask for attention or name the medium, and so say nothing of any event. */
const STOP_HASHTAGS: ReadonlySet<string> = new Set(
  `rt retweet retweetthis pleasert plsrt ff followfriday follow followme followback teamfollowback follow4follow
  f4f like like4like instagood photooftheday tbt fb twitter tweet viral trending fyp lol omg smh wtf
  news breaking breakingnews latest update live video photo urgent worldnews topnews headlines
  actu actualite actualites info infos direct alerte عاجل اخبار رتويت ريتويت تابعني فيديو`.split(/\s+/),
);

/**
 * Keeps the open slot's messages, and the latest earlier ones up to `leastDocuments`, within the window.
 * Those that go can no longer move, so their cascades are settled for as long as they are in the window.
 */
export function forget(state: TopicState, windowStart: Arrival, leastDocuments: number): void {
  const { messages, slot, settled, earlier } = state;
  const firstKept = messages.findIndex(
    ({ arrival }, index) =>
      arrival >= windowStart && (arrival >= slot.firstArrival || messages.length - index <= leastDocuments),
  );
  const gone = messages.splice(0, firstKept === -1 ? messages.length : firstKept);
  for (const { cascade, group, arrival } of gone) {
    if (cascade === null || group === null) continue;
    // Deleting first keeps the map in order of arrival.
    settled.delete(cascade);
    settled.set(cascade, { group, arrival });
  }
  for (const [key, own] of groups(gone, ({ group }) => group)) {
    if (key !== null) addEarlier(state, key, buildProfile(own), own[own.length - 1].arrival);
  }
  // Without its past, a large event would look as small as its last few messages, and follow them into another.
  const current = new Set(messages.map(({ group }) => group));
  for (const [key, { arrival }] of earlier)
    if (arrival < windowStart && !current.has(key)) earlier.delete(key);
  for (const [cascade, { arrival }] of settled) {
    if (arrival >= windowStart) break;
    settled.delete(cascade);
  }
}

function addEarlier({ earlier }: TopicState, key: GroupKey, profile: Profile, arrival: Arrival): void {
  const known = earlier.get(key);
  earlier.set(key, {
    profile: known ? addProfiles(known.profile, profile) : profile,
    arrival: Math.max(arrival, known?.arrival ?? arrival),
  });
}

/** Moves all that is kept of one event to the event that it has joined. */
export function followJoin(state: TopicState, from: GroupKey, into: GroupKey): void {
  const joined = state.earlier.get(from);
  if (joined) addEarlier(state, into, joined.profile, joined.arrival);
  state.earlier.delete(from);
  state.groups.delete(from);
  for (const held of [...state.messages, ...state.settled.values()])
    if (held.group === from) held.group = into;
}

/** Takes deleted and edited messages out of the next training, and the terms that only they held out of the model. */
export function forgetWithdrawn(state: TopicState, { arrivals, isGone }: Withdrawn): void {
  state.messages = state.messages.filter(({ arrival }) => !arrivals.has(arrival));
  state.topics = state.topics.map((topic) => dropTopicTerms(topic, isGone));
  for (const past of state.earlier.values()) past.profile = dropProfileTerms(past.profile, isGone);
  const byTerm: Map<string, unknown>[] = [
    state.slot.hashtags,
    state.earlierHashtags,
    ...state.topics.map(({ signature }) => signature),
    ...state.history.flatMap(({ terms }) => [terms.words, terms.hashtags]),
  ];
  for (const counts of byTerm) for (const key of counts.keys()) if (isGone(key)) counts.delete(key);
}
