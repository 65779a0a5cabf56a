// Gives the network of an event or a story. Like tolls and doubts, it is worked out from the stored messages and never
// stored, so it follows every deletion, edit, merge and correction, and holds for any `asOf`.

import type { Graph } from "#graph/connection/graph.ts";
import type { MessageFilter } from "#graph/queries/messages.ts";
import { RecentReads } from "#graph/queries/recentReads.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readEventTies, readWordings } from "#graph/queries/ties.ts";
import { buildNetwork } from "#ml/network/network.ts";
import { formatLanguage } from "#pipeline/export/text.ts";
import type { AccountNetwork, Community, TiedAccount } from "#schema/accountNetwork.ts";
import type { TieKind } from "#schema/ties.ts";

interface NetworkOptions {
  kinds: readonly TieKind[];
  filter: MessageFilter;
}

/** A reader who looks at one account after another asks for the same network each time. */
const recent = new RecentReads<AccountNetwork>(4);

export function readNetwork(
  graph: Graph,
  scope: Scope,
  eventId: string,
  options: NetworkOptions,
): Promise<AccountNetwork> {
  return recent.recall(graph, scope, [eventId, options], () => findNetwork(graph, scope, eventId, options));
}

async function findNetwork(
  graph: Graph,
  scope: Scope,
  eventId: string,
  { kinds, filter }: NetworkOptions,
): Promise<AccountNetwork> {
  const messages = await readEventTies(graph, scope, eventId, filter);
  for (const message of messages) message.ties = message.ties.filter(({ kind }) => kinds.includes(kind));
  return buildNetwork(messages, (ids) => readWordings(graph, scope, ids));
}

/** A community's second account is in its name if it has this share of the leader's partners, and at least so many. */
const SECOND = { share: 0.3, partners: 10 };

/** Gives a name such as "@AFP, @LePoint: #Vincennes, kosher market (French)". `show` may disguise an account. */
export function nameCommunity(
  { members, terms, language }: Community,
  accounts: TiedAccount[],
  show: (account: string) => string = String,
): string {
  const [leader, second] = members.slice(0, 2).map((member) => accounts[member]);
  const isShared = second.partnerCount >= Math.max(SECOND.partners, SECOND.share * leader.partnerCount);
  const leaders = (isShared ? [leader, second] : [leader]).map(({ name }) => `@${show(name)}`);
  const subject = terms.length > 0 ? `: ${terms.map(({ form }) => form).join(", ")}` : "";
  return `${leaders.join(", ")}${subject}${language ? ` (${formatLanguage(language)})` : ""}`;
}
