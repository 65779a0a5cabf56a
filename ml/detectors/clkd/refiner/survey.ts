// Follows the default detector's groups over the window, and says which posts are due to be judged. Nothing here
// depends on a model, so one pass over a stream gives the questions for training and for scoring any number of models.

import type { Grouping, GroupKey, Withdrawn } from "#ml/detectors/detector.ts";
import { SIGILS } from "#ml/detectors/graph/vocabulary.ts";
import type { Arrival, Tick } from "#ml/ticks.ts";
import { addScaled } from "#ml/vectors/matrix.ts";
import { embedWords, MEANING_WIDTH } from "#ml/vectors/staticModel.ts";
import type { Reason } from "#schema/event.ts";
import { addCount } from "#schema/helpers.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { listFeatures } from "#schema/snapshot.ts";
import { packText } from "../window.ts";

/** The messages that are in no event are counted like a group, under this key. */
export const NO_EVENT: GroupKey = -1;

export interface Survey {
  /** The window, oldest first. */
  messages: Map<Arrival, SurveyedMessage>;
  /** By copy key, and by the ids of their messages. */
  posts: Map<string, Post>;
  postCount: number;
  /** How many messages each group has in the window. */
  messageCounts: Map<GroupKey, number>;
  groups: Map<GroupKey, GroupSums>;
  /** For each term, how many posts of each group hold it. This is the message graph, with the groups as its nodes. */
  holders: Map<string, Map<GroupKey, number>>;
  /** The posts to judge again, by the slot in which they are due. */
  revisits: Map<number, Arrival[]>;
}

export interface SurveyedMessage {
  arrival: Arrival;
  id: string;
  /** Where the default detector has it. */
  group: GroupKey;
  post: Post;
  /** How it came to its post: "similar" for the first message. */
  kind: Reason["kind"];
}

/** A distinct text, with its reposts, copies and replies. The first message speaks for all. */
export interface Post {
  messages: SurveyedMessage[];
  copyKey: string;
  /**
   * Its terms, each after the letter of its kind, and how it spells them. Null once the first message has left or been
   * withdrawn.
   */
  terms: Map<string, string> | null;
  meaning: Int8Array;
  slot: number;
}

export interface GroupSums {
  size: number;
  slots: Map<number, number>;
  /** A sum of whole numbers, so that taking a post out leaves no trace of it. */
  meaning: Float32Array;
}

export function startSurvey(): Survey {
  const [messages, posts, messageCounts, groups, holders, revisits] = Array.from(
    { length: 6 },
    () => new Map(),
  );
  return { messages, posts, postCount: 0, messageCounts, groups, holders, revisits };
}

/** A post is judged when it comes or moves, and again after this many slots, when more is known of its event. */
const REVISITS = [2, 12];

/** Takes in a tick and what the default detector made of it. Gives the posts that are due to be judged. */
export function advanceSurvey(survey: Survey, tick: Tick, { joins, placements }: Grouping): Set<Post> {
  const { messages, revisits } = survey;
  const { snapshot, firstRow, endRow, firstArrival, windowStart, clock } = tick;
  const slot = Math.floor(clock / SLOT_MS);
  for (const message of messages.values()) {
    if (message.arrival >= windowStart) break;
    remove(survey, message);
  }
  for (const { from, into } of joins) {
    // Most joins are of groups that were never events.
    if (!survey.messageCounts.has(from)) continue;
    for (const message of messages.values()) if (message.group === from) move(survey, message, into);
  }
  const placed = new Map(placements.map(({ arrival, group }) => [arrival, group ?? NO_EVENT]));
  const due = new Set(placed.keys());
  for (let row = firstRow; row < endRow; row++) {
    const arrival = firstArrival + row - firstRow;
    add(survey, snapshot, row, arrival, placed.get(arrival) ?? NO_EVENT);
    due.add(arrival);
    for (const wait of REVISITS) {
      if (!revisits.has(slot + wait)) revisits.set(slot + wait, []);
      revisits.get(slot + wait)?.push(arrival);
    }
  }
  for (const [arrival, group] of placed) {
    const message = messages.get(arrival);
    if (message && message.group !== group) move(survey, message, group);
  }
  for (const [dueSlot, arrivals] of revisits) {
    if (dueSlot > slot) continue;
    revisits.delete(dueSlot);
    for (const arrival of arrivals) due.add(arrival);
  }
  return new Set(
    [...due].flatMap((arrival) => {
      const post = messages.get(arrival)?.post;
      return post?.terms && post.messages[0].arrival === arrival ? post : [];
    }),
  );
}

export function forgetInSurvey(survey: Survey, { arrivals }: Withdrawn): void {
  for (const arrival of arrivals) {
    const message = survey.messages.get(arrival);
    if (message) remove(survey, message);
  }
}

function add(survey: Survey, snapshot: Snapshot, row: number, arrival: Arrival, group: GroupKey): void {
  const { posts } = survey;
  const [id, copyKey] = [snapshot.ids[row], snapshot.copyKeys[row]];
  const ties = [
    ["repost", `id ${snapshot.repostOf[row]}`],
    ["copy", copyKey],
    ["reply", `id ${snapshot.replyTo[row]}`],
  ] as const;
  const tie = ties.find(([, key]) => posts.get(key)?.terms);
  const known = tie && posts.get(tie[1]);
  const post = known ?? readPost(snapshot, row);
  const message: SurveyedMessage = { arrival, id, group, post, kind: tie?.[0] ?? "similar" };
  post.messages.push(message);
  survey.messages.set(arrival, message);
  addCount(survey.messageCounts, group, 1);
  posts.set(`id ${id}`, post);
  if (known) return;
  posts.set(copyKey, post);
  count(survey, post, 1);
}

const TERM_KINDS = { w: "words", h: "hashtags", n: "entities", u: "mentions", l: "links" } as const;

function readPost(snapshot: Snapshot, row: number): Post {
  const terms = Object.entries(TERM_KINDS).flatMap(([letter, kind]) =>
    listFeatures(snapshot[kind], row).map(({ key, form }): [string, string] => [
      letter + key,
      SIGILS[kind] + form,
    ]),
  );
  // As in the paper's graph, a user is one node, whether as an author or as a mention.
  if (snapshot.authors[row] !== null) terms.unshift([`u${snapshot.authors[row]}`, ""]);
  return {
    messages: [],
    copyKey: snapshot.copyKeys[row],
    terms: new Map(terms),
    meaning: packText(embedWords(listFeatures(snapshot.words, row).map(({ form }) => form))),
    slot: Math.floor(snapshot.createdAt[row] / SLOT_MS),
  };
}

function move(survey: Survey, message: SurveyedMessage, group: GroupKey): void {
  const isFirst = message.post.messages[0] === message;
  if (isFirst) count(survey, message.post, -1);
  addCount(survey.messageCounts, message.group, -1);
  addCount(survey.messageCounts, group, 1);
  message.group = group;
  if (isFirst) count(survey, message.post, 1);
}

function remove(survey: Survey, message: SurveyedMessage): void {
  const { post } = message;
  survey.messages.delete(message.arrival);
  addCount(survey.messageCounts, message.group, -1);
  survey.posts.delete(`id ${message.id}`);
  if (post.messages[0] === message) {
    count(survey, post, -1);
    survey.posts.delete(post.copyKey);
    Object.assign(post, { messages: [], copyKey: "", terms: null, meaning: new Int8Array() });
  } else post.messages = post.messages.filter((other) => other !== message);
}

/** Adds a post to the sums of its group, or with a sign of -1 takes it out. */
function count(survey: Survey, { messages, terms, meaning, slot }: Post, sign: 1 | -1): void {
  const { groups, holders } = survey;
  const { group } = messages[0];
  const sums = groups.get(group) ?? {
    size: 0,
    slots: new Map(),
    meaning: new Float32Array(MEANING_WIDTH),
  };
  survey.postCount += sign;
  sums.size += sign;
  if (sums.size > 0) groups.set(group, sums);
  else groups.delete(group);
  addCount(sums.slots, slot, sign);
  addScaled(sums.meaning, new Float32Array(meaning), sign);
  for (const term of terms?.keys() ?? []) {
    const counts = holders.get(term) ?? new Map();
    addCount(counts, group, sign);
    if (counts.size > 0) holders.set(term, counts);
    else holders.delete(term);
  }
}
