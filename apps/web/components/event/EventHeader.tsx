// The top of an event's or a story's page: its title, its actions and its counts, and the notices under them.

import { ChevronRight, FileText, GitFork, Waypoints } from "lucide-react";
import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { useRole } from "../../hooks/workspace.ts";
import { formatCount, formatElapsed, formatEnum, formatJudgedTitle } from "../../lib/format.ts";
import { CoordinationNotice, useShownCounts } from "../coordination/CoordinationNotice.tsx";
import { LapsedVerdicts } from "../corrections/LapsedVerdicts.tsx";
import { EventMenu, StoryMenu } from "../corrections/menus.tsx";
import { ExportButton } from "../ExportButton.tsx";
import { EventBadges, EventLink, Status, TypeBadge, useTitle, VerdictNotice } from "../ui/events.tsx";
import { Figures, PageLink } from "../ui/layout.tsx";
import { Keywords, Text, Time } from "../ui/text.tsx";
import { TranslationNote, TranslationOffer } from "../ui/translation.tsx";
import { SuccessorNotice } from "./EventFate.tsx";

export function EventHeader({ event, onSplit }: { event: EventDetailsFragment; onSplit(): void }): ReactNode {
  const { id, parent } = event;
  const counts = useShownCounts(event);
  const { authorCount } = counts;
  const title = useTitle(event);
  return (
    <header className="event-head">
      <title>{`${formatJudgedTitle({ ...event, title: title.text })} · Groundswell`}</title>
      <nav className="crumbs quiet" aria-label="Breadcrumb">
        <PageLink path="/">Overview</PageLink>
        <ChevronRight />
        {parent && (
          <>
            <EventLink event={parent} />
            <ChevronRight />
          </>
        )}
        <span>{parent ? "Story" : "Event"}</span>
      </nav>
      <div className="event-title">
        <h1>
          <Text ref={title.ref} language={title.language}>
            {title.text}
          </Text>
        </h1>
        <div className="row">
          {!parent && (
            <PageLink className="button" path="/brief/" parameters={{ id }}>
              <FileText /> Brief
            </PageLink>
          )}
          <PageLink className="button" path="/evolution/" parameters={{ id: parent?.id ?? id }}>
            <GitFork /> Replay
          </PageLink>
          <PageLink className="button" path="/graph/" parameters={{ kind: "event", id }}>
            <Waypoints /> Explore
          </PageLink>
          <ExportButton eventId={id} />
          {parent ? (
            <StoryMenu story={event} eventId={parent.id} onSplit={onSplit} />
          ) : (
            <EventMenu event={event} onSplit={onSplit} />
          )}
        </div>
      </div>
      <TranslationNote reading={title} />
      <div className="row">
        {!parent && <TypeBadge type={event.type} />}
        {!parent && <Status status={event.status} />}
        {parent && event.genre !== "REPORT" && <span className="badge">{formatEnum(event.genre)}</span>}
        <EventBadges event={event} />
        <Keywords words={event.keywords} />
        <TranslationOffer shares={event.languages} />
      </div>
      <Figures
        figures={{
          Messages: formatCount(counts.messageCount),
          "Distinct texts": formatCount(counts.distinctMessageCount),
          ...(authorCount > 0 && { Authors: formatCount(authorCount) }),
          // Sources are counted for the whole event only, and coordinated accounts are not independent.
          ...(counts === event &&
            !event.coordinated && { "Independent sources": formatCount(event.sourceCount) }),
          [parent ? "First reported" : "Started"]: <Time at={event.startedAt} />,
          "Latest message": <Time at={event.lastMessageAt} />,
          Span: formatElapsed(event.startedAt, event.lastMessageAt),
        }}
      />
    </header>
  );
}

/**
 * Shows notices above the panels: that the event replaced another, was dismissed or comes from coordinated accounts, and analysts'
 * notes.
 */
export function Remarks({
  event,
  isSuccessor,
}: {
  event: EventDetailsFragment;
  isSuccessor: boolean;
}): ReactNode {
  const { canChange } = useRole();
  return (
    <>
      {isSuccessor && <SuccessorNotice />}
      <VerdictNotice event={event} />
      <LapsedVerdicts id={event.id} />
      {event.review === "DISMISSED" && (
        <p className="callout problem">
          An analyst dismissed this {event.parent ? "story" : "event"}, so lists leave it out.{" "}
          {canChange ? "That can be undone" : "An analyst can undo that"} in the{" "}
          <PageLink path="/corrections/" parameters={{ asOf: null, run: null }}>
            log of corrections
          </PageLink>
          .
        </p>
      )}
      <CoordinationNotice event={event} />
      {event.notes.map((note, index) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two notes may be the same, and none holds state
        <p key={index} className="callout note">
          <strong>Note</strong> <Text>{note}</Text>
        </p>
      ))}
    </>
  );
}
