// What the panel beside the network of accounts tells of one account, or of one community.

import { rollups } from "d3-array";
import type { ReactNode } from "react";
import type { PostFragment, TieKind } from "../../generated/operations.ts";
import { SpreadAccountDocument, SpreadCommunityDocument } from "../../generated/operations.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { PageLink } from "../ui/layout.tsx";
import { Post } from "../ui/messages.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { ChoiceList } from "./ChoiceList.tsx";
import { NodeMessages } from "./NodeMessages.tsx";
import { RoleMark } from "./roles.tsx";
import { Dot } from "./Stage.tsx";
import type { Choice, Subject } from "./spread.ts";
import { TIE_KINDS, TIE_NOUNS, useNetworkQuery } from "./spread.ts";

interface DetailsProps extends Pick<Choice, "choose"> {
  id: string;
  subject: Subject;
  pickColour(communityId: string | undefined): string;
}

export function AccountDetails({ id, subject, pickColour, choose }: DetailsProps): ReactNode {
  const query = useNetworkQuery(SpreadAccountDocument, subject, { account: id });
  return (
    <Loaded query={query} what="the account">
      {({ event }) => {
        const account = event?.network.account;
        if (!account)
          return <Empty title="This account has no tie here">It may have one at a later moment.</Empty>;
        const { name, roles, community, firstAt, own, addressed, coordinatedGroup: group } = account;
        const received = TIE_KINDS.map((kind): [TieKind, number] => [kind, account[kind].totalCount]);
        const toOthers = rollups(
          own.nodes,
          (ties) => ({
            ...ties[0].target,
            kinds: rollups(
              ties,
              ({ length }) => length,
              ({ kind }) => kind,
            ),
          }),
          ({ target }) => target.id,
        );
        return (
          <div aria-busy={query.isLoading}>
            <div className="network-subject">
              <h2>
                <Text>{`@${name}`}</Text>
              </h2>
              <p className="quiet small">
                First tie at <Time at={firstAt} short /> · Received {describeTies(received) || "none"}
              </p>
              <div className="row">
                {roles.map((role) => (
                  <span key={role} className="badge">
                    <RoleMark role={role} /> {formatEnum(role)}
                  </span>
                ))}
                {group && !group.isCleared && (
                  <PageLink className="badge warning" path="/coordination/" parameters={{ id: group.id }}>
                    Coordinated with {formatCount(group.accountCount - 1, "other")}
                  </PageLink>
                )}
                <PageLink className="button" path="/account/" parameters={{ id }}>
                  Open account
                </PageLink>
              </div>
              {community && (
                <button type="button" className="choice" onClick={() => choose({ community: community.id })}>
                  <Dot colour={pickColour(community.id)} /> <bdi className="clipped">{community.name}</bdi>
                </button>
              )}
            </div>
            {toOthers.length > 0 && (
              <ChoiceList
                title="Its ties to others"
                hint={
                  own.totalCount > own.nodes.length
                    ? `The first ${own.nodes.length} of ${formatCount(own.totalCount)}`
                    : undefined
                }
                rows={toOthers.map(([, target]) => ({
                  label: `@${target.name}`,
                  figure: describeTies(target.kinds),
                  onChoose: () => choose({ account: target.id }),
                }))}
              />
            )}
            <NodeMessages kind="ACCOUNT" id={id} event={event.id} title="Its messages here" />
            <Examples
              title="The first messages to it"
              messages={addressed.nodes.map(({ message }) => message)}
            />
          </div>
        );
      }}
    </Loaded>
  );
}

function describeTies(counts: [TieKind, number][]): string {
  return counts
    .flatMap(([kind, count]) => (count > 0 ? formatCount(count, ...TIE_NOUNS[kind]) : []))
    .join(", ");
}

export function CommunityDetails({ id, subject, pickColour, choose }: DetailsProps): ReactNode {
  const query = useNetworkQuery(SpreadCommunityDocument, subject, { community: id });
  return (
    <Loaded query={query} what="the community">
      {({ event }) => {
        const community = event?.network.community;
        if (!community)
          return <Empty title="There is no such community now">It has ended, or is still to form.</Empty>;
        return (
          <div aria-busy={query.isLoading}>
            <div className="network-subject">
              <p className="quiet small">
                <Dot colour={pickColour(id)} /> Community · {formatCount(community.accountCount, "account")}
              </p>
              <h2>
                <bdi>{community.name}</bdi>
              </h2>
            </div>
            <ChoiceList
              title="Its best-connected accounts"
              rows={community.accounts.nodes.map((account) => ({
                label: `@${account.name}`,
                figure: formatCount(account.partnerCount, "partner"),
                onChoose: () => choose({ account: account.id }),
              }))}
            />
            <Examples title="What it shared most" messages={[community.typicalMessage]} />
          </div>
        );
      }}
    </Loaded>
  );
}

function Examples({
  title,
  messages,
}: {
  title: string;
  messages: (PostFragment | null | undefined)[];
}): ReactNode {
  const held = messages.filter((message) => message != null);
  if (held.length === 0) return null;
  return (
    <section className="network-messages" aria-label={title}>
      <h3>{title}</h3>
      <ol className="rows">
        {held.map((message) => (
          <li key={message.id}>
            <Post message={message} />
          </li>
        ))}
      </ol>
    </section>
  );
}
