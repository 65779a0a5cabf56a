// Says on an event's or a story's page how much of it comes from coordinated accounts, and offers it without them.

import type { ReactNode } from "react";
import { Fragment } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { EventCoordinationDocument, EventCountsDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useFilters } from "../../hooks/filters.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount } from "../../lib/format.ts";
import { Segmented } from "../ui/controls.tsx";
import { PageLink } from "../ui/layout.tsx";

const PERCENT = new Intl.NumberFormat("en", {
  style: "percent",
  maximumSignificantDigits: 2,
  roundingMode: "floor",
});

export function CoordinationNotice({ event }: { event: EventDetailsFragment }): ReactNode {
  const [, change] = useParameters();
  const { coordinated } = useFilters().messages;
  const part = useQuery(EventCoordinationDocument, { ...useScope(), id: event.id }).data?.event?.coordination;
  // The choice stays while it is in force, even if nothing is left for it to take out.
  if (!part || (part.messageCount === 0 && coordinated == null)) return null;
  return (
    <section className={`callout row ${part.isNotable ? "warning" : ""}`} aria-label="Coordination">
      <p>
        <strong>
          {PERCENT.format(part.share)} of this {event.parent ? "story" : "event"} comes from coordinated
          accounts:
        </strong>{" "}
        {formatCount(part.messageCount, "message")} by {formatCount(part.accountCount, "account")}.
        {part.groups.map(({ group, messageCount }, index) => (
          <Fragment key={group.id}>
            {index === 0 ? " See the evidence for " : ", "}
            <PageLink path="/coordination/" parameters={{ id: group.id }}>
              a group of {formatCount(group.accountCount)}
            </PageLink>
            {part.groups.length > 1 && ` (${formatCount(messageCount, "message")})`}
            {index === part.groups.length - 1 && "."}
          </Fragment>
        ))}
      </p>
      <div className="push">
        <Segmented
          label="Coordinated accounts"
          options={{ with: "With them", without: "Without them", only: "Only them" }}
          value={coordinated == null ? "with" : coordinated ? "only" : "without"}
          onChange={(value) => change({ coordinated: value === "with" ? null : value })}
        />
      </div>
    </section>
  );
}

type Counts = Pick<EventDetailsFragment, "messageCount" | "distinctMessageCount" | "authorCount">;

/** The counts of the part of an event that the page shows. That is the event itself, unless the address chooses a part. */
export function useShownCounts(event: EventDetailsFragment): Counts {
  const { coordinated } = useFilters().messages;
  const variables = { ...useScope(), id: event.id, filter: { coordinated } };
  return useQuery(EventCountsDocument, coordinated == null ? null : variables).data?.event?.counts ?? event;
}
