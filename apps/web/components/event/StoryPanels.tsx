// The panels of a story's page: who reported it first, who doubts it, and how it spread.

import type { ReactNode } from "react";
import type { EventDetailsFragment, StoryFragment } from "../../generated/operations.ts";
import { StoryOriginDocument } from "../../generated/operations.ts";
import { useScope } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { ZoomOutButton } from "../filters/TimeFilter.tsx";
import { Places } from "../map/Places.tsx";
import { AccountLink } from "../ui/AccountLink.tsx";
import { Panel } from "../ui/layout.tsx";
import { Post } from "../ui/messages.tsx";
import { Loaded } from "../ui/states.tsx";
import { FirstReports } from "./chronology.tsx";
import { Doubts } from "./Doubts.tsx";
import { Journey } from "./Journey.tsx";
import { Spreaders } from "./Leaders.tsx";
import { Relatives } from "./Relatives.tsx";
import { Volume } from "./Volume.tsx";

/** Fewer messages than this make no chart, ranking or map that says more than their list. */
const FEWEST_TO_CHART = 10;

export function StoryPanels({ story }: { story: EventDetailsFragment }): ReactNode {
  const { id } = story;
  const hasSpread = story.messageCount >= FEWEST_TO_CHART;
  const isMultilingual = story.languages.filter(({ language }) => language !== "und").length > 1;
  return (
    <>
      <div className="stack">
        <Loaded query={useQuery(StoryOriginDocument, { ...useScope(), id })} what="the first report">
          {({ event }) => event && <Origin story={event} />}
        </Loaded>
        {hasSpread && (
          <Panel title="Spread" actions={<ZoomOutButton />}>
            <Volume event={story} height={110} />
          </Panel>
        )}
        {hasSpread && <Journey id={id} />}
      </div>
      <div className="stack event-aside">
        {hasSpread && <Spreaders id={id} />}
        {isMultilingual && <FirstReports shares={story.languages} />}
        {hasSpread && <Places id={id} isOptional />}
        <Relatives event={{ ...story, related: [] }} />
      </div>
    </>
  );
}

function Origin({ story }: { story: StoryFragment }): ReactNode {
  const { firstReport, firstAuthor, doubts } = story;
  const isSecondHand = firstAuthor && firstAuthor.toLowerCase() !== firstReport?.author?.toLowerCase();
  return (
    <>
      <Panel title="First report" hint="Earliest in this collection">
        {isSecondHand && (
          <p className="quiet">
            The words are those of <AccountLink className="story-author" author={firstAuthor} />, as this
            message passes them on.
          </p>
        )}
        {firstReport ? <Post message={firstReport} /> : <p className="quiet">It has been deleted.</p>}
      </Panel>
      {doubts.length > 0 && (
        <Panel title="Doubts" hint="Messages that deny or question it">
          <Doubts story={story} isOpen />
        </Panel>
      )}
    </>
  );
}
