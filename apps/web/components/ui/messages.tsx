// A message as every list shows it, and the reason why it is in its event.

import { Copy, ExternalLink, Eye, Users } from "lucide-react";
import type { ReactNode } from "react";
import type { MemberFragment, PostFragment, ReasonKind } from "../../generated/operations.ts";
import { useReading } from "../../hooks/translation.ts";
import { toWebAddress } from "../../lib/addresses.ts";
import { chooseLanguage, formatCount, formatLanguage } from "../../lib/format.ts";
import { findUrgencyLevel, KIND_NAMES, pickKindColour } from "../../lib/triage.ts";
import { AccountLink } from "./AccountLink.tsx";
import { PageLink } from "./layout.tsx";
import { Keywords, Time } from "./text.tsx";
import { TranslationNote } from "./translation.tsx";

interface PostProps {
  message: PostFragment;
  /** Extra content for the line above the text. */
  extras?: ReactNode;
  actions?: ReactNode;
  /** What goes under the text. */
  children?: ReactNode;
}

/** One message. Its time is its permalink. */
export function Post({ message, extras, actions, children }: PostProps): ReactNode {
  const { id, text, author, createdAt, language } = message;
  const original = toWebAddress(message.url);
  const reading = useReading({ kind: "message", id, text, language });
  return (
    <article className="post">
      <header>
        {author && <AccountLink className="author" author={author} />}
        <PageLink path="/message/" parameters={{ id }}>
          <Time at={createdAt} />
        </PageLink>
        {language !== "und" && <span>{formatLanguage(language)}</span>}
        {original && (
          <a href={original} target="_blank" rel="noreferrer">
            Original <ExternalLink />
          </a>
        )}
        <Triage message={message} />
        {message.coordinated && (
          <span className="trait" title="Its account is in a group of accounts that act together">
            <Users /> Coordinated account
          </span>
        )}
        {extras}
        {actions && <div className="row push">{actions}</div>}
      </header>
      <p
        className="text"
        ref={reading.ref}
        lang={chooseLanguage(reading.text, reading.language)}
        dir={reading.direction}
      >
        <LinkedText text={reading.text} />
      </p>
      <TranslationNote reading={reading} />
      {children}
    </article>
  );
}

const URGENCY_TONES: Record<string, string> = { Critical: "problem", High: "warning" };

/** Only what sets a message apart is shown: not the kind "other", and no urgency under high. */
function Triage({ message: { kind, urgency, isEyewitness } }: { message: PostFragment }): ReactNode {
  const level = findUrgencyLevel(urgency ?? 0).name;
  return (
    <>
      {level in URGENCY_TONES && (
        <span className={`badge ${URGENCY_TONES[level]}`} title={`Urgency ${urgency?.toFixed(2)}`}>
          {level === "High" ? "High urgency" : level}
        </span>
      )}
      {kind && kind !== "OTHER" && (
        <span className="trait">
          <span className="swatch" style={{ background: pickKindColour(kind) }} /> {KIND_NAMES[kind]}
        </span>
      )}
      {isEyewitness && (
        <span className="trait" title="It reads as if its writer saw or felt this">
          <Eye /> Eyewitness
        </span>
      )}
    </>
  );
}

/** How many more messages a folded one stands for. */
export function Repeats({ count }: { count: number }): ReactNode {
  if (count === 0) return null;
  return (
    <span className="badge" title="Reposts and pasted copies, folded into this one">
      <Copy /> {formatCount(count, "repeat")}
    </span>
  );
}

/** A web address without the punctuation after it, a mention or a Latin hashtag. One that ends in "…" was cut short. */
const LINK_OR_MENTION =
  /(https?:\/\/[!#-;=?-~]*[\w/](?![!-~]*…)|^RT @\w+:?|@\w+|#\p{sc=Latin}[\p{L}\p{N}_]*)/giu;

/** Links, mentions and hashtags are set apart, so that they read left to right inside Arabic text. */
function LinkedText({ text }: { text: string }): ReactNode {
  return text.split(LINK_OR_MENTION).map((part, index) => {
    if (index % 2 === 0) return part;
    const key = `${index} ${part}`;
    return toWebAddress(part) ? (
      <a key={key} href={part} dir="ltr" target="_blank" rel="noreferrer">
        {part}
      </a>
    ) : (
      <bdi key={key}>{part}</bdi>
    );
  });
}

const REASONS: Record<ReasonKind, string> = {
  SIMILAR: "It resembles the event's other messages",
  COPY: "It repeats a message of the event",
  REPOST: "It reposts a message of the event",
  REPLY: "It answers a message of the event",
  TOPIC: "The topic model gave it the event's topic",
  CORRECTION: "An analyst put it here",
};

/** Why a message is in its event. */
export function MembershipReason({ reason }: { reason: NonNullable<MemberFragment["reason"]> }): ReactNode {
  const { kind, similarity, sharedTerms, via } = reason;
  return (
    <div className="why">
      <p>
        {REASONS[kind]}
        {kind === "SIMILAR" && similarity != null && `, with a similarity of ${similarity.toFixed(2)}`}.
      </p>
      {sharedTerms.length > 0 && (
        <div className="row">
          <span className="quiet">In common</span>
          <Keywords words={sharedTerms} />
        </div>
      )}
      {via && (
        <div className="quoted">
          <Post message={via} />
        </div>
      )}
    </div>
  );
}
