// Resolves an event's network of accounts. It is worked out once, and every field below it reads that result.

import type { Position } from "#graph/queries/paging.ts";
import { listPositions } from "#graph/queries/paging.ts";
import { readCoordinatedAccounts } from "#pipeline/coordination/groups.ts";
import { nameCommunity, readNetwork } from "#pipeline/network/readNetwork.ts";
import type { AccountNetwork, CommunityState, NetworkTie, TiedAccount } from "#schema/accountNetwork.ts";
import { listRoles } from "#schema/accountNetwork.ts";
import { toAccountKey } from "#schema/spelling.ts";
import type { CommunityCourse, Resolvers } from "../generated/types.ts";
import type { Connection } from "../paging.ts";
import { connect, connectionFields } from "../paging.ts";
import type { InView, View } from "../view.ts";
import { loadGroupOf } from "./coordination.ts";

/** Reading all of an event's messages counts as a record for so many of them. */
const MESSAGES_PER_RECORD = 20;

export const accountNetworkResolvers: Resolvers = {
  Event: {
    async network({ view, id, messageCount }, { kinds, filter }) {
      view.charge(Math.ceil(messageCount / MESSAGES_PER_RECORD));
      return view.node({
        network: await readNetwork(view.graph, view.scope, id, { kinds, filter: filter ?? {} }),
      });
    },
  },
  AccountNetwork: {
    accounts(parent, { role, ...page }) {
      const { accounts } = parent.network;
      const rank = ({ ranks, partnerCount }: TiedAccount): number =>
        role ? (ranks[role] as number) : -partnerCount;
      return connectAccounts(
        parent,
        role ? accounts.filter(({ ranks }) => role in ranks) : accounts,
        rank,
        page,
      );
    },
    account: (parent, { id }) =>
      within(
        parent,
        parent.network.accounts.find(({ key }) => key === toAccountKey(id)),
      ),
    ties: (parent, { kind, ...page }) => connectTies(parent, (tie) => !kind || tie.kind === kind, page),
    communities({ view, network }) {
      view.charge(network.communities.length);
      return network.communities.map((community) => view.node({ ...community, network }));
    },
    community: (parent, { id }) =>
      within(
        parent,
        parent.network.communities.find((community) => community.id === id),
      ),
    changes({ view, network }, { kinds }) {
      const changes = network.changes.filter(({ kind }) => !kinds || kinds.includes(kind));
      const name = (state: CommunityState): Omit<CommunityState, "leader"> & { leader: string } => ({
        ...state,
        leader: network.accounts[state.leader].name,
      });
      view.charge(changes.length);
      return changes.map(({ community, other, ...change }) => ({
        ...change,
        community: name(community),
        other: other && name(other),
      }));
    },
    history({ view, network }) {
      const courses = listCourses(network);
      view.charge(courses.length);
      return { times: network.steps.map(({ at }) => at), courses };
    },
    async columns({ view, network: { accounts, ties } }) {
      view.charge(Math.ceil(ties.length / MESSAGES_PER_RECORD));
      const keys = accounts.map(({ key }) => key);
      const groups = await readCoordinatedAccounts(view.graph, view.scope, keys);
      return {
        names: accounts.map(({ name }) => name),
        communities: accounts.map(({ community }) => community),
        coordinated: [...keys.keys()].filter((account) => groups.has(keys[account])),
        sources: ties.map(({ source }) => source),
        targets: ties.map(({ target }) => target),
        kinds: ties.map(({ kind }) => kind),
        times: ties.map(({ message }) => message.createdAt),
      };
    },
  },
  TiedAccount: {
    id: ({ key }) => key,
    roles: listRoles,
    community: (account) => within(account, account.network.communities[account.community]),
    coordinatedGroup: ({ view, key }) => loadGroupOf(view, key),
    ties(account, { incoming, kind, ...page }) {
      const isIt = (end: number): boolean => account.network.accounts[end].key === account.key;
      const isWanted = (tie: NetworkTie): boolean =>
        (!kind || tie.kind === kind) &&
        ((incoming !== true && isIt(tie.source)) || (incoming !== false && isIt(tie.target)));
      return connectTies(account, isWanted, page);
    },
  },
  Tie: {
    source: ({ view, network, source }) => view.node({ ...network.accounts[source], network }),
    target: ({ view, network, target }) => view.node({ ...network.accounts[target], network }),
    createdAt: ({ message }) => message.createdAt,
    message: ({ view, message }) => view.message(message.id),
  },
  Community: {
    name: (community) => nameCommunity(community, community.network.accounts),
    leader: ({ view, network, members }) => view.node({ ...network.accounts[members[0]], network }),
    terms: ({ terms }) => terms.map(({ form }) => form),
    typicalMessage: ({ view, typicalMessageId }) => view.message(typicalMessageId),
    accountCount: ({ members }) => members.length,
    accounts(community, page) {
      const members = community.members.map((member) => community.network.accounts[member]);
      return connectAccounts(community, members, ({ partnerCount }) => -partnerCount, page);
    },
  },
  TieConnection: connectionFields(),
  TiedAccountConnection: connectionFields(),
};

/** What every node below `Event.network` carries. */
interface Parent {
  view: View;
  network: AccountNetwork;
}

type InNetwork<Row> = Row & { network: AccountNetwork };

type PageArguments = { first: number; after?: string | null };

function within<Row>({ view, network }: Parent, row: Row | undefined): InView<InNetwork<Row>> | null {
  return row ? view.node({ ...row, network }) : null;
}

function connectAccounts(
  parent: Parent,
  accounts: TiedAccount[],
  rank: (account: TiedAccount) => number,
  page: PageArguments,
): Connection<InNetwork<TiedAccount>> {
  return connectRows(parent, "accounts", accounts, (account) => [rank(account), account.key], page);
}

function connectTies(
  parent: Parent,
  isWanted: (tie: NetworkTie) => boolean,
  page: PageArguments,
): Connection<InNetwork<NetworkTie>> {
  const { ties, accounts } = parent.network;
  const locate = ({ message, target }: NetworkTie): Position => [
    message.createdAt,
    `${message.id} ${accounts[target].key}`,
  ];
  return connectRows(parent, "ties", ties.filter(isWanted), locate, page);
}

/** Pages rows that are in memory, lowest position first. Going through them counts as reading them does. */
function connectRows<Row>(
  { view, network }: Parent,
  name: string,
  rows: Row[],
  locate: (row: Row) => Position,
  page: PageArguments,
): Connection<InNetwork<Row>> {
  view.charge(Math.ceil(network.ties.length / MESSAGES_PER_RECORD ** 2));
  const positions = rows.map(locate);
  const listing = listPositions(
    async () => positions,
    async (ids) => {
      const wanted = new Set(ids);
      return new Map(
        positions.flatMap(([, id], index) => (wanted.has(id) ? [[id, { ...rows[index], network }]] : [])),
      );
    },
  );
  return connect(view, listing, { name, descending: false }, page);
}

function listCourses({ steps, accounts }: AccountNetwork): CommunityCourse[] {
  const courses = new Map<number, CommunityCourse>();
  for (const [index, { communities }] of steps.entries()) {
    for (const [number, { id, leader, accountCount }] of communities) {
      const accountCounts = courses.get(number)?.accountCounts ?? steps.map(() => 0);
      accountCounts[index] = accountCount;
      courses.set(number, { id, leader: accounts[leader].name, accountCounts });
    }
  }
  return [...courses.values()];
}
