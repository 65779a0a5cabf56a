// The panel that tells how a story travelled: each message at which it reached a new account, language or place.

import { Flag, Languages, MapPin, Megaphone } from "lucide-react";
import type { ReactNode } from "react";
import type { JourneyQuery } from "../../generated/operations.ts";
import { JourneyDocument } from "../../generated/operations.ts";
import { useScope } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount, formatDuration, formatLanguage } from "../../lib/format.ts";
import { AccountLink } from "../ui/AccountLink.tsx";
import { Meter } from "../ui/charts.tsx";
import { PageLink, Panel } from "../ui/layout.tsx";
import { Post } from "../ui/messages.tsx";
import { Loaded } from "../ui/states.tsx";
import "../../styles/journey.css";

/** It renders nothing for a story that reached nothing after its first report. */
export function Journey({ id }: { id: string }): ReactNode {
  const query = useQuery(JourneyDocument, { ...useScope(), id });
  if (query.data?.event?.journey.every(({ isFirstReport, account }) => isFirstReport && !account))
    return null;
  return (
    <Panel title="How it travelled" hint="Through its main accounts, languages and places" flush>
      <Loaded query={query} what="the journey">
        {({ event }) => (
          <ol className="rows">
            {event?.journey.map((step) => (
              <Step key={step.messageCount} step={step} size={event.messageCount} />
            ))}
          </ol>
        )}
      </Loaded>
    </Panel>
  );
}

interface StepProps {
  step: NonNullable<JourneyQuery["event"]>["journey"][number];
  /** The story's messages in all. */
  size: number;
}

function Step({ step, size }: StepProps): ReactNode {
  const { message, isFirstReport, lagSeconds, messageCount, takenFrom, account, language, place } = step;
  const author = message?.author;
  // The first report has a panel of its own, and the first message from a place seldom says anything new.
  const isShown = message && !isFirstReport && (account || language);
  const through = (takenFrom || (author && !isShown)) && (
    <p className="quiet small">
      {author ? (
        <>
          Posted by <AccountLink author={author} />
        </>
      ) : (
        "Posted"
      )}
      {takenFrom && (
        <>
          , who had it from <AccountLink author={takenFrom} />
        </>
      )}
    </p>
  );
  return (
    <li className="journey-step">
      <div>
        <PageLink path="/message/" parameters={{ id: message?.id }}>
          {isFirstReport ? "Start" : `+${formatDuration(lagSeconds)}`}
        </PageLink>
        <Meter share={messageCount / size} />
        <p className="quiet small">{formatCount(messageCount)} so far</p>
      </div>
      <div>
        {isFirstReport && (
          <p>
            <Flag /> <strong>First report</strong>
          </p>
        )}
        {account && (
          <p>
            <Megaphone /> <AccountLink className="journey-account" author={account.name} /> tells it
            <span className="quiet">
              , and is reposted or quoted {formatCount(account.messageCount, "time")}
            </span>
          </p>
        )}
        {language && (
          <p>
            <Languages /> First in <strong>{formatLanguage(language.name)}</strong>
            <span className="quiet"> · {formatCount(language.messageCount, "message")} in all</span>
          </p>
        )}
        {place && (
          <p>
            <MapPin /> First from <strong>{place.name}</strong>
            <span className="quiet"> · {formatCount(place.messageCount, "message")} in all</span>
          </p>
        )}
        {through}
        {isShown && (
          <div className="quoted">
            <Post message={message} />
          </div>
        )}
      </div>
    </li>
  );
}
