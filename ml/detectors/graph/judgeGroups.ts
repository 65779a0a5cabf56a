import { evidenceOf } from "./evidenceOf.ts";
import { claimTerms, groupOf, touchPosts } from "./membership.ts";
import type { Round } from "./round.ts";
import type { GraphState, Post } from "./state.ts";

const POSTS_IN_CHATTER_SHARE = 500;
/** However much chatter there is, this much evidence makes an event. */
const MOST_DOUBT = 5;
/** An event stays one on this much less evidence than it took to become one. */
const GRACE = 1;

/**
 * Decides which groups are events. The more of the stream is chatter, the more evidence it takes: in a
 * curated file nearly any group is an event, and in a raw stream few are.
 */
export function judgeGroups(round: Round, newPosts: Post[]): void {
  const { state, changedGroups } = round;
  for (const story of round.echoed) {
    const group = groupOf(round, story);
    group.changesSince.judging++;
    changedGroups.add(group);
  }
  for (const group of changedGroups) {
    if (group.changesSince.judging < Math.min(group.tally.size, 500) / 10) continue;
    group.changesSince.judging = 0;
    group.evidence = evidenceOf(round, group);
  }
  estimateChatter(state, newPosts);
  const doubt = doubtAt(state.chatterShare);
  for (const group of changedGroups) {
    const isEvent = group.evidence > doubt - (group.isEvent ? GRACE : 0);
    if (isEvent !== group.isEvent) touchPosts(round, group);
    group.isEvent = isEvent;
    // One much-repeated post has to be found again too, when it is reposted after leaving the window.
    if (isEvent && group.tally.size < 3) claimTerms(round, group, group.tally, 1);
  }
}

/** None where a quarter of the stream is chatter. */
function doubtAt(chatterShare: number): number {
  return Math.min(MOST_DOUBT, 2.5 * Math.log((3 * chatterShare) / (1 - chatterShare)));
}

/** It goes by evidence and not by verdicts, which depend on it and would feed back. */
function estimateChatter(state: GraphState, newPosts: Post[]): void {
  const chatter = newPosts.filter(({ story: { group } }) => group === null || group.evidence <= 0).length;
  const earlier = Math.min(POSTS_IN_CHATTER_SHARE, 20 + state.vocabulary.posts - newPosts.length);
  const share = (earlier * state.chatterShare + chatter) / (earlier + newPosts.length);
  state.chatterShare = Math.min(0.99, Math.max(0.01, share));
}
