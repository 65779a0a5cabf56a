import { linkShares } from "./linkShares.ts";
import type { Round } from "./round.ts";
import type { Story } from "./state.ts";
import { SAME_STORY, storyCosine } from "./storyCosine.ts";

const SMALLEST_THREAD = 3;

/** Stories that began apart can grow alike. The smaller then joins the thread of the larger. */
export function followThread({ state, changedPosts }: Round, story: Story): void {
  const { tally, group } = story;
  if (tally.size < SMALLEST_THREAD) return;
  const larger = linkShares(state, [story], (other) =>
    other.group === group && other.tally.size > tally.size ? other : null,
  );
  let [thread, highest] = [story.thread, SAME_STORY];
  for (const other of larger.keys()) {
    const cosine = storyCosine(state.vocabulary, tally, other.tally);
    if (cosine > highest) [thread, highest] = [other.thread, cosine];
  }
  if (thread === story.thread) return;
  story.thread = thread;
  for (const post of story.posts) changedPosts.add(post);
}
