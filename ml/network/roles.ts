// Marks the accounts that matter most to how something spreads. To pass a message on is to repost or quote it.
//
// - A source is an account whose own words many accounts passed on.
// - An amplifier passed on many messages of others, or was passed on in turn when it did.
// - A bridge carries much of what ties its community to others, and not just by having an audience: most of its
//   partners have other partners too. It has made a tie itself, since being named by all sides is none of its doing.

import { max } from "d3-array";
import type { AccountRole, NetworkTie, Standing } from "#schema/accountNetwork.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";
import { addCount } from "#schema/helpers.ts";
import type { Partners } from "./partners.ts";
import { toPairKey } from "./partners.ts";

/** A mark that hundreds of accounts carry tells nothing. */
const MOST_IN_A_ROLE = 20;
/** The least reach of a source, and the least that an amplifier has passed on. */
const LEAST_SCORE = 3;
/** A source has at least this share of the reach of the first. */
const LEAST_SHARE_OF_FIRST = 0.02;
/** A bridge holds half of the ties between two communities, or as much between several. */
const LEAST_BRIDGING = 0.5;

export function findStandings(ties: NetworkTie[], partners: Partners, membership: Int32Array): Standing[] {
  const standings = partners.counts.map(
    (): Standing => ({ ranks: {}, reach: 0, passedOnCount: 0, onwardReach: 0, bridgedCount: 0 }),
  );
  const passing = ties.filter(({ kind }) => kind === "repost" || kind === "quote");
  const relayIds = new Set(passing.map(({ message }) => message.id));
  const counted = new Set<number>();
  for (const { source, target, targetMessageId } of passing) {
    standings[source].passedOnCount++;
    const figure = relayIds.has(targetMessageId ?? "") ? "onwardReach" : "reach";
    const pair = 2 * (source * standings.length + target) + Number(figure === "reach");
    if (!counted.has(pair)) standings[target][figure]++;
    counted.add(pair);
  }

  const give = (role: AccountRole, scores: number[], least: number): void => {
    const ranked = [...scores.keys()].filter((account) => scores[account] >= least);
    ranked.sort((a, b) => scores[b] - scores[a]);
    for (const [rank, account] of ranked.slice(0, MOST_IN_A_ROLE).entries())
      standings[account].ranks[role] = rank;
  };
  const reaches = standings.map(({ reach }) => reach);
  give("source", reaches, Math.max(LEAST_SCORE, LEAST_SHARE_OF_FIRST * (max(reaches) ?? 0)));
  give(
    "amplifier",
    standings.map(({ passedOnCount, onwardReach }) => passedOnCount + onwardReach),
    LEAST_SCORE,
  );
  const audiences = countAudiences(partners);
  const active = new Set(ties.map(({ source }) => source));
  const bridging = standings.map(() => 0);
  for (const [account, { count, share, served }] of measureCrossings(partners, membership)) {
    standings[account].bridgedCount = count;
    if (active.has(account) && share >= LEAST_BRIDGING && 2 * audiences[account] < partners.counts[account])
      bridging[account] = served;
  }
  give("bridge", bridging, 1);
  return standings;
}

/** For each account, the partners that have no other. */
function countAudiences({ pairs, counts }: Partners): Int32Array {
  const audiences = new Int32Array(counts.length);
  for (const { one, other } of pairs) {
    if (counts[other] === 1) audiences[one]++;
    if (counts[one] === 1) audiences[other]++;
  }
  return audiences;
}

interface Crossing {
  /** The other communities in which an account has partners. */
  count: number;
  /** Its shares of the pairs of partners that join its community to each of those, added up. */
  share: number;
  /** The same, with each share multiplied by the size of the smaller of the two communities. */
  served: number;
}

/** This is betweenness at the level of communities. That of accounts takes minutes in a large network. */
function measureCrossings({ pairs }: Partners, membership: Int32Array): Map<number, Crossing> {
  const sizes = new Map<number, number>();
  for (const community of membership) addCount(sizes, community, 1);
  const between = new Map<number, number>();
  const outside = new Map<number, Map<number, number>>();
  const cross = (account: number, community: number): void => {
    if (!outside.has(account)) outside.set(account, new Map());
    addCount(outside.get(account) as Map<number, number>, community, 1);
  };
  for (const { one, other } of pairs) {
    const [ours, theirs] = [membership[one], membership[other]];
    if (ours === NO_COMMUNITY || theirs === NO_COMMUNITY || ours === theirs) continue;
    addCount(between, toPairKey(ours, theirs), 1);
    cross(one, theirs);
    cross(other, ours);
  }
  const crossings = new Map<number, Crossing>();
  for (const [account, others] of outside) {
    const own = membership[account];
    const crossing = { count: others.size, share: 0, served: 0 };
    for (const [other, count] of others) {
      const share = count / (between.get(toPairKey(own, other)) as number);
      crossing.share += share;
      crossing.served += share * Math.min(sizes.get(own) ?? 0, sizes.get(other) ?? 0);
    }
    crossings.set(account, crossing);
  }
  return crossings;
}
