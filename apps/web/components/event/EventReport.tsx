import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { EventHeader } from "./EventHeader.tsx";
import { Languages } from "./Languages.tsx";
import { Lineage } from "./Lineage.tsx";
import { Members } from "./Members.tsx";
import { Places } from "./Places.tsx";
import { Post } from "./Post.tsx";
import { Section } from "./Section.tsx";
import { Stages } from "./Stages.tsx";
import { Substories } from "./Substories.tsx";
import { VolumeChart } from "./VolumeChart.tsx";

export function EventReport({
  event,
  isSuccessor,
}: {
  event: EventDetailsFragment;
  isSuccessor: boolean;
}): ReactNode {
  return (
    <>
      <title>{`${event.title} · Groundswell`}</title>
      <EventHeader event={event} isSuccessor={isSuccessor} />
      <div className="report">
        <div className="lead">
          <VolumeChart event={event} />
          {event.summary.length > 0 && (
            <Section title="Summary" hint="Central messages that differ from each other">
              <ol className="posts">
                {event.summary.map((message) => (
                  <li key={message.id}>
                    <Post message={message} />
                  </li>
                ))}
              </ol>
            </Section>
          )}
        </div>
        <div className="side">
          <Languages shares={event.languages} />
          <Places event={event} />
          <Lineage event={event} />
          <Substories event={event} />
          <Stages stages={event.stages} />
        </div>
        <Members event={event} />
      </div>
    </>
  );
}
