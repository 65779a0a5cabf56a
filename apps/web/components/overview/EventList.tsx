import type { ReactNode } from "react";
import type { EventOrder } from "../../generated/operations.ts";
import { useEvents } from "../../hooks/useEvents.ts";
import { OverviewLink } from "../shared/OverviewLink.tsx";
import { Paged } from "../shared/Paged.tsx";
import { EventRow } from "./EventRow.tsx";

const NO_MATCH: ReactNode = (
  <>
    <h2>No event holds all these words</h2>
    <OverviewLink>See all events</OverviewLink>
  </>
);
const NO_EVENTS: ReactNode = (
  <>
    <h2>No events yet</h2>
    <p>
      An event appears once several messages report the same thing. Add messages with{" "}
      <code>groundswell import FILE</code>.
    </p>
  </>
);

export function EventList({ query, order }: { query: string; order: EventOrder }): ReactNode {
  return (
    <Paged pages={useEvents(query, order)} noun="event" empty={query ? NO_MATCH : NO_EVENTS}>
      {(events) => (
        <div className="panel event-table">
          <div className="event-row column-heads" aria-hidden="true">
            <span className="about">Event</span>
            <span>Volume</span>
            <span className="count">Messages</span>
            <span className="count">Authors</span>
            <span>Began</span>
            <span>Status</span>
          </div>
          <ol aria-label="Events">
            {events.map((event) => (
              <EventRow key={event.id} event={event} />
            ))}
          </ol>
        </div>
      )}
    </Paged>
  );
}
