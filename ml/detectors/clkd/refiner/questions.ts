// Turns a post into the question that the refiner answers: which of a few groups does it belong to? Each candidate is
// described by numbers that name no word and no language, which is why an English teacher can answer in any language.

import type { GroupKey } from "#ml/detectors/detector.ts";
import { weighNearness } from "#ml/detectors/graph/sums.ts";
import { addScaled, dot, normalise } from "#ml/vectors/matrix.ts";
import type { Post, Survey } from "./survey.ts";
import { NO_EVENT } from "./survey.ts";

export interface Question {
  /** The first is where the default detector has the post. */
  candidates: GroupKey[];
  /** `FEATURES` numbers for each candidate. */
  features: Float32Array;
}

export const FEATURES = 20;
export const MOST_RIVALS = 3;
/** A group's use of a term is drawn towards the stream's, as if by this many posts. */
const SMOOTHING_POSTS = 10;
/** Words, then hashtags and names, then users and links. */
const FAMILIES: Record<string, number> = { w: 0, h: 1, n: 1, u: 2, l: 2 };

/** A term of the post, as the other posts use it. */
interface Usage {
  family: number;
  posts: number;
  rarity: number;
  holders: Map<GroupKey, number>;
}

/** Every measure leaves the post itself out of its group. */
export function ask(survey: Survey, post: Post): Question {
  const { groups, postCount } = survey;
  const own = post.messages[0].group;
  const usages = listUsages(survey, post);
  const candidates = [own, ...findRivals(usages, own)];
  const sizeOf = (group: GroupKey): number => (groups.get(group)?.size ?? 0) - Number(group === own);
  const meaning = new Float32Array(post.meaning);
  const centres = candidates.map((group) => {
    const centre = new Float32Array(groups.get(group)?.meaning ?? meaning);
    if (group === own) addScaled(centre, meaning, -1);
    return normalise(centre);
  });
  normalise(meaning);
  const rates = candidates.map((group) => {
    let rate = -Number(group === own);
    for (const [slot, posts] of groups.get(group)?.slots ?? [])
      rate += posts * weighNearness(slot, post.slot);
    return Math.max(0, rate);
  });
  const features = new Float32Array(candidates.length * FEATURES);
  candidates.forEach((group, index) => {
    const size = sizeOf(group);
    // The constants only bring each number near the range from -1 to 1.
    const row = [
      Number(group === own),
      Number(group === NO_EVENT),
      Number(own === NO_EVENT),
      // How much of the window is chatter, how much the post says, and how large the two groups are.
      (3 * sizeOf(NO_EVENT)) / postCount,
      Math.log(1 + usages.length) - 2,
      Math.log(1 + size) / 3 - 1,
      Math.log(1 + sizeOf(own)) / 3 - 1,
      // How busy the group is at the post's time, in all and for its size.
      Math.log(0.1 + rates[index]) / 3,
      Math.log((0.1 + rates[index]) / (1 + size)) / 2 + 1,
      // How close it is in meaning to the post, and to the post's own group.
      4 * dot(meaning, centres[index]) - 2,
      group === own ? 0 : 4 * dot(centres[0], centres[index]) - 2,
      ...describeTerms(usages, group, Number(group === own), size, postCount),
    ];
    features.set(row, index * FEATURES);
  });
  return { candidates, features };
}

function listUsages({ holders: all, postCount }: Survey, { terms }: Post): Usage[] {
  return [...(terms?.keys() ?? [])].flatMap((term) => {
    const holders = all.get(term) as Map<GroupKey, number>;
    let posts = -1;
    for (const count of holders.values()) posts += count;
    const rarity = Math.log((postCount + 100) / posts);
    return posts === 0 ? [] : { family: FAMILIES[term[0]], posts, rarity, holders };
  });
}

/** The events that hold most of the uses of the post's rare terms. A post is never taken out of all events. */
function findRivals(usages: Usage[], own: GroupKey): GroupKey[] {
  const votes = new Map<GroupKey, number>();
  for (const { holders, posts, rarity } of usages) {
    for (const [group, count] of holders) {
      if (group !== own && group !== NO_EVENT)
        votes.set(group, (votes.get(group) ?? 0) + (rarity * count) / (posts + 1));
    }
  }
  return [...votes]
    .sort(([a, some], [b, others]) => others - some || a - b)
    .slice(0, MOST_RIVALS)
    .map(([group]) => group);
}

/**
 * For each family of terms: how much of their use the group holds, how much likelier they are in it than in the stream,
 * and the most that one of them both marks the group and is common in it.
 */
function describeTerms(
  usages: Usage[],
  group: GroupKey,
  self: number,
  size: number,
  total: number,
): number[] {
  const [shares, odds, marks] = [0, 0, 0].map(() => [0, 0, 0]);
  for (const { family, posts, rarity, holders } of usages) {
    const held = (holders.get(group) ?? 0) - self;
    const share = held / (posts + 1);
    shares[family] += (rarity * share) / 4;
    odds[family] += Math.log(((held * total) / posts + SMOOTHING_POSTS) / (size + SMOOTHING_POSTS)) / 3;
    marks[family] = Math.max(marks[family], (2 * share * Math.sqrt(held)) / Math.sqrt(size + 1));
  }
  return [...shares.map(Math.asinh), ...odds.map(Math.asinh), ...marks];
}
