// Follows communities from step to step, by the accounts that they share (after Greene et al., 2010).
//
// - An old and a new community are the same if each shares more accounts with the other than with any third.
// - Another new one has split off if half of its accounts come from one old community. Otherwise it has formed.
// - Another old one has merged if half of its accounts went to one new community. Otherwise it has dissolved.

import { greatest, least } from "d3-array";
import type { Community, CommunityChange, CommunityState, Step } from "#schema/accountNetwork.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";
import { addCount } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Partners } from "./partners.ts";

export class Lineage {
  readonly steps: Step[] = [];
  readonly changes: CommunityChange[] = [];
  /** The communities of the latest step, largest first. */
  latest: Pick<Community, "id" | "number" | "members">[] = [];
  membership: Int32Array = new Int32Array();
  private readonly keys: string[];
  /** How many communities each account has begun. */
  private readonly foundings: Map<number, number> = new Map();
  private lastNumber = 0;

  /** `keys` are those of the accounts. */
  constructor(keys: string[]) {
    this.keys = keys;
  }

  /** Takes the next step, at which `groups` are the communities. Each is led by its account with the most partners. */
  advance(at: Instant, groups: number[][], partners: Partners): void {
    const former = this.steps.at(-1)?.communities ?? new Map<number, CommunityState>();
    const origins = groups.map(() => new Map<number, number>());
    const fates = new Map([...former.keys()].map((number) => [number, new Map<number, number>()]));
    for (const [index, members] of groups.entries()) {
      for (const member of members) {
        const fate = fates.get(this.membership[member]);
        if (!fate) continue;
        addCount(fate, index, 1);
        addCount(origins[index], this.membership[member], 1);
      }
    }

    const step: Step = {
      at,
      membership: new Int32Array(partners.counts.length).fill(NO_COMMUNITY),
      communities: new Map(),
    };
    this.latest = [];
    const begun: { number: number; origin: number }[] = [];
    for (const [index, members] of groups.entries()) {
      const [origin, shared] = findLargest(origins[index]);
      const same = findLargest(fates.get(origin))[0] === index ? former.get(origin) : undefined;
      const number = same ? origin : ++this.lastNumber;
      const leader = least(members, partners.compare) as number;
      const id = same?.id ?? this.createId(leader);
      if (!same) begun.push({ number, origin: 2 * shared >= members.length ? origin : NO_COMMUNITY });
      for (const member of members) step.membership[member] = number;
      step.communities.set(number, { id, leader, accountCount: members.length });
      this.latest.push({ id, number, members });
    }

    // A leader may change sides. So a split is told as the two are after it, and a merge as they were before it.
    for (const { number, origin } of begun) {
      const community = step.communities.get(number) as CommunityState;
      const other = step.communities.get(origin) ?? former.get(origin) ?? null;
      this.changes.push({ kind: other ? "split" : "formed", at, community, other });
    }
    for (const [number, community] of former) {
      if (step.communities.has(number)) continue;
      const [index, shared] = findLargest(fates.get(number));
      const heir = 2 * shared >= community.accountCount ? this.latest[index].number : NO_COMMUNITY;
      const other = former.get(heir) ?? step.communities.get(heir) ?? null;
      this.changes.push({ kind: other ? "merged" : "dissolved", at, community, other });
    }
    this.steps.push(step);
    this.membership = step.membership;
  }

  /** An id that names an account stays the same when a message joins or leaves the event, as a number would not. */
  private createId(leader: number): string {
    return `${this.keys[leader]}/${addCount(this.foundings, leader, 1)}`;
  }
}

function findLargest(counts: Map<number, number> = new Map()): [key: number, count: number] {
  return greatest(counts, ([, count]) => count) ?? [NO_COMMUNITY, 0];
}
