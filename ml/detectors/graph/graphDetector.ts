// The default detector. It needs no labels and no number of events, and it has no random step.
//
// It groups messages in four levels. A post is a distinct text, into which its reposts, its pasted copies and its
// replies are folded. A micro-cluster holds posts that say nearly the same thing, and they always move
// together. A group holds micro-clusters about one thing. An event is a group that chatter does not explain.
//
// Each tick, which is a minute of the stream, goes through these steps, which `advance` calls in order:
//
// 1. Forget the posts that have left the window, and the events and terms that are long out of use (forgetting.ts).
// 2. Link each new post to its ten nearest neighbours, and put it in a micro-cluster (intake.ts).
// 3. Place each new or changed micro-cluster in the group that it has most affinity with, if any (groups.ts).
//    Then set aside the posts of accounts that spam (spam.ts).
// 4. Merge the groups that have enough affinity (merging.ts), and split off branches with too little (splitting.ts).
//    For events, a wider measure decides both (kinship.ts).
// 5. Clear the groups of adverts, and judge each that changed: it is an event if it has enough evidence against being
//    chatter (evidence.ts, newsworthiness.ts).
// 6. Let the refiner, a small network, take single posts to a likelier event than their micro-cluster's (refiner/).
//    The steps above never hear of that. Then tell the tracker which messages have moved, and why (placements.ts).
//
// In a stream as dense as a whole network's, most chatter is passed over before step 1 (sieve.ts).
//
// Steps 3 and 4 share one measure, the affinity between two sets of posts (affinity.ts). It is worked out from sums
// that every set keeps (sums.ts), and only for a few candidates (candidates.ts), so the cost of a post does not grow
// with the stream. docs/methods/detection.md says what the weights were tuned on.
//
// For example, "Warehouse on fire in Leeds" and its forty reposts are one post. "Leeds warehouse fire, smoke for
// miles" joins its micro-cluster. "Roads closed around the Leeds fire" starts another in the same group. Three texts
// that share rare words within one hour are unlike chatter, so the group becomes an event:
//
//     const detector = createGraphDetector("normal");
//     const { changes } = await step(detector, null, snapshot);

import type { Detector, Grouping } from "#ml/detectors/detector.ts";
import type { Tick } from "#ml/ticks.ts";
import type { Granularity } from "#schema/run.ts";
import { rankProminent } from "./candidates.ts";
import { judgeGroups } from "./evidence.ts";
import { forgetOld, forgetWithdrawn, retireIfSpent } from "./forgetting.ts";
import { isFirm, placeClusters } from "./groups.ts";
import { takeIn } from "./intake.ts";
import { mergeGroups } from "./merging.ts";
import { listPlacements } from "./placements.ts";
import { createRefiner } from "./refiner/network.ts";
import type { Refiner } from "./refiner/questions.ts";
import { sift, toSlot } from "./sieve.ts";
import { setAsideAdverts, setAsideSpammers } from "./spam.ts";
import { splitGroups } from "./splitting.ts";
import type { GraphOptions, GraphState, Signal, TickWork } from "./state.ts";
import { initialState, SIGNALS } from "./state.ts";
import { measureAge } from "./timeline.ts";

/** What each granularity takes off the affinity between sets of several posts. */
const STRICTNESS: Record<Granularity, number> = { fine: 2.5, normal: 0, broad: -1.5 };

/**
 * `granularity` sets how readily groups merge: a fine one gives more and smaller events. `signals` lists the kinds of
 * evidence to use, and only benchmarks leave any out. The refiner is the shipped one, unless a workspace has trained its own.
 */
export function createGraphDetector(
  granularity: Granularity,
  signals: readonly Signal[] = SIGNALS,
  refiner: Refiner = createRefiner(),
): Detector<GraphState> {
  const options: GraphOptions = { strictness: STRICTNESS[granularity], signals: new Set(signals) };
  return {
    isRepeatable: true,
    initialState,
    forget: forgetWithdrawn,
    ...(signals.includes("content") && { select: sift }),
    advance: (state, tick, explains = true) =>
      advance(startTickWork(options, state, tick), tick, refiner, explains),
  };
}

function advance(
  work: TickWork,
  { snapshot, firstRow, endRow, firstArrival }: Tick,
  refiner: Refiner,
  explains: boolean,
): Grouping {
  forgetOld(work);
  for (let row = firstRow; row < endRow; row++) takeIn(work, snapshot, row, firstArrival + row - firstRow);
  const newPosts = [...work.toRefine];
  queueDuePosts(work);
  placeClusters(work);
  setAsideSpammers(work);
  rankProminent(work);
  mergeGroups(work);
  splitGroups(work);
  if (work.joins.length > 0 || work.toPlace.size > 0) {
    rankProminent(work);
    placeClusters(work);
  }
  setAsideAdverts(work);
  judgeGroups(work, newPosts);
  const placements = listPlacements(work, refiner, explains);
  for (const group of work.changedGroups) retireIfSpent(work, group);
  return { joins: work.joins, placements, retired: work.retired };
}

/** Queues the posts whose time has come to be looked at again, with the micro-clusters that they began. */
function queueDuePosts(work: TickWork): void {
  const { revisits, posts } = work.state;
  for (const due of revisits.keys()) {
    if (due > work.age) continue;
    for (const arrival of revisits.get(due) as number[]) {
      const post = posts.get(arrival);
      if (post === undefined || isFirm(post.cluster)) continue;
      if (post.cluster.key === arrival) work.toPlace.add(post.cluster);
      work.toRefine.add(post);
      work.changedPosts.add(post);
    }
    revisits.delete(due);
  }
}

function startTickWork(
  { strictness, signals }: GraphOptions,
  state: GraphState,
  { clock, windowStart, firstArrival, firstRow, endRow }: Tick,
): TickWork {
  const slot = toSlot(state, clock);
  return {
    strictness,
    signals,
    state,
    slot,
    age: measureAge({ slot, posts: state.vocabulary.posts }),
    windowStart,
    windowEnd: firstArrival + endRow - firstRow,
    authors: new Set(),
    toPlace: new Set(),
    repeated: new Set(),
    changedGroups: new Set(),
    changedPosts: new Set(),
    toRefine: new Set(),
    offshoots: new Set(),
    joins: [],
    retired: [],
  };
}
