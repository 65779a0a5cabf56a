import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { directionOf } from "../../lib/directionOf.ts";
import { formatCount, formatSpan, formatTime } from "../../lib/format.ts";
import { Badges } from "../shared/Badges.tsx";
import { EventLink } from "../shared/EventLink.tsx";
import { Keywords } from "../shared/Keywords.tsx";
import { OverviewLink } from "../shared/OverviewLink.tsx";
import { PastNotice } from "./PastNotice.tsx";

export function EventHeader({
  event,
  isSuccessor,
}: {
  event: EventDetailsFragment;
  isSuccessor: boolean;
}): ReactNode {
  const figures: [label: string, value: ReactNode][] = [
    ["Messages", formatCount(event.messageCount)],
    ["Without copies", formatCount(event.distinctMessageCount)],
    ["Authors", formatCount(event.authorCount)],
    ["Began (UTC)", formatTime(event.startedAt)],
    ["Time span", formatSpan(event)],
    ["Status", <Badges key="badges" event={event} />],
  ];
  return (
    <header className="event-head">
      <nav aria-label="Breadcrumb">
        <OverviewLink>All events</OverviewLink>
        {event.parent && (
          <>
            {" / Sub-story of "}
            <EventLink event={event.parent} />
          </>
        )}
      </nav>
      <h1 dir={directionOf(event.title)}>{event.title || "Untitled event"}</h1>
      <Keywords words={event.keywords} />
      <dl className="figures">
        {figures.map(([label, value]) => (
          <div key={label}>
            <dt>{label}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
      <PastNotice id={event.id} />
      {isSuccessor && <p className="callout">The event that you opened has merged into this one.</p>}
      {event.coordinated && (
        <p className="callout warning">Most of this event is one text, pasted by many accounts.</p>
      )}
      {[...new Set(event.notes)].map((note) => (
        <p key={note} className="callout">
          <strong>Note:</strong> <bdi dir={directionOf(note)}>{note}</bdi>
        </p>
      ))}
    </header>
  );
}
