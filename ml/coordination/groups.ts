// Joins tied accounts into groups, in the order of time, so that the groups of any moment rest on nothing later.
//
// A group is a connected component of the ties. When two meet, the larger keeps its id. A cleared group takes in only
// a single account at a time, and only by a tie to one that the analyst saw. So it never clears another group or a paste.

import { ascending, group as groupBy } from "d3-array";
import type { Clearance, CoordinatedGroup, Standing, Tie } from "#schema/coordination.ts";
import type { Instant } from "#schema/message.ts";

export interface Grouping {
  groupOf: Map<string, CoordinatedGroup>;
  standings: Map<string, Standing>;
}

/** The groups as they stood at `asOf`. */
export function formGroups(
  ties: readonly Tie[],
  clearances: readonly Clearance[],
  asOf: Instant = Number.POSITIVE_INFINITY,
): Grouping {
  const former = new GroupFormer();
  const known = ties.filter(({ at }) => at <= asOf).sort((a, b) => a.at - b.at || ascending(a.id, b.id));
  const waiting = clearances.filter(({ at }) => at <= asOf).sort((a, b) => a.at - b.at);
  for (const [at, ofMoment] of groupBy(known, ({ at }) => at)) {
    // A clearance follows the ties of its own moment.
    while (waiting.length > 0 && waiting[0].at < at) former.clear(waiting.shift() as Clearance);
    former.tieAll(ofMoment);
  }
  for (const clearance of waiting) former.clear(clearance);
  const { groupOf, standings, detours } = former;
  for (const { id, at, ...tie } of known) {
    const accounts = detours.get(id) ?? tie.accounts;
    const group = groupOf.get(accounts[0]);
    if (group === undefined || group !== groupOf.get(accounts[1])) continue;
    group.tieIds.push(id);
    group.formedAt = Math.min(group.formedAt, at);
    group.lastSeenAt = Math.max(group.lastSeenAt, at);
  }
  return { groupOf, standings };
}

class GroupFormer implements Grouping {
  readonly groupOf = new Map<string, CoordinatedGroup>();
  readonly standings = new Map<string, Standing>();
  /** For a cleared account whose ties have all been deleted, the group that a new tie brings it back to. */
  private readonly homes = new Map<string, CoordinatedGroup>();

  /** The ties to a cleared group that have joined two other accounts instead, with those accounts. */
  readonly detours = new Map<string, Tie["accounts"]>();
  private readonly named = new Set<string>();

  /** Takes the ties of one moment. A paste brings many at once, and any of its accounts may be in all of them. */
  tieAll(ties: readonly Tie[]): void {
    const meetings: { tie: Tie; insider: string; outsider: string }[] = [];
    for (const tie of ties) {
      for (const account of tie.accounts) {
        const home = this.homes.get(account);
        if (home && !this.groupOf.has(account)) this.move(account, home, tie.at);
      }
      const [insider, outsider] = this.isCleared(tie.accounts[0]) ? tie.accounts : tie.accounts.toReversed();
      if (!this.isCleared(insider)) this.join(tie);
      else if (!this.isCleared(outsider)) meetings.push({ tie, insider, outsider });
    }
    for (const [cleared, own] of groupBy(
      meetings,
      ({ insider }) => this.groupOf.get(insider) as CoordinatedGroup,
    )) {
      const [
        {
          outsider: first,
          tie: { at },
        },
      ] = own;
      if (own.some(({ outsider }) => outsider !== first)) {
        for (const { tie, outsider } of own) {
          if (this.isCleared(first) || this.isCleared(outsider)) continue;
          this.detours.set(tie.id, [first, outsider]);
          this.join({ ...tie, accounts: [first, outsider] });
        }
      } else if (!this.groupOf.has(first) && own.some(({ insider }) => this.named.has(insider)))
        this.move(first, cleared, at);
    }
  }

  private isCleared(account: string): boolean {
    return this.groupOf.get(account)?.clearanceId != null;
  }

  private join({ id, accounts, at }: Tie): void {
    const [larger = createGroup(id, at), smaller] = accounts
      .flatMap((account) => this.groupOf.get(account) ?? [])
      .sort((a, b) => b.accounts.size - a.accounts.size || a.formedAt - b.formedAt);
    if (smaller === undefined) for (const account of accounts) this.move(account, larger, at);
    else if (smaller !== larger) this.merge(smaller, larger, at);
  }

  /** Messages that were imported later may have put the accounts into a group with several others, which they then leave. */
  clear({ id, accounts, at }: Clearance): void {
    const named = new Set(accounts);
    for (const account of named) this.named.add(account);
    const [kept, ...others] = [...new Set(accounts.flatMap((account) => this.groupOf.get(account) ?? []))]
      .filter((group) => [...group.accounts].filter((each) => !named.has(each)).length <= 1)
      .sort((a, b) => b.accounts.size - a.accounts.size);
    const cleared = Object.assign(kept ?? createGroup(id, at), { clearanceId: id });
    for (const other of others) this.merge(other, cleared, at);
    for (const account of new Set([...cleared.accounts, ...named])) {
      if (this.groupOf.has(account)) this.move(account, cleared, at);
      else this.homes.set(account, cleared);
    }
  }

  private merge(group: CoordinatedGroup, into: CoordinatedGroup, at: Instant): void {
    for (const id of [group.id, ...group.formerIds]) into.formerIds.push(id);
    for (const account of group.accounts) this.move(account, into, at);
  }

  private move(account: string, group: CoordinatedGroup, at: Instant): void {
    this.groupOf.get(account)?.accounts.delete(account);
    this.groupOf.set(account, group);
    group.accounts.add(account);
    const standing = this.standings.get(account) ?? { coordinatedFrom: at, clearedFrom: null };
    if (group.clearanceId !== null) standing.clearedFrom ??= at;
    this.standings.set(account, standing);
  }
}

function createGroup(id: string, at: Instant): CoordinatedGroup {
  return {
    id,
    formerIds: [],
    accounts: new Set(),
    tieIds: [],
    formedAt: at,
    lastSeenAt: at,
    clearanceId: null,
  };
}
