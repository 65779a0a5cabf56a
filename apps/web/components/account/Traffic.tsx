// The chart and the list of an account's messages: those that it sent, or those that it received. The page's other
// panels narrow the list through `useShowTraffic`.

import { rollups, sum } from "d3-array";
import { Repeat2 } from "lucide-react";
import type { ReactNode } from "react";
import type { MessageOrder, TrafficMessagesFragment } from "../../generated/operations.ts";
import { AccountMessagesDocument, AccountVolumeDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useFilters } from "../../hooks/filters.ts";
import { useSteadyPages } from "../../hooks/paging.ts";
import { useClock } from "../../hooks/preferences.ts";
import { useQuery } from "../../hooks/queries.ts";
import type { ParameterChanges } from "../../lib/addresses.ts";
import { request } from "../../lib/request.ts";
import { MessageMenu } from "../corrections/menus.tsx";
import { Chips, useShowMessages } from "../event/Members.tsx";
import { VolumeChart } from "../event/Volume.tsx";
import { ZoomOutButton } from "../filters/TimeFilter.tsx";
import { AccountLink } from "../ui/AccountLink.tsx";
import { Segmented } from "../ui/controls.tsx";
import { EventLink } from "../ui/events.tsx";
import { Panel } from "../ui/layout.tsx";
import { CatchUp, Paged } from "../ui/lists.tsx";
import { Post } from "../ui/messages.tsx";
import { Empty } from "../ui/states.tsx";

interface TrafficProps {
  id: string;
  isSent: boolean;
  sentCount: number;
}

export function Traffic(traffic: TrafficProps): ReactNode {
  return (
    <>
      <Activity {...traffic} />
      <Messages {...traffic} />
    </>
  );
}

/** Gives a function that scrolls to the messages, and replaces their filters with the given ones. */
export function useShowTraffic(): (selection: ParameterChanges) => void {
  const showMessages = useShowMessages();
  return (selection) => showMessages({ side: null, event: null, with: null, ...selection });
}

function Activity({ id, isSent, sentCount }: TrafficProps): ReactNode {
  const [, change] = useParameters();
  const { from, until } = useFilters().messages;
  const variables = { ...useScope(), id, isSent, filter: { from, until } };
  const query = useQuery(AccountVolumeDocument, variables, { keepPreviousData: true });
  const { volume } = query.data?.account?.sent ?? query.data?.account?.received ?? {};
  const languages = rollups(
    volume?.buckets.flatMap((bucket) => bucket.languages) ?? [],
    (counts) => sum(counts, ({ messageCount }) => messageCount),
    ({ language }) => language,
  ).map(([language, messageCount]) => ({ language, messageCount }));
  const sides = (
    <Segmented
      label="Whose messages"
      options={{ sent: "By it", received: "To and about it" }}
      value={isSent ? "sent" : "received"}
      onChange={(side) => change({ side: side === "sent" ? null : side, with: null })}
    />
  );
  return (
    <Panel
      title="Activity"
      actions={
        <>
          <ZoomOutButton />
          {sentCount > 0 && sides}
        </>
      }
    >
      <VolumeChart query={query} volume={volume} languages={languages} forecast={null} height={110} />
    </Panel>
  );
}

function Messages({ id, isSent, sentCount }: TrafficProps): ReactNode {
  const [parameters, change] = useParameters();
  const { from, until } = useFilters().messages;
  const [event, other] = [parameters.get("event") || null, parameters.get("with") || null];
  const orderBy: MessageOrder = parameters.get("order") === "oldest" ? "OLDEST" : "NEWEST";
  // Counting reads every message again, so the whole list takes its size from the heading.
  const isCounted = !isSent || Boolean(from ?? until ?? event ?? other);
  const variables = { ...useScope(), id, isSent, filter: { from, until }, event, other, orderBy };
  const pages = useSteadyPages(["traffic", variables], async (after) => {
    const { account } = await request(AccountMessagesDocument, {
      ...variables,
      after,
      isCounted: isCounted && after === null,
    });
    const { messages } = account?.sent ?? account?.received ?? {};
    if (!messages) throw new Error("This account is gone.");
    return { totalCount: 0, ...messages };
  });
  const order = (
    <select
      aria-label="Order"
      value={orderBy === "OLDEST" ? "oldest" : ""}
      onChange={({ target }) => change({ order: target.value })}
    >
      <option value="">Newest first</option>
      <option value="oldest">Oldest first</option>
    </select>
  );
  return (
    <div id="messages" className="members" tabIndex={-1}>
      <Panel
        title={isSent ? "Its messages" : "Messages to and about it"}
        actions={order}
        isBusy={pages.isLoading}
        flush
      >
        <Chips
          chips={[
            [useClock().between(from, until), { from: null, until: null }],
            [event && "In one event", { event: null }],
            [other && `${isSent ? "To" : "From"} ${other}`, { with: null }],
          ]}
        />
        <CatchUp pages={pages} noun="message" />
        <Paged
          pages={isCounted ? pages : { ...pages, totalCount: sentCount }}
          noun="message"
          empty={<Empty title="There are no such messages" />}
        >
          {(messages) => (
            <ol className="rows">
              {messages.map((message) => (
                <Row key={message.id} message={message} />
              ))}
            </ol>
          )}
        </Paged>
      </Panel>
    </div>
  );
}

/** A smaller story's title says little more than its messages do. */
const LEAST_NAMED_STORY = 10;

/** A message names its story or its event. One that an analyst has judged comes first, so that the verdict shows. */
function Row({ message }: { message: TrafficMessagesFragment["messages"]["nodes"][number] }): ReactNode {
  const { event, substory } = message;
  // A repost may hold its original's words alone, which must not be read as this account's.
  const original = message.repostOf ?? message.repostedPost;
  const credit = original && (
    <span className="trait">
      <Repeat2 /> Repost
      {original.author && (
        <>
          {" "}
          of <AccountLink author={original.author} />
        </>
      )}
    </span>
  );
  const isTelling = substory && substory.messageCount >= LEAST_NAMED_STORY;
  const holder = [substory, event].find((each) => each?.verdict) ?? (isTelling ? substory : event);
  return (
    <li data-row>
      <Post
        message={message}
        extras={credit}
        actions={<MessageMenu message={message} eventId={event?.id} storyId={substory?.id} />}
      >
        {holder && (
          <p className="quiet small account-holder">
            In <EventLink event={holder} />
          </p>
        )}
      </Post>
    </li>
  );
}
