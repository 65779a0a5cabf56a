import { foreignShare } from "./pairing.ts";
import { leadingGroups } from "./rankProminent.ts";
import type { Round } from "./round.ts";
import { samplePosts } from "./samplePosts.ts";
import type { Group, Post } from "./state.ts";
import { addMeaning, type Tally } from "./tally.ts";

/** Reading a post takes some twenty times as long as all else that is done with it, so reading is rationed. */
const CREDIT_PER_POST = 0.05;
/** Where messages trickle in, there is time to read more of them. */
const CREDIT_PER_TICK = 1;
const MOST_EXEMPLARS = 16;
const LONGEST_WORDING = 160;

/** Has the multilingual model read the posts that words cannot compare, because their languages differ. */
export async function readMeanings(round: Round, newPosts: Post[]): Promise<void> {
  const { state, encoder, signals } = round;
  if (!signals.has("meaning")) return;
  state.readingCredit += CREDIT_PER_TICK + CREDIT_PER_POST * newPosts.length;
  const chosen = [...worthReading(round, newPosts)].slice(0, Math.floor(state.readingCredit));
  state.readingCredit -= chosen.length;
  const vectors = await encoder.encode(chosen.map(({ text }) => wordingOf(text)));
  chosen.forEach(({ tally, story }, index) => {
    for (const total of new Set([tally, story.tally, story.group?.tally])) {
      if (total !== undefined) addMeaning(total, vectors[index], 1);
    }
    if (story.group === null) {
      round.doubtful.add(story);
    } else {
      story.group.changesSince.merging += story.group.tally.size;
      round.changedGroups.add(story.group);
    }
  });
}

/** A few posts of each group that has a foreign one beside it, largest first, and then lone foreign posts. */
function worthReading({ state }: Round, newPosts: Post[]): Set<Post> {
  const isForeignTo = (groups: Group[], part: Tally): boolean =>
    groups.some(({ tally: whole }) => whole !== part && foreignShare({ part, whole, isInside: false }) > 0.5);
  const leading = leadingGroups(state);
  const strangers = newPosts.filter((post) => isLoneAndLegible(post) && isForeignTo(leading, post.tally));
  const legible = state.prominent.filter(({ tally }) => isMostlyLegible(tally));
  const groups = legible.filter(
    (group) =>
      (strangers.length > 0 && leading.includes(group)) ||
      (isShortOfExemplars(group) && isForeignTo(legible, group.tally)),
  );
  return new Set([...groups.flatMap(exemplarsOf), ...strangers]);
}

function isLoneAndLegible({ story, tally }: Post): boolean {
  return story.group === null && tally.terms.size >= 3 && isMostlyLegible(tally);
}

function isMostlyLegible({ languages, size }: Tally): boolean {
  return 2 * (languages.get("und") ?? 0) < size;
}

function isShortOfExemplars(group: Group): boolean {
  return missingExemplars(group) > 0;
}

function missingExemplars({ tally: { size, read } }: Group): number {
  return Math.min(MOST_EXEMPLARS, size, Math.ceil(1.5 * Math.log2(size))) - read;
}

function exemplarsOf(group: Group): Post[] {
  const missing = missingExemplars(group);
  return missing > 0 ? samplePosts(group.stories, missing).filter(({ tally }) => tally.read === 0) : [];
}

/** Links and account names only distract the model, and the start of a long text says enough. */
function wordingOf(text: string): string {
  return text
    .replace(/^RT @\w+:?|https?:\/\/\S+|@\w+/g, " ")
    .replace(/[#_]/g, " ")
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, LONGEST_WORDING);
}
