// The network of accounts behind some messages: its ties, its communities and their history, and who plays what role.
//
// The ties are replayed in order of time. Each time that they have grown by about a fifth, and after the last one,
// communities are found (`communities.ts`) and matched to those of the step before (`lineage.ts`). So no step depends
// on a later message. The last step's communities are then named (`names.ts`), and roles are given (`roles.ts`).

import { setImmediate } from "node:timers/promises";
import { greatest, sum } from "d3-array";
import type { AccountNetwork, NetworkTie, TiedAccount } from "#schema/accountNetwork.ts";
import { NO_COMMUNITY } from "#schema/accountNetwork.ts";
import { addCount, inBatches } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage } from "#schema/ties.ts";
import { findCommunities } from "./communities.ts";
import { Lineage } from "./lineage.ts";
import type { WordingReader } from "./names.ts";
import { findTraits } from "./names.ts";
import { Partners } from "./partners.ts";
import { findStandings } from "./roles.ts";

/** Steps that grow by a factor cost only a few times as much as the last one, however many there are. */
const GROWTH = 1.2;
/** When little happens, so much growth is enough after so long. */
const [SLOW_GROWTH, SLOW_MS] = [1.05, 3 * 3_600_000];
/** Once so many accounts have more than one partner, a step takes long, and this much growth is needed. */
const [DENSE_GROWTH, DENSE_ACCOUNTS] = [2, 2000];
const LEAST_NEW_TIES = 10;
/** It gives way to other work after so many messages, and after each step. */
const MESSAGES_AT_ONCE = 20_000;

/** The messages must be in order of time. */
export async function buildNetwork(
  messages: TiedMessage[],
  readWordings: WordingReader,
): Promise<AccountNetwork> {
  const { met, ties } = await listTies(messages);
  const { partners, lineage } = await replay(
    ties,
    met.map(({ key }) => key),
  );
  const standings = findStandings(ties, partners, lineage.membership);
  await setImmediate();

  const places = new Map(lineage.latest.map(({ number }, place) => [number, place]));
  const accounts = met.map(
    ({ key, spellings, firstAt }, index): TiedAccount => ({
      key,
      name: findCommonest(spellings),
      firstAt,
      partnerCount: partners.counts[index],
      community: places.get(lineage.membership[index]) ?? NO_COMMUNITY,
      ...standings[index],
    }),
  );
  const posted = lineage.latest.map((): TiedMessage[] => []);
  const others: TiedMessage[] = [];
  for (const { message, source } of ties) {
    const own = posted[accounts[source].community] ?? others;
    if (own.at(-1) !== message) own.push(message);
  }
  const traits = await findTraits(posted, others, readWordings);
  const communities = lineage.latest.map(({ members, ...community }, place) => ({
    ...community,
    members: members.sort(partners.compare),
    ...traits[place],
  }));
  return { accounts, ties, communities, steps: lineage.steps, changes: lineage.changes };
}

async function replay(ties: NetworkTie[], keys: string[]): Promise<{ partners: Partners; lineage: Lineage }> {
  const partners = new Partners();
  const lineage = new Lineage(keys);
  let last = { count: 0, at: 0, isDense: false };
  for (let count = 1; count <= ties.length; count++) {
    const { source, target, message } = ties[count - 1];
    const at = message.createdAt;
    partners.addTie(target, source);
    const growth = last.isDense ? DENSE_GROWTH : at - last.at < SLOW_MS ? GROWTH : SLOW_GROWTH;
    const isDue = count >= Math.max(growth * last.count, last.count + LEAST_NEW_TIES);
    // The ties of one moment go into one step.
    if (count < ties.length && (!isDue || ties[count].message.createdAt === at)) continue;
    lineage.advance(at, findCommunities(partners, lineage.membership), partners);
    last = { count, at, isDense: sum(partners.counts, (each) => Number(each > 1)) > DENSE_ACCOUNTS };
    await setImmediate();
  }
  return { partners, lineage };
}

interface MetAccount {
  key: string;
  /** One for each of its ties. */
  spellings: string[];
  firstAt: Instant;
}

/** Numbers the accounts as they appear. */
async function listTies(messages: TiedMessage[]): Promise<{ met: MetAccount[]; ties: NetworkTie[] }> {
  const numbers = new Map<string, number>();
  const met: MetAccount[] = [];
  const meet = (name: string, firstAt: Instant): number => {
    const key = toAccountKey(name);
    const number = numbers.get(key) ?? met.length;
    if (number < met.length) met[number].spellings.push(name);
    else numbers.set(key, met.push({ key, spellings: [name], firstAt }) - 1);
    return number;
  };
  const ties: NetworkTie[] = [];
  for (const batch of inBatches(messages, MESSAGES_AT_ONCE)) {
    for (const message of batch) {
      const { author, createdAt } = message;
      for (const { kind, target, targetMessageId } of message.ties)
        ties.push({
          kind,
          target: meet(target, createdAt),
          source: meet(author, createdAt),
          message,
          targetMessageId,
        });
    }
    await setImmediate();
  }
  return { met, ties };
}

function findCommonest(spellings: string[]): string {
  if (spellings.length === 1) return spellings[0];
  const counts = new Map<string, number>();
  return greatest(spellings, (spelling) => addCount(counts, spelling, 1)) as string;
}
