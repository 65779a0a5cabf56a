// The network of accounts behind some messages: its ties, its communities and their history, and who plays what role.
//
// The ties are replayed in order of time. Each time that they have grown by about a fifth, and after the last one,
// communities are found (`communities.ts`) and matched to those of the step before (`lineage.ts`). So no step depends
// on a later message. The last step's communities are then named (`names.ts`), and roles are given (`roles.ts`).

import { setImmediate } from "node:timers/promises";
import { greatest, group, sum } from "d3-array";
import type { AccountNetwork, NetworkTie, TiedAccount } from "#schema/accountNetwork.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";
import { addCount } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage } from "#schema/ties.ts";
import { findCommunities } from "./communities.ts";
import { Lineage } from "./lineage.ts";
import { findTraits } from "./names.ts";
import { findStandings } from "./roles.ts";

/** Steps that grow by a factor cost only a few times as much as the last one, however many there are. */
const GROWTH = 1.2;
/** When little happens, so much growth is enough after so long. */
const [SLOW_GROWTH, SLOW_MS] = [1.05, 3 * 3_600_000];
/** Once so many accounts have more than one partner, a step takes long, and this much growth is needed. */
const [DENSE_GROWTH, DENSE_ACCOUNTS] = [1.5, 2000];
const LEAST_NEW_TIES = 10;

/** The messages must be in order of time. It gives way to other work between two steps. */
export async function buildNetwork(messages: TiedMessage[]): Promise<AccountNetwork> {
  const { names, ties } = listTies(messages);
  const keys = [...names.keys()];
  const { partners, firstTimes, lineage } = await replay(ties, keys);

  const standings = findStandings(ties, partners, lineage.membership);
  const places = new Map(lineage.latest.map(({ number }, place) => [number, place]));
  const accounts = [...names].map(
    ([key, spellings], index): TiedAccount => ({
      key,
      name: findCommonest(spellings),
      firstAt: firstTimes[index],
      partners: partners[index],
      community: places.get(lineage.membership[index]) ?? NO_COMMUNITY,
      ...standings[index],
    }),
  );
  const authors = new Map(ties.map(({ message, source }) => [message, accounts[source]]));
  const posted = group(authors.keys(), (message) => authors.get(message)?.community);
  const traits = findTraits(
    lineage.latest.map((_, place) => posted.get(place) ?? []),
    posted.get(NO_COMMUNITY) ?? [],
  );
  const communities = lineage.latest.map((community, place) => ({ ...community, ...traits[place] }));
  return { accounts, ties, communities, steps: lineage.steps, changes: lineage.changes };
}

async function replay(
  ties: NetworkTie[],
  keys: string[],
): Promise<{ partners: Map<number, number>[]; firstTimes: Instant[]; lineage: Lineage }> {
  const partners: Map<number, number>[] = [];
  const firstTimes: Instant[] = [];
  const lineage = new Lineage(keys);
  let last = { count: 0, at: 0, isDense: false };
  for (const [index, { source, target, message }] of ties.entries()) {
    const now = { count: index + 1, at: message.createdAt };
    for (const account of [target, source]) {
      partners[account] ??= new Map();
      firstTimes[account] ??= now.at;
      addCount(partners[account], account === source ? target : source, 1);
    }
    const growth = last.isDense ? DENSE_GROWTH : now.at - last.at < SLOW_MS ? GROWTH : SLOW_GROWTH;
    const isDue = now.count >= Math.max(growth * last.count, last.count + LEAST_NEW_TIES);
    // The ties of one moment go into one step.
    if (now.count < ties.length && (!isDue || ties[index + 1].message.createdAt === now.at)) continue;
    lineage.advance(now.at, findCommunities(partners, lineage.membership), partners.length);
    last = { ...now, isDense: sum(partners, ({ size }) => Number(size > 1)) > DENSE_ACCOUNTS };
    await setImmediate();
  }
  return { partners, firstTimes, lineage };
}

/** Numbers the accounts as they appear. `names` has, under each one's key and in that order, its spelling in each tie. */
function listTies(messages: TiedMessage[]): { names: Map<string, string[]>; ties: NetworkTie[] } {
  const numbers = new Map<string, number>();
  const names = new Map<string, string[]>();
  const meet = (name: string): number => {
    const key = toAccountKey(name);
    if (!numbers.has(key)) {
      numbers.set(key, numbers.size);
      names.set(key, []);
    }
    names.get(key)?.push(name);
    return numbers.get(key) as number;
  };
  const ties = messages.flatMap((message) =>
    message.ties.map(({ kind, target, targetMessageId }) => ({
      kind,
      target: meet(target),
      source: meet(message.author),
      message,
      targetMessageId,
    })),
  );
  return { names, ties };
}

function findCommonest(spellings: string[]): string {
  const counts = new Map<string, number>();
  return greatest(spellings, (spelling) => addCount(counts, spelling, 1)) as string;
}
