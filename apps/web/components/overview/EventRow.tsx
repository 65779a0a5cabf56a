import type { ReactNode } from "react";
import type { EventListingFragment } from "../../generated/operations.ts";
import { directionOf } from "../../lib/directionOf.ts";
import { formatCount, formatLanguage, formatSpan, formatTime } from "../../lib/format.ts";
import { largestFirst } from "../../lib/largestFirst.ts";
import { Badges } from "../shared/Badges.tsx";
import { EventLink } from "../shared/EventLink.tsx";
import { Keywords } from "../shared/Keywords.tsx";
import { Sparkline } from "./Sparkline.tsx";

const KEYWORDS_SHOWN = 6;
const LANGUAGES_SHOWN = 3;
/** A language with less of an event than this is counted but not named. */
const NAMED_SHARE = 0.03;

export function EventRow({ event }: { event: EventListingFragment }): ReactNode {
  const languages = largestFirst(event.languages).filter(({ language }) => language !== "und");
  const named = languages
    .slice(0, LANGUAGES_SHOWN)
    .filter(({ messageCount }) => messageCount >= NAMED_SHARE * event.messageCount);
  return (
    <li className="event-row">
      <div className="about" dir={directionOf(event.title)}>
        <h2>
          <EventLink event={event} />
        </h2>
        <div className="terms">
          <span className="language-codes" dir="ltr">
            {named.map(({ language, messageCount }) => (
              <abbr
                key={language}
                title={`${formatLanguage(language)}: ${formatCount(messageCount, "message")}`}
              >
                {language}
              </abbr>
            ))}
            {languages.length > named.length && <span>+{languages.length - named.length}</span>}
          </span>
          <Keywords words={event.keywords.slice(0, KEYWORDS_SHOWN)} />
        </div>
      </div>
      <Sparkline volume={event.volume} />
      <p className="count">
        {formatCount(event.messageCount)} <span className="unit">messages</span>
      </p>
      <p className="count">
        {formatCount(event.authorCount)} <span className="unit">authors</span>
      </p>
      <p className="when">
        <time dateTime={event.startedAt}>{formatTime(event.startedAt)}</time>{" "}
        <span className="quiet">over {formatSpan(event)}</span>
      </p>
      <Badges event={event} />
    </li>
  );
}
