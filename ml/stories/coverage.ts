// Keeps track of one event's stories: which posts each holds, and the index by which a story finds the few others
// that are worth comparing it with. The cost of a post therefore does not grow with its event.

import type { GroupKey, StoryKey } from "#ml/detectors/detector.ts";
import { listGreatest } from "#ml/ranking.ts";
import { addToTally, clearTally, emptyTally, hasKey, type Tally } from "#ml/tally.ts";
import type { Arrival } from "#ml/ticks.ts";
import { MEANING_WIDTH } from "#ml/vectors/staticModel.ts";
import { addProfile, emptyProfile } from "./profile.ts";
import type { Coverage, Post, Story, StoryState, Term } from "./state.ts";

export function ensureCoverage({ coverages }: StoryState, key: GroupKey): Coverage {
  const known = coverages.get(key);
  if (known !== undefined) return known;
  const coverage = {
    stories: new Map(),
    running: [],
    terms: new Map(),
    postByAlias: new Map(),
    seen: 0,
    commonMeaning: new Float32Array(MEANING_WIDTH),
  };
  coverages.set(key, coverage);
  return coverage;
}

const SEARCHED_TERMS = 16;
const CLOSEST_IN_WORDING = 6;
const overlaps: Tally = emptyTally();

/** The stories that share most wording with one, and those that are running, which may be in another language. */
export function listCandidates({ terms, stories, running }: Coverage, story: Story): Story[] {
  const { keys, values } = story.profile.wording;
  const searched = keys.length > SEARCHED_TERMS ? listGreatest(values, SEARCHED_TERMS) : null;
  clearTally(overlaps);
  for (let index = 0; index < (searched ?? keys).length; index++) {
    const place = searched?.[index] ?? index;
    const latest = terms.get(keys[place])?.latest ?? [];
    // A term weighs about the same in any post.
    for (let at = 0; at < latest.length; at++) addToTally(overlaps, latest[at], values[place] ** 2);
  }
  const isOther = (place: number): boolean =>
    overlaps.keys[place] !== story.key && stories.has(overlaps.keys[place]);
  const closest = listGreatest(overlaps.values, CLOSEST_IN_WORDING, isOther).map(
    (place) => overlaps.keys[place],
  );
  const candidates: Story[] = [];
  for (const key of closest.concat(running)) {
    const other = stories.get(key);
    if (other !== undefined && other !== story && !candidates.includes(other)) candidates.push(other);
  }
  return candidates;
}

const STORIES_PER_TERM = 16;
const RUNNING_STORIES = 12;
const MOST_TERMS = 100_000;

/** Lets later posts find this one's story. */
export function indexPost({ terms, stories, running }: Coverage, { profile, storyKey }: Post): void {
  for (const hash of profile.wording.keys)
    moveToFront(terms.get(hash)?.latest ?? [], storyKey, STORIES_PER_TERM);
  if (stories.get(storyKey)?.profile !== profile) moveToFront(running, storyKey, RUNNING_STORIES);
  // Counting every term down drops the rare ones, and hardly changes the rest (Misra and Gries).
  if (terms.size > MOST_TERMS) for (const hash of terms.keys()) uncountPost(terms, hash, true);
}

function moveToFront(keys: StoryKey[], key: StoryKey, longest: number): void {
  const index = keys.indexOf(key);
  const end = index < 0 ? Math.min(keys.length, longest - 1) : index;
  for (let place = end; place > 0; place--) keys[place] = keys[place - 1];
  keys[0] = key;
}

function uncountPost(terms: Coverage["terms"], hash: number, wasLastInStory: boolean): void {
  const term = terms.get(hash);
  if (term === undefined) return;
  if (wasLastInStory) uncountStory(term);
  if (--term.postCount === 0) terms.delete(hash);
}

/** A cut does not count its new story, so the count may run short. */
function uncountStory(term: Term): void {
  term.storyCount = Math.max(1, term.storyCount - 1);
}

export function enterStory(story: Story, post: Post): void {
  const { posts } = story;
  posts.splice(posts.findLastIndex(({ createdAt }) => createdAt <= post.createdAt) + 1, 0, post);
  if (posts.length === 2) story.profile = addProfile(emptyProfile(), story.profile);
  if (posts.length >= 2) addProfile(story.profile, post.profile);
  post.storyKey = story.key;
}

/** Closes a story whose posts are about to enter its `successor`. The terms that both hold now count once. */
export function closeStory({ stories, terms }: Coverage, story: Story, successor: Story): void {
  stories.delete(story.key);
  for (const hash of story.profile.wording.keys) {
    const term = terms.get(hash);
    if (term && hasKey(successor.profile.wording, hash)) uncountStory(term);
  }
}

export function leaveStory({ stories }: Coverage, story: Story, post: Post): void {
  const { posts } = story;
  posts.splice(posts.indexOf(post), 1);
  story.sizeWhenCompared = Math.min(story.sizeWhenCompared, posts.length);
  if (posts.length === 0) stories.delete(story.key);
  else story.profile = posts.length === 1 ? posts[0].profile : addProfile(story.profile, post.profile, -1);
}

/**
 * Takes out a message that has aged out of the window, or has left its event, as a deleted one does. A post goes with
 * its last copy, and its replies then stay in the story that they were last given. An aged post's terms go on counting,
 * so that a slow event still knows its own words.
 */
export function forgetMessage(state: StoryState, arrival: Arrival, why: "aged" | "left"): void {
  const telling = state.tellings.get(arrival);
  if (telling === undefined) return;
  const { coverage, post, aliases } = telling;
  const { postByAlias, stories, terms } = coverage;
  state.tellings.delete(arrival);
  for (const alias of aliases) if (postByAlias.get(alias) === post) postByAlias.delete(alias);
  if (post.replies.delete(arrival) || (post.copies.delete(arrival) && post.copies.size > 0)) return;
  for (const reply of post.replies) forgetMessage(state, reply, why);
  postByAlias.delete(post.foldKey);
  const story = stories.get(post.storyKey) as Story;
  leaveStory(coverage, story, post);
  if (why === "aged") return;
  for (const hash of post.profile.wording.keys)
    uncountPost(terms, hash, story.posts.length === 0 || !hasKey(story.profile.wording, hash));
}
