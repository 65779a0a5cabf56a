import type { Post, Story } from "./state.ts";

/** Up to `limit` of some stories' posts, evenly spread and ending with the last. */
export function samplePosts(stories: Iterable<Story>, limit: number): Post[] {
  const all = [...stories];
  let total = 0;
  for (const { posts } of all) total += posts.length;
  const stride = Math.max(1, total / limit);
  const sample: Post[] = [];
  let next = stride - 1;
  for (const { posts } of all) {
    for (; next < posts.length; next += stride) sample.push(posts[Math.floor(next)]);
    next -= posts.length;
  }
  return sample;
}
