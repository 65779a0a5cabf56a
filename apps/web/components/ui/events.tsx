// An event as other pages mention it: its link, its status and its badges.

import type { LucideIcon } from "lucide-react";
import { Check, Gavel, Minus, MoveRight, Sparkle, TrendingDown, TrendingUp } from "lucide-react";
import type { ReactNode } from "react";
import type {
  EventLinkFragment,
  EventListingFragment,
  EventStatus,
  EventType,
  Verdict,
} from "../../generated/operations.ts";
import type { Reading } from "../../hooks/translation.ts";
import { useReading } from "../../hooks/translation.ts";
import type { ParameterChanges } from "../../lib/addresses.ts";
import { formatCount, formatEnum, formatLanguage, formatTitle } from "../../lib/format.ts";
import { keepLeading, sortLargestFirst } from "../../lib/series.ts";
import { TYPE_NAMES } from "../../lib/triage.ts";
import { PageLink } from "./layout.tsx";
import { Text } from "./text.tsx";
import { TranslationMark } from "./translation.tsx";

interface EventLinkProps {
  event: EventLinkFragment;
  parameters?: ParameterChanges;
  /** The id of a merged event leads to its successor. With this, the link shows it as it last was instead. */
  mergedAt?: string;
}

export function EventLink({ event, parameters, mergedAt }: EventLinkProps): ReactNode {
  const lastSeen = mergedAt ? { asOf: new Date(Date.parse(mergedAt) - 1).toISOString() } : {};
  const reading = useTitle(event);
  return (
    <>
      <TranslationMark reading={reading} />
      <PageLink
        className="event-link"
        path="/event/"
        parameters={{ id: event.id, ...lastSeen, ...parameters }}
      >
        <JudgedTitle event={event} reading={reading} />
      </PageLink>
    </>
  );
}

/** A title for the inside of another control. */
export function EventTitle({ event }: { event: EventLinkFragment }): ReactNode {
  const reading = useTitle(event);
  return (
    <>
      <TranslationMark reading={reading} isInert />
      <JudgedTitle event={event} reading={reading} />
    </>
  );
}

/** An event's title in the reader's language. */
export function useTitle(event: Pick<EventLinkFragment, "id" | "title">): Reading {
  return useReading({ kind: "title", id: event.id, text: formatTitle(event) });
}

/** The verdict comes first, so that nobody reads the claim without it, and a title that is cut short keeps it. */
function JudgedTitle({ event, reading }: { event: EventLinkFragment; reading: Reading }): ReactNode {
  return (
    <>
      {event.verdict && (
        <>
          <VerdictBadge event={event} />{" "}
        </>
      )}
      <Text ref={reading.ref} language={reading.language}>
        {reading.text}
      </Text>
    </>
  );
}

const VERDICT_TONES: Record<Verdict, string> = { TRUE: "good", FALSE: "problem", UNVERIFIED: "warning" };

/** An analyst's verdict, worded so that it cannot be taken for the product's own. It is nothing where there is none. */
export function VerdictBadge({
  event,
}: {
  event: Pick<EventLinkFragment, "verdict" | "verdictNote">;
}): ReactNode {
  const { verdict, verdictNote } = event;
  if (!verdict) return null;
  return (
    <span className={`badge verdict ${VERDICT_TONES[verdict]}`} title={verdictNote ?? undefined}>
      <Gavel /> Analyst: {verdict.toLowerCase()}
    </span>
  );
}

/** A verdict in full, with the analyst's reason, for a page that is about the story or one of its messages. */
export function VerdictNotice({
  event,
}: {
  event: Pick<EventLinkFragment, "verdict" | "verdictNote">;
}): ReactNode {
  const { verdict, verdictNote } = event;
  if (!verdict) return null;
  return (
    <p className={`callout note ${VERDICT_TONES[verdict]}`}>
      <strong>An analyst judged this claim {verdict.toLowerCase()}.</strong>{" "}
      {verdictNote && <Text>{verdictNote}</Text>}
    </p>
  );
}

const LOOKS: Record<EventStatus, [icon: LucideIcon, tone: string]> = {
  EMERGING: [Sparkle, "warning"],
  GROWING: [TrendingUp, "problem"],
  STEADY: [MoveRight, "accent"],
  FADING: [TrendingDown, ""],
  ENDED: [Minus, "ended"],
};

export function Status({ status }: { status: EventStatus }): ReactNode {
  const [Icon, tone] = LOOKS[status];
  return (
    <span className={`badge ${tone}`}>
      <Icon /> {formatEnum(status)}
    </span>
  );
}

/** It is nothing for an event of no known type. */
export function TypeBadge({ type }: { type: EventType }): ReactNode {
  return type !== "OTHER" && <span className="badge event-type">{TYPE_NAMES[type]}</span>;
}

/** What an analyst or the tracker has said about an event. */
export function EventBadges({
  event,
}: {
  event: Pick<EventListingFragment, "review" | "coordinated">;
}): ReactNode {
  return (
    <>
      {event.review === "CONFIRMED" && (
        <span className="badge good">
          <Check /> Confirmed
        </span>
      )}
      {event.review === "DISMISSED" && <span className="badge problem">Dismissed</span>}
      {event.coordinated && (
        <span className="badge warning" title="Most of its messages come from accounts that act together">
          Coordinated
        </span>
      )}
    </>
  );
}

const MOST_LANGUAGES = 3;
/** A language is named only if it has this share of the commonest language's messages. The others are only counted. */
const LEAST_SHARE = 0.01;

/** The codes of an event's main languages. */
export function Languages({ shares }: { shares: EventListingFragment["languages"] }): ReactNode {
  const known = sortLargestFirst(shares).filter(({ language }) => language !== "und");
  const named = keepLeading(known, LEAST_SHARE).slice(0, MOST_LANGUAGES);
  const rest = known.slice(named.length).map(({ language }) => formatLanguage(language));
  return (
    <span className="languages">
      {named.map(({ language, messageCount }) => (
        <abbr key={language} title={`${formatLanguage(language)}: ${formatCount(messageCount, "message")}`}>
          {language}
        </abbr>
      ))}
      {rest.length > 0 && (
        <span className="quiet small" title={rest.join(", ")}>
          +{rest.length}
        </span>
      )}
    </span>
  );
}
