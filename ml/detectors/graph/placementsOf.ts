import type { Placement } from "#ml/detectors/detector.ts";
import { reasonFor } from "./reasonFor.ts";
import type { Round } from "./round.ts";
import type { Group } from "./state.ts";

/** What the tracker has not been told yet about the posts that changed, with their folded messages. */
export function placementsOf(round: Round): Placement[] {
  const placements: Placement[] = [];
  for (const post of round.changedPosts) {
    if (post.arrival < round.windowStart) continue;
    const { reported, story, folded } = post;
    const event = story.group?.isEvent ? story.group : null;
    const seat = event ? { group: event.key, subgroup: story.thread } : { group: null, subgroup: null };
    const place = { ...seat, wasMisfiled: round.misfiled.has(story) };
    const hasMoved = event !== afterJoins(reported.group) || place.subgroup !== reported.thread;
    if (hasMoved)
      placements.push({
        arrival: post.arrival,
        ...place,
        reason: event && reasonFor(round.state, post, event),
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
    post.reported = { group: event, thread: place.subgroup, folded: folded.length };
  }
  return placements.sort((a, b) => a.arrival - b.arrival);
}

function afterJoins(group: Group | null): Group | null {
  return group?.successor ? afterJoins(group.successor) : group;
}
