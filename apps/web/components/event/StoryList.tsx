// Stories in order of time, under their days and hours. Each row tells its story without being opened, and opens to
// its messages.

import { groups, max } from "d3-array";
import { ChevronDown, ChevronRight, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { EventMessagesDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import type { SteadyPages } from "../../hooks/paging.ts";
import { usePages } from "../../hooks/paging.ts";
import { useClock } from "../../hooks/preferences.ts";
import type { Story } from "../../hooks/stories.ts";
import { useReading, useTitleDirection } from "../../hooks/translation.ts";
import { chooseLanguage, formatCount } from "../../lib/format.ts";
import { HOUR_MS, toPeriodParameters } from "../../lib/period.ts";
import { quoteBeside } from "../../lib/quotation.ts";
import { request } from "../../lib/request.ts";
import { StoryMenu } from "../corrections/menus.tsx";
import { AccountLink } from "../ui/AccountLink.tsx";
import { Meter } from "../ui/charts.tsx";
import { EventBadges, EventLink, Languages } from "../ui/events.tsx";
import { PageLink } from "../ui/layout.tsx";
import { CatchUp, Paged } from "../ui/lists.tsx";
import { Text } from "../ui/text.tsx";
import { TranslationMark } from "../ui/translation.tsx";
import { Doubts } from "./Doubts.tsx";
import { Member } from "./Members.tsx";

interface StoryListProps {
  eventId: string;
  pages: SteadyPages<Story>;
  /** The stories that stand out, in a list that has others too. */
  keyStories?: Story[];
  empty: ReactNode;
}

export function StoryList({ eventId, pages, keyStories, empty }: StoryListProps): ReactNode {
  const [, change] = useParameters();
  const clock = useClock();
  const keyIds = keyStories && new Set(keyStories.map(({ id }) => id));
  const largest =
    max([...(pages.nodes ?? []), ...(keyStories ?? [])], ({ messageCount }) => messageCount) ?? 1;
  const toDirection = useTitleDirection();
  const directions = pages.nodes?.map(({ title }) => toDirection(title)) ?? [];
  const isMirrored = directions.filter((direction) => direction === "rtl").length > directions.length / 2;
  const toDay = ({ startedAt }: Story): string => clock.at(startedAt).toFormat("cccc d MMMM yyyy");
  const toHour = ({ startedAt }: Story): number => clock.at(startedAt).startOf("hour").toMillis();
  const renderHour = ([from, stories]: [number, Story[]]): ReactNode => (
    <div key={from} className="story-hour">
      <button
        type="button"
        className="link small"
        title="Show more of this hour"
        onClick={() => change(toPeriodParameters({ from, until: from + HOUR_MS }))}
      >
        {clock.at(from).toFormat("HH:mm")}–{clock.at(from + HOUR_MS).toFormat("HH:mm")}
      </button>
      <ol>
        {stories.map((story) => (
          <StoryRow
            key={story.id}
            story={story}
            eventId={eventId}
            share={Math.sqrt(story.messageCount / largest)}
            isMinor={keyIds?.has(story.id) === false}
          />
        ))}
      </ol>
    </div>
  );
  return (
    <>
      <CatchUp pages={pages} noun="story" plural="stories" />
      <Paged pages={pages} noun="story" plural="stories" empty={empty}>
        {(stories) =>
          groups(stories, toDay, toHour).map(([day, hours]) => (
            <div key={day} className={isMirrored ? "mirrored" : undefined}>
              <h3 className="story-day">
                {day} <span className="quiet">{clock.zone}</span>
              </h3>
              {hours.map(renderHour)}
            </div>
          ))
        }
      </Paged>
    </>
  );
}

/** Scrolls to a story's row, if it is listed. */
export function focusStory(id: string): void {
  const link = document.querySelector<HTMLElement>(`[data-story="${CSS.escape(id)}"] a`);
  link?.scrollIntoView({ block: "center" });
  link?.focus();
}

interface StoryRowProps {
  story: Story;
  eventId: string;
  /** Its size against the largest story's, from 0 to 1. */
  share: number;
  isMinor: boolean;
}

function StoryRow({ story, eventId, share, isMinor }: StoryRowProps): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const clock = useClock();
  const toDirection = useTitleDirection();
  const { id, startedAt, novelty, firstReport, firstAuthor, verdictNote } = story;
  // A language of one or two messages in a large story is mostly a short reply that was taken for it.
  const isTelling = ({ messageCount }: { messageCount: number }): boolean =>
    messageCount >= Math.min(3, story.messageCount / 10);
  const quotation = firstReport && quoteBeside(story.title, firstReport.text);
  return (
    <li className={`story ${isMinor ? "minor" : ""} ${novelty ? "novel" : ""}`} data-row data-story={id}>
      <div className="story-time">
        <time dateTime={startedAt} title={`${clock.time(startedAt)} ${clock.zone}`}>
          {clock.at(startedAt).toFormat("HH:mm")}
        </time>
        <Meter share={share} />
      </div>
      <div className="story-body">
        <h4 dir={toDirection(story.title)}>
          <EventLink event={story} />
        </h4>
        {verdictNote && (
          <p className="small">
            <span className="quiet">The analyst's reason:</span> <Text>{verdictNote}</Text>
          </p>
        )}
        {quotation && <FirstWords message={firstReport} quotation={quotation} />}
        <div className="story-facts small">
          {novelty === "NEW" && <span className="badge accent">New</span>}
          {novelty === "GROWN" && (
            <span className="badge accent" title="It has at least doubled since your last look">
              <TrendingUp /> Grown
            </span>
          )}
          {firstReport && (
            <span className="story-origin">
              <PageLink className="story-report" path="/message/" parameters={{ id: firstReport.id }}>
                First report
              </PageLink>
              {firstAuthor && " by "}
              {firstAuthor && <AccountLink className="story-author" author={firstAuthor} />}
            </span>
          )}
          <span title="Independent sources: accounts that told it first or in their own words">
            {formatCount(story.sourceCount, "source")}
          </span>
          <button type="button" className="link" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
            {formatCount(story.messageCount, "message")} {isOpen ? <ChevronDown /> : <ChevronRight />}
          </button>
          <Languages shares={story.languages.filter(isTelling)} />
          <EventBadges event={story} />
          <Doubts story={story} />
        </div>
        {isOpen && <StoryMessages story={story} eventId={eventId} />}
      </div>
      <StoryMenu story={story} eventId={eventId} isInRow />
    </li>
  );
}

interface FirstWordsProps {
  message: NonNullable<Story["firstReport"]>;
  /** What the original adds to the story's title. */
  quotation: string;
}

function FirstWords({ message, quotation }: FirstWordsProps): ReactNode {
  const reading = useReading({ ...message, kind: "message" });
  const text = (reading.isTranslated && quoteBeside("", reading.text)) || quotation;
  return (
    <div className="story-quotation" dir={reading.direction}>
      <TranslationMark reading={reading} />
      <blockquote ref={reading.ref} dir={reading.direction} lang={chooseLanguage(text, reading.language)}>
        {text}
      </blockquote>
    </div>
  );
}

const MESSAGES_PER_PAGE = 8;

function StoryMessages({ story, eventId }: Pick<StoryRowProps, "story" | "eventId">): ReactNode {
  const variables = {
    ...useScope(),
    id: story.id,
    foldCopies: true,
    orderBy: "OLDEST",
    isCounted: false,
    first: MESSAGES_PER_PAGE,
  } as const;
  const pages = usePages(["story's messages", variables], async (after) => {
    const { event } = await request(EventMessagesDocument, { ...variables, after });
    if (!event) throw new Error("This story is gone.");
    return { totalCount: 0, ...event.messages };
  });
  return (
    <div className="story-messages">
      <Paged pages={{ ...pages, totalCount: story.distinctMessageCount }} noun="distinct text" empty={null}>
        {(messages) => (
          <ol className="rows">
            {messages.map((message) => (
              <li key={message.id}>
                <Member message={message} eventId={eventId} storyId={story.id} isFolded />
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </div>
  );
}
