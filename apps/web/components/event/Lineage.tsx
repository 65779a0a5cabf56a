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
          return (
            <li key={`${kind} ${from.event.id} ${to.event.id} ${knownFrom}`}>
              <p className="quiet">
                <strong>{isIncoming ? incoming : outgoing}</strong> · {formatShortTime(knownFrom)}
              </p>
              <EventLink event={other} />
            </li>
          );
        })}
      </ShortList>
    </Section>
  );
}
