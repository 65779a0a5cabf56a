import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { formatCount } from "../../lib/format.ts";
import { EventLink } from "../shared/EventLink.tsx";
import { Section } from "./Section.tsx";
import { ShortList } from "./ShortList.tsx";

export function Substories({ event: { title, substories } }: { event: EventDetailsFragment }): ReactNode {
  if (substories.length === 0) return null;
  return (
    <Section title="Sub-stories">
      <ShortList>
        {substories.map((substory) => (
          <li key={substory.id}>
            <EventLink event={substory} />
            <p className="quiet">
              {formatCount(substory.messageCount, "message")}
              {/* Otherwise it looks like a link to this same page. */}
              {substory.title === title && " · gives the event its title"}
            </p>
          </li>
        ))}
      </ShortList>
    </Section>
  );
}
