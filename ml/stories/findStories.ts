// The story finder. A story is one development or claim, in any wording and language. The finder works inside the
// groups of any detector, a message at a time, and has no random step.
//
// 1. A repost, a copy or a reply is folded into its post. Any other message is a new post, and a story of its own.
// 2. That story merges with the one that it is most like, if any is alike enough (likeness.ts). The result looks for a
//    partner in turn, so two stories that began in different words become one once they have grown alike.
// 3. If the story's last posts come as a surge, or share a new word, they are cut off as a new story (turns.ts).
//
// For example, in the event of a warehouse fire, "Roof of the warehouse has collapsed" starts a story, and "Firefighters
// pulled back after roof collapse" joins it. "Ring road closed by the fire" shares only the event's own words with
// them, and starts another. ml/tracker/substories.ts then gives ids to the stories of two messages or more.

import type { Wording } from "#ml/describe/profile.ts";
import type { Grouping, GroupKey, StoryPlacement } from "#ml/detectors/detector.ts";
import type { Arrival } from "#ml/ticks.ts";
import {
  closeStory,
  ensureCoverage,
  enterStory,
  forgetMessage,
  indexPost,
  leaveStory,
  listCandidates,
} from "./coverage.ts";
import { measureLikeness } from "./likeness.ts";
import { profilePost } from "./profile.ts";
import type { Coverage, Post, Story, StoryState } from "./state.ts";
import { areParted, findTurn } from "./turns.ts";

/** What the finder needs of a message. */
export interface Told extends Wording {
  replyTo: string | null;
}

/** The work on one event in one tick. */
interface Work {
  state: StoryState;
  coverage: Coverage;
  /** The posts whose story is new. */
  moved: Set<Post>;
}

/** Follows what the detector did in a tick, and gives the messages whose story has changed. */
export function findStories(
  state: StoryState,
  { joins, placements, retired }: Grouping,
  window: ReadonlyMap<Arrival, Told>,
  windowStart: Arrival,
): StoryPlacement[] {
  for (; state.windowStart < windowStart; state.windowStart++)
    forgetMessage(state, state.windowStart, "aged");
  const groups = new Map<Arrival, GroupKey | null>();
  for (const { from, into } of joins) joinCoverages(state, from, into, groups);
  for (const { arrival, group } of placements) groups.set(arrival, group);
  const isNew = (arrival: Arrival): boolean => {
    const group = groups.get(arrival) ?? null;
    return group === null || (state.tellings.get(arrival)?.coverage ?? null) !== state.coverages.get(group);
  };
  const arrived = [...groups.keys()].filter(isNew).sort((a, b) => a - b);
  for (const arrival of arrived) forgetMessage(state, arrival, "left");

  const moved = new Set<Post>();
  for (const arrival of arrived) {
    const group = groups.get(arrival) ?? null;
    const message = window.get(arrival);
    // A deleted message has no text, and the detector may still place it.
    if (group !== null && message?.text)
      addMessage({ state, coverage: ensureCoverage(state, group), moved }, arrival, message);
  }
  for (const key of retired) state.coverages.delete(key);
  const changed = new Set(arrived);
  const note = (arrival: Arrival): unknown => changed.add(arrival);
  for (const { copies, replies } of moved) {
    copies.forEach(note);
    replies.forEach(note);
  }
  return [...changed].map((arrival) => ({
    arrival,
    story: state.tellings.get(arrival)?.post.storyKey ?? null,
  }));
}

/** The larger coverage goes on. The messages of the other are noted in `groups`, to be placed in it anew. */
function joinCoverages(
  { coverages }: StoryState,
  from: GroupKey,
  into: GroupKey,
  groups: Map<Arrival, GroupKey | null>,
): void {
  const [larger, smaller] = [...new Set([into, from])]
    .flatMap((key) => coverages.get(key) ?? [])
    .sort((a, b) => b.seen - a.seen);
  if (larger === undefined) return;
  coverages.delete(from);
  coverages.set(into, larger);
  for (const [arrival, group] of groups) if (group === from) groups.set(arrival, into);
  for (const { copies, replies } of [...(smaller?.stories.values() ?? [])].flatMap(({ posts }) => posts)) {
    for (const arrival of [...copies, ...replies]) groups.set(arrival, into);
  }
}

function addMessage(work: Work, arrival: Arrival, message: Told): void {
  const { id, foldKey, author, isRepost } = message;
  const { state, coverage } = work;
  const { postByAlias } = coverage;
  const original = postByAlias.get(foldKey);
  const answered = original ? undefined : findAnswered(coverage, message);
  const post = original ?? answered ?? addPost(work, message);
  (answered ? post.replies : post.copies).add(arrival);
  const aliases = author === null || isRepost ? [id] : [id, `@${author}`];
  for (const alias of aliases) postByAlias.set(alias, post);
  state.tellings.set(arrival, { coverage, post, aliases });
}

const ADDRESSEES = /^(?:@\w+\s+)+/;

/** Many files do not say what a message answers. It is then taken for the last post of an account that it begins with. */
function findAnswered({ postByAlias }: Coverage, { replyTo, text }: Told): Post | undefined {
  const parent = replyTo === null ? undefined : postByAlias.get(replyTo);
  if (parent !== undefined) return parent;
  const addressees = ADDRESSEES.exec(text)?.[0].toLowerCase().match(/@\w+/g);
  return addressees?.map((alias) => postByAlias.get(alias)).find(Boolean);
}

function addPost(work: Work, message: Told): Post {
  const { coverage } = work;
  const { createdAt, foldKey } = message;
  const place = coverage.seen++;
  const profile = profilePost(coverage, message);
  const post: Post = {
    profile,
    createdAt,
    place,
    foldKey,
    copies: new Set(),
    replies: new Set(),
    storyKey: -1,
  };
  coverage.postByAlias.set(foldKey, post);
  let story = openStory(work, [post]);
  for (let partner = findPartner(coverage, story); partner; partner = findPartner(coverage, story)) {
    story = mergeStories(work, story, partner);
  }
  const turn = findTurn(story);
  if (turn) cutStory(work, story, turn);
  indexPost(coverage, post);
  return post;
}

/** A story looks for a partner each time that it has grown this much. */
const GROWTH_TO_COMPARE = 1.2;

function findPartner(coverage: Coverage, story: Story): Story | undefined {
  if (story.posts.length < GROWTH_TO_COMPARE * story.sizeWhenCompared) return undefined;
  story.sizeWhenCompared = story.posts.length;
  let partner: Story | undefined;
  let highest = 0;
  for (const other of listCandidates(coverage, story)) {
    const likeness = measureLikeness(story, other, coverage.stories.size);
    if (likeness <= highest || areParted(story, other)) continue;
    partner = other;
    highest = likeness;
  }
  return partner;
}

function openStory({ state, coverage, moved }: Work, posts: Post[]): Story {
  const story: Story = {
    key: state.nextKey++,
    posts: [],
    profile: posts[0].profile,
    sizeWhenCompared: 0,
  };
  coverage.stories.set(story.key, story);
  for (const post of posts) {
    enterStory(story, post);
    moved.add(post);
  }
  return story;
}

function mergeStories({ coverage, moved }: Work, some: Story, others: Story): Story {
  const smaller = some.posts.length <= others.posts.length ? some : others;
  const larger = smaller === some ? others : some;
  closeStory(coverage, smaller, larger);
  for (const post of smaller.posts) {
    enterStory(larger, post);
    indexPost(coverage, post);
    moved.add(post);
  }
  return larger;
}

function cutStory(work: Work, story: Story, posts: Post[]): void {
  for (const post of posts) leaveStory(work.coverage, story, post);
  openStory(work, posts);
  for (const post of posts) indexPost(work.coverage, post);
}
