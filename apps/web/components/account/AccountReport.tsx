// The page of one account: its heading, the arrangement of its panels, and the two that list its events.

import { Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import type { AccountEventsQuery, AccountQuery } from "../../generated/operations.ts";
import { AccountEventsDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount, formatElapsed } from "../../lib/format.ts";
import { EventLink } from "../ui/events.tsx";
import { Figures, PageHeader, PageLink, Panel } from "../ui/layout.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Loaded } from "../ui/states.tsx";
import { Time } from "../ui/text.tsx";
import { Counterparts } from "./Counterparts.tsx";
import { Traffic, useShowTraffic } from "./Traffic.tsx";

export function AccountReport({ account }: { account: NonNullable<AccountQuery["account"]> }): ReactNode {
  const { id, name, sent, coordinatedGroup: group } = account;
  const hasPosted = sent.messageCount > 0;
  const isSent = useParameters()[0].get("side") !== "received" && hasPosted;
  return (
    <>
      <PageHeader
        title={`@${name}`}
        actions={
          <PageLink className="button" path="/graph/" parameters={{ kind: "account", id }}>
            <Waypoints /> Open in the graph
          </PageLink>
        }
      >
        {!hasPosted && "The workspace has none of its own messages. It is known from those that name it."}
      </PageHeader>
      {sent.firstAt && sent.lastAt && (
        <Figures
          figures={{
            Messages: formatCount(sent.messageCount),
            "First message": <Time at={sent.firstAt} />,
            "Latest message": <Time at={sent.lastAt} />,
          }}
        />
      )}
      {group && (
        <p className={`callout account-group ${group.isCleared ? "" : "warning"}`}>
          It is in a{" "}
          <PageLink path="/coordination/" parameters={{ id: group.id }}>
            coordinated group of {formatCount(group.accountCount, "account")}
          </PageLink>
          {group.isCleared
            ? ", which an analyst has cleared."
            : ", which post the same things close together in time."}
        </p>
      )}
      <div className="event-report account-report">
        <Traffic id={id} isSent={isSent} sentCount={sent.messageCount} />
        <div className="stack event-aside">
          <Loaded query={useQuery(AccountEventsDocument, { ...useScope(), id })} what="its events">
            {({ account: found }) => found && <Events {...found} />}
          </Loaded>
          <Counterparts id={id} isSent={false} />
          {hasPosted && <Counterparts id={id} isSent />}
        </div>
      </div>
    </>
  );
}

function Events({ firstReports, events }: NonNullable<AccountEventsQuery["account"]>): ReactNode {
  const showTraffic = useShowTraffic();
  return (
    <>
      {firstReports.totalCount > 0 && (
        <Panel title="Where it was first" hint={`${describeList(firstReports)}, in this collection`} flush>
          <ShortList shown={3}>
            {firstReports.nodes.map((event) => (
              <li key={event.id}>
                <EventLink event={event} />
                <p className="quiet small">
                  {event.parent ? "Story" : "Event"} of {formatCount(event.messageCount, "message")}, from{" "}
                  <Time at={event.startedAt} short />
                </p>
              </li>
            ))}
          </ShortList>
        </Panel>
      )}
      {events.totalCount > 0 && (
        <Panel title="Its events" hint={describeList(events)} flush>
          <ShortList shown={3}>
            {events.nodes.map(({ event, messageCount, firstAt }) => (
              <li key={event.id}>
                <EventLink event={event} />
                <p className="quiet small">
                  <button type="button" className="link" onClick={() => showTraffic({ event: event.id })}>
                    {formatCount(messageCount)} of its {formatCount(event.messageCount, "message")}
                  </button>
                  , {describeJoining(event.startedAt, firstAt)}
                </p>
              </li>
            ))}
          </ShortList>
        </Panel>
      )}
    </>
  );
}

function describeList({ totalCount, nodes }: { totalCount: number; nodes: unknown[] }): string {
  return totalCount > nodes.length
    ? `The top ${nodes.length} of ${formatCount(totalCount)}`
    : `${formatCount(totalCount)} in all`;
}

function describeJoining(startedAt: string, firstAt: string): string {
  if (firstAt <= startedAt) return "from the start";
  return `from ${formatElapsed(startedAt, firstAt)} after its first report`;
}
