import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { formatShortTime } from "../../lib/format.ts";
import { EventLink } from "../shared/EventLink.tsx";
import { Section } from "./Section.tsx";
import { ShortList } from "./ShortList.tsx";

export function Lineage({ event: { id, evolution } }: { event: EventDetailsFragment }): ReactNode {
  if (evolution.length === 0) return null;
  return (
    <Section title="Splits and merges">
      <ShortList>
        {evolution.map(({ kind, knownFrom, from, to }) => {
          const isIncoming = to.event.id === id;
          const other = isIncoming ? from.event : to.event;
          const [incoming, outgoing] =
            kind === "SPLITS" ? ["Split from", "Split off"] : ["Took in", "Merged into"];
          // The id of a merged event leads back here, so its link shows it as it last was.
          const asOf =
            kind === "MERGES" && isIncoming ? new Date(Date.parse(knownFrom) - 1).toISOString() : undefined;
          return (
            <li key={`${kind} ${from.event.id} ${to.event.id} ${knownFrom}`}>
              <p className="quiet">
                <strong>{isIncoming ? incoming : outgoing}</strong> · {formatShortTime(knownFrom)}
              </p>
              <EventLink event={other} asOf={asOf} />
            </li>
          );
        })}
      </ShortList>
    </Section>
  );
}
