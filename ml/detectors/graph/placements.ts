// Step 6 of the default detector settles the event of each post that may have moved, and tells the tracker why it is there.

import type { GroupKey, Placement } from "#ml/detectors/detector.ts";
import { emptyRanking, offer } from "#ml/ranking.ts";
import type { Reason } from "#schema/event.ts";
import { fold } from "#schema/spelling.ts";
import { ask, type Refiner } from "./refiner/questions.ts";
import type { GraphState, Group, Post, TickWork } from "./state.ts";
import { countTerm } from "./termCounts.ts";
import { weighTerm } from "./vocabulary.ts";

/** Lists the moves that the tracker has not been told of yet. Folded messages go where their post goes. */
export function listPlacements(work: TickWork, refiner: Refiner, explains: boolean): Placement[] {
  const { state } = work;
  const placements: Placement[] = [];
  for (const post of work.changedPosts) {
    if (post.arrival < work.windowStart) continue;
    const { arrival, cluster, folded } = post;
    const reported = followJoins(work, post.reportedEvent);
    const earlierHome = followJoins(work, post.home);
    const home = cluster.group?.isEvent ? cluster.group.key : null;
    const isSettled =
      home === earlierHome &&
      !post.isSpam &&
      !work.toRefine.has(post) &&
      (reported === null || findEvent(state, reported));
    const key = isSettled ? reported : refiner(ask(work, post), post);
    const event = findEvent(state, key);
    // A post that only finds a likelier event was misfiled, and its going is no split.
    const wasMisfiled = !(event && work.offshoots.has(event) && event.splitFrom?.key === reported);
    const hasMoved = key !== reported;
    if (hasMoved)
      placements.push({
        arrival,
        group: key,
        wasMisfiled,
        reason: event && (explains ? explainPlacement(state, post, event) : UNEXPLAINED),
      });
    for (let i = hasMoved ? 0 : post.reportedFolded; i < folded.length && (hasMoved || event !== null); i++) {
      const { arrival, kind, viaMessageId } = folded[i];
      const reason = event && { kind, viaMessageId, sharedTerms: [], similarity: null };
      placements.push({ arrival, group: key, wasMisfiled, reason });
    }
    if (key !== home) state.overruled.add(arrival);
    else state.overruled.delete(arrival);
    post.home = home;
    post.reportedEvent = key;
    post.reportedFolded = folded.length;
  }
  return placements.sort((a, b) => a.arrival - b.arrival);
}

/** A join marks all the posts that it concerns as changed, so only this tick's have to be followed. */
function followJoins({ joins }: TickWork, earlier: GroupKey | null): GroupKey | null {
  let key = earlier;
  for (const { from, into } of joins) if (key === from) key = into;
  return key;
}

function findEvent({ groups }: GraphState, key: GroupKey | null): Group | null {
  const group = key === null ? undefined : groups.get(key);
  return group?.isEvent ? group : null;
}

const UNEXPLAINED: Reason = { kind: "similar", viaMessageId: null, sharedTerms: [], similarity: null };
const SHARED_TERMS = 4;

/** Says why a post is in an event: by its closest neighbour there, and the terms that it shares with other members. */
function explainPlacement({ posts, vocabulary }: GraphState, post: Post, event: Group): Reason {
  const { items, scores } = post.neighbours;
  const rank = items.findIndex((arrival) => posts.get(arrival)?.cluster.group === event);
  const shared = emptyRanking<string>();
  // The terms are in the post's own spelling, so that the reason quotes no message that may be deleted later.
  for (let place = 0; place < post.spellings.length; place++) {
    const term = post.sums.terms[place];
    const held = countTerm(event.sums, term);
    const others = post.cluster.group === event ? held - 1 : held;
    // One name can be a word, an entity and a hashtag at once.
    if (others > 0)
      offer(shared, 3 * SHARED_TERMS, post.spellings[place], others * weighTerm(vocabulary, term, held));
  }
  const sharedTerms: string[] = [];
  const spellings: string[] = [];
  for (const form of shared.items) {
    if (sharedTerms.length === SHARED_TERMS) break;
    const spelling = toPlainSpelling(form);
    if (spellings.includes(spelling)) continue;
    spellings.push(spelling);
    sharedTerms.push(form);
  }
  return {
    kind: "similar",
    viaMessageId: rank < 0 ? null : (posts.get(items[rank]) as Post).messageId,
    sharedTerms,
    similarity: rank < 0 ? null : Math.min(1, scores[rank]),
  };
}

function toPlainSpelling(form: string): string {
  return fold(form.startsWith("#") ? form.slice(1) : form);
}
