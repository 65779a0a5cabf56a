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
// 5. Clear the groups of adverts, and judge each that changed: it is an event if it has enough evidence against being
//    chatter (evidence.ts, newsworthiness.ts).
// 6. Tell the tracker which messages have moved, and why (below).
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

import type { Detector, Grouping, Placement } from "#ml/detectors/detector.ts";
import type { Tick } from "#ml/ticks.ts";
import type { Reason } from "#schema/event.ts";
import type { Granularity } from "#schema/run.ts";
import { SLOT_MS } from "#schema/run.ts";
import { fold } from "#schema/spelling.ts";
import { rankProminent } from "./candidates.ts";
import { judgeGroups } from "./evidence.ts";
import { forgetOld, forgetWithdrawn, retireIfSpent } from "./forgetting.ts";
import { placeClusters } from "./groups.ts";
import { takeIn } from "./intake.ts";
import { mergeGroups } from "./merging.ts";
import { sift } from "./sieve.ts";
import { setAsideAdverts, setAsideSpammers } from "./spam.ts";
import { splitGroups } from "./splitting.ts";
import type { GraphOptions, GraphState, Group, Post, Signal, TickWork } from "./state.ts";
import { initialState, SIGNALS } from "./state.ts";
import { measureAge } from "./sums.ts";
import { weighTerm } from "./vocabulary.ts";

/** What each granularity takes off the affinity between sets of several posts. */
const STRICTNESS: Record<Granularity, number> = { fine: 2.5, normal: 0, broad: -1.5 };

/**
 * `granularity` sets how readily groups merge: a fine one gives more and smaller events. `signals` lists the kinds of
 * evidence to use, and only benchmarks leave any out.
 */
export function createGraphDetector(
  granularity: Granularity,
  signals: readonly Signal[] = SIGNALS,
): Detector<GraphState> {
  const options: GraphOptions = { strictness: STRICTNESS[granularity], signals: new Set(signals) };
  return {
    isRepeatable: true,
    initialState,
    forget: forgetWithdrawn,
    ...(signals.includes("content") && { select: sift }),
    advance: (state, tick) => advance(startTickWork(options, state, tick), tick),
  };
}

function advance(work: TickWork, { snapshot, firstRow, endRow, firstArrival }: Tick): Grouping {
  forgetOld(work);
  for (let row = firstRow; row < endRow; row++) takeIn(work, snapshot, row, firstArrival + row - firstRow);
  const newPosts = [...work.changedPosts].filter(({ arrival }) => arrival >= firstArrival);
  queueDueClusters(work);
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
  const placements = listPlacements(work);
  for (const group of work.changedGroups) retireIfSpent(work, group);
  return { joins: work.joins, placements, retired: work.retired };
}

/** Queues the micro-clusters whose time has come to be placed again. */
function queueDueClusters({ state: { revisits, posts }, age, toPlace }: TickWork): void {
  for (const [due, arrivals] of revisits) {
    if (due > age) continue;
    revisits.delete(due);
    for (const arrival of arrivals) {
      const post = posts.get(arrival);
      if (post !== undefined) toPlace.add(post.cluster);
    }
  }
}

function startTickWork(
  { strictness, signals }: GraphOptions,
  state: GraphState,
  { clock, windowStart, firstArrival, firstRow, endRow }: Tick,
): TickWork {
  const slot = Math.floor(clock / SLOT_MS);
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
    rates: new Map(),
    misfiled: new Set(),
    joins: [],
    retired: [],
  };
}

/** Lists the moves that the tracker has not been told of yet. Folded messages go where their post goes. */
function listPlacements(work: TickWork): Placement[] {
  const placements: Placement[] = [];
  for (const post of work.changedPosts) {
    if (post.arrival < work.windowStart) continue;
    const { reported, cluster, folded } = post;
    const event = cluster.group?.isEvent ? cluster.group : null;
    const place = { group: event?.key ?? null, wasMisfiled: work.misfiled.has(cluster) };
    const hasMoved = event !== followJoins(reported.group);
    if (hasMoved)
      placements.push({
        arrival: post.arrival,
        ...place,
        reason: event && explainPlacement(work.state, post, event),
      });
    if (hasMoved || event !== null) {
      for (const { arrival, kind, viaMessageId } of folded.slice(hasMoved ? 0 : reported.folded)) {
        placements.push({
          arrival,
          ...place,
          reason: event && { kind, viaMessageId, sharedTerms: [], similarity: null },
        });
      }
    }
    post.reported = { group: event, folded: folded.length };
  }
  return placements.sort((a, b) => a.arrival - b.arrival);
}

function followJoins(group: Group | null): Group | null {
  return group?.successor ? followJoins(group.successor) : group;
}

const SHARED_TERMS = 4;

/** Says why a post is in an event: by its closest neighbour there, and the terms that it shares with other members. */
function explainPlacement({ posts, vocabulary }: GraphState, post: Post, event: Group): Reason {
  const rank = post.neighbours.findIndex((arrival) => posts.get(arrival)?.cluster.group === event);
  const shared: { form: string; weight: number }[] = [];
  // The terms are in the post's own spelling, so that the reason quotes no message that may be deleted later.
  const spellings = post.spellings.values();
  for (const term of post.sums.terms.keys()) {
    const form = spellings.next().value;
    const held = event.sums.terms.get(term) ?? 0;
    if (form && held > 1) shared.push({ form, weight: (held - 1) * weighTerm(vocabulary, term, held) });
  }
  // One name can be a word, an entity and a hashtag at once.
  const bySpelling = new Map<string, string>();
  for (const { form } of shared.sort((a, b) => b.weight - a.weight)) {
    if (bySpelling.size === SHARED_TERMS) break;
    const spelling = fold(form.replace("#", ""));
    if (!bySpelling.has(spelling)) bySpelling.set(spelling, form);
  }
  return {
    kind: "similar",
    viaMessageId: rank < 0 ? null : (posts.get(post.neighbours[rank]) as Post).messageId,
    sharedTerms: [...bySpelling.values()],
    similarity: rank < 0 ? null : Math.min(1, post.likenesses[rank]),
  };
}
