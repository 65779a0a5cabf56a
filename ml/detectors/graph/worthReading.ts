import { foreignShare } from "./pairing.ts";
import { leadingGroups } from "./rankProminent.ts";
import { samplePosts } from "./samplePosts.ts";
import type { GraphState, Group, Post } from "./state.ts";
import type { Tally } from "./tally.ts";

const MOST_EXEMPLARS = 16;
/** Short texts are now and then taken for another language. One is believed above this share of the window… */
const BELIEVED_SHARE = 0.02;
/** …or when this many posts of one group are in it. */
const BELIEVED_POSTS = 4;

/** A few posts of each group that has a foreign one beside it, largest first, and then lone foreign posts. */
export function worthReading(state: GraphState, newPosts: Post[]): Set<Post> {
  const leading = leadingGroups(state);
  const strangers = newPosts.filter(
    ({ story, tally }) => story.group === null && hasLanguage(state, tally) && isForeignToAny(leading, tally),
  );
  const legible = state.prominent.filter(({ tally }) => hasLanguage(state, tally));
  const groups = legible.filter(
    (group) =>
      missingExemplars(group) > 0 &&
      ((strangers.length > 0 && leading.includes(group)) || isForeignToAny(legible, group.tally)),
  );
  const exemplars = groups.flatMap((group) => samplePosts(group.stories, missingExemplars(group)));
  return new Set([...exemplars.filter(({ tally }) => tally.read === 0), ...strangers]);
}

/** Whether most of the posts are in languages that can be believed. */
function hasLanguage({ languages, posts }: GraphState, tally: Tally): boolean {
  let believed = 0;
  for (const [language, count] of tally.languages) {
    const isCommon = (languages.get(language) ?? 0) >= BELIEVED_SHARE * posts.size;
    if (language !== "und" && (isCommon || count >= BELIEVED_POSTS)) believed += count;
  }
  return believed >= 0.75 * tally.size;
}

function isForeignToAny(groups: Group[], part: Tally): boolean {
  return groups.some(
    ({ tally: whole }) => whole !== part && foreignShare({ part, whole, isInside: false }) > 0.5,
  );
}

function missingExemplars({ tally: { size, read } }: Group): number {
  return Math.min(MOST_EXEMPLARS, size, Math.ceil(1.5 * Math.log2(size))) - read;
}
