// Marks the accounts that matter most to how something spreads. To pass a message on is to repost or quote it.
//
// - A source is an account whose own words many accounts passed on.
// - An amplifier passed on many messages of others, or was passed on in turn when it did.
// - A bridge carries much of what ties its community to others, and not just by having an audience: most of its
//   partners have other partners too.

import { max, sum } from "d3-array";
import type { AccountRole, NetworkTie, Standing } from "#schema/accountNetwork.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";
import { addCount } from "#schema/helpers.ts";

/** A mark that hundreds of accounts carry tells nothing. */
const MOST_IN_A_ROLE = 20;
/** The least reach of a source, and the least that an amplifier has passed on. */
const LEAST_SCORE = 3;
/** A source has at least this share of the reach of the first. */
const LEAST_SHARE_OF_FIRST = 0.02;
/** A bridge holds half of the ties between two communities, or as much between several. */
const LEAST_BRIDGING = 0.5;

export function findStandings(
  ties: NetworkTie[],
  partners: Map<number, number>[],
  membership: Int32Array,
): Standing[] {
  const standings = partners.map(
    (): Standing => ({ ranks: {}, reach: 0, passedOnCount: 0, onwardReach: 0, bridgedCount: 0 }),
  );
  const passing = ties.filter(({ kind }) => kind === "repost" || kind === "quote");
  const relayIds = new Set(passing.map(({ message }) => message.id));
  const counted = new Set<string>();
  for (const { source, target, targetMessageId } of passing) {
    standings[source].passedOnCount++;
    const figure = relayIds.has(targetMessageId ?? "") ? "onwardReach" : "reach";
    const pair = `${source} ${target} ${figure}`;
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
  const crossings = measureCrossings(partners, membership);
  for (const [account, { count }] of crossings.entries()) standings[account].bridgedCount = count;
  give(
    "bridge",
    crossings.map(({ share, served }, account) => {
      const audience = sum(partners[account].keys(), (partner) => Number(partners[partner].size === 1));
      return share >= LEAST_BRIDGING && 2 * audience < partners[account].size ? served : 0;
    }),
    1,
  );
  return standings;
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
function measureCrossings(partners: Map<number, number>[], membership: Int32Array): Crossing[] {
  const sizes = new Map<number, number>();
  const between = new Map<string, number>();
  const outside = partners.map((counts, account) => {
    const own = membership[account];
    const others = new Map<number, number>();
    addCount(sizes, own, 1);
    for (const partner of counts.keys()) {
      const other = membership[partner];
      if (own === NO_COMMUNITY || other === NO_COMMUNITY || other === own) continue;
      addCount(others, other, 1);
      addCount(between, `${own} ${other}`, 1);
    }
    return [...others];
  });
  return outside.map((others, account) => {
    const own = membership[account];
    const toShare = ([other, count]: [number, number]): number =>
      count / (between.get(`${own} ${other}`) as number);
    const toSize = ([other]: [number, number]): number =>
      Math.min(sizes.get(own) ?? 0, sizes.get(other) ?? 0);
    return {
      count: others.length,
      share: sum(others, toShare),
      served: sum(others, (each) => toShare(each) * toSize(each)),
    };
  });
}
