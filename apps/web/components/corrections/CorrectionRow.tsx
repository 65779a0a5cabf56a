// An entry in the log of corrections, with the sentence that describes each kind.

import type { ReactNode } from "react";
import { useEffect, useRef } from "react";
import type {
  CorrectionEntryFragment,
  EventLinkFragment,
  HeadlineFragment,
} from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { SKIP_REASONS, useCorrect } from "../../hooks/corrections.ts";
import { useAction } from "../../hooks/queries.ts";
import { useRole } from "../../hooks/workspace.ts";
import { formatCount, formatEnum, formatTitle } from "../../lib/format.ts";
import { findUrgencyLevel, KIND_NAMES, TYPE_NAMES } from "../../lib/triage.ts";
import { AccountLink } from "../ui/AccountLink.tsx";
import { EventLink } from "../ui/events.tsx";
import { PageLink } from "../ui/layout.tsx";
import { Problem } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";

const LONGEST_HEADLINE = 100;

/** Shows one correction as it applies in the run that is viewed. The address's `entry` parameter highlights one. */
export function CorrectionRow({ correction }: { correction: CorrectionEntryFragment }): ReactNode {
  const {
    id,
    kind,
    madeAt,
    madeBy,
    undoneAt,
    undoneBy,
    state,
    skipReason,
    undoBlockedBy: blocker,
  } = correction;
  const [parameters, change] = useParameters();
  const { run } = useScope();
  const canUndo = useRole().canChange && !run;
  const undo = useAction(useCorrect().undo);
  const row = useRef<HTMLLIElement>(null);
  const isSingledOut = parameters.get("entry") === id;
  useEffect(() => {
    if (!isSingledOut) return;
    row.current?.scrollIntoView({ block: "center" });
    row.current?.focus();
  }, [isSingledOut]);
  return (
    <li ref={row} className="correction" tabIndex={-1} aria-current={isSingledOut} data-row>
      <span className={`badge ${state === "APPLIED" ? "accent" : ""}`}>{formatEnum(kind)}</span>
      <div className="stack tight">
        <p>{describe(correction)}</p>
        {(madeBy || undoneBy) && (
          <p className="quiet small">
            {madeBy && (
              <>
                By <bdi>{madeBy.name}</bdi>.{" "}
              </>
            )}
            {undoneBy && (
              <>
                <bdi>{undoneBy.name}</bdi> took it back.
              </>
            )}
          </p>
        )}
        {state === "SKIPPED" && (
          <p className="small">
            <span className="badge warning">Skipped</span> It changes nothing here
            {skipReason && `, because ${SKIP_REASONS[skipReason]}`}.
          </p>
        )}
        {state === "PENDING" && (
          <p className="small">
            <span className="badge">Pending</span> The events do not show {undoneAt ? "its undo" : "it"} yet
            {run ? ". They will if this run is made active." : "; a worker has to apply it."}
          </p>
        )}
        {blocker && canUndo && (
          <p className="quiet small">
            To undo this, first undo{" "}
            <button
              type="button"
              className="link"
              onClick={() => change({ entry: blocker.id }, { replace: true })}
            >
              <span>
                the {blocker.kind.toLowerCase()} of <Time at={blocker.madeAt} />
              </span>
            </button>
            , which depends on it.
          </p>
        )}
        <Problem>{undo.problem}</Problem>
      </div>
      <span className="quiet count">
        <Time at={madeAt} />
      </span>
      {undoneAt ? (
        <span className="quiet count">Undone</span>
      ) : (
        canUndo && (
          <button type="button" disabled={undo.isPending || Boolean(blocker)} onClick={() => undo.run(id)}>
            Undo
          </button>
        )
      )}
    </li>
  );
}

function describe(correction: CorrectionEntryFragment): ReactNode {
  const { kind, title, note, verdict, author, messageCount, takesOut } = correction;
  // A skipped correction fits no event of this run. Naming the nearest event would misreport what the analyst did.
  const fits = correction.state !== "SKIPPED";
  // An event that has lost all its messages, as that of an undone split has, has no title and no page.
  const event = fits && correction.event?.messageCount ? correction.event : null;
  const source = fits && correction.source?.id !== event?.id ? correction.source : null;
  const eventName = nameEvent(event, correction.eventHeadline);
  const sourceName = nameEvent(source, correction.sourceHeadline);
  switch (kind) {
    case "RENAME":
      if (event && event.title === title)
        return (
          <>
            Named {event.parent ? "a story" : "an event"} {eventName}
          </>
        );
      return (
        <>
          Gave the name <Text className="cited">{title ?? ""}</Text> to {eventName}
        </>
      );
    case "MERGE":
      return (
        <>
          Merged {source ? <Text className="cited">{formatTitle(source)}</Text> : sourceName} into {eventName}
        </>
      );
    case "SPLIT":
      return (
        <>
          Split {formatCount(messageCount, "message")} off {sourceName}
          {event && <> to make {eventName}</>}
        </>
      );
    case "MOVE":
      return takesOut ? (
        <>Took {describeMoved(correction)} out of its event</>
      ) : (
        <>
          Moved {describeMoved(correction)} to {eventName}
        </>
      );
    case "TRIAGE":
      return (
        <>
          Triaged {describeMoved(correction)}: {describeTriage(correction)}
        </>
      );
    case "RETYPE":
      return (
        <>
          Gave the type {TYPE_NAMES[correction.eventType ?? "OTHER"]} to {eventName}
        </>
      );
    case "DISMISS":
      return <>Dismissed {eventName}</>;
    case "CONFIRM":
      return <>Confirmed {eventName}</>;
    case "ANNOTATE":
      return (
        <>
          Noted <Text className="cited">{note ?? ""}</Text> on {eventName}
        </>
      );
    case "VERDICT":
      if (!verdict) return <>Took the verdict off {eventName}</>;
      return (
        <>
          Judged {verdict.toLowerCase()} the claim of {eventName}
          {note && (
            <>
              , noting <Text className="cited">{note}</Text>
            </>
          )}
        </>
      );
    case "PLACE":
      return (
        <>
          Said that <Text className="cited">{correction.name ?? ""}</Text>{" "}
          {correction.place ? `means ${correction.place.fullName}` : "is no place"}
        </>
      );
    case "CLEAR": {
      const name = `a group of ${formatCount(correction.accountCount, "coordinated account")}`;
      return (
        <>
          Cleared{" "}
          {correction.group ? (
            <PageLink path="/coordination/" parameters={{ id: correction.group.id }}>
              {name}
            </PageLink>
          ) : (
            name
          )}
          {note && (
            <>
              , noting <Text className="cited">{note}</Text>
            </>
          )}
        </>
      );
    }
    case "MUTE":
      return (
        <>
          Kept <strong>{author && <AccountLink author={author} />}</strong> out of all events
        </>
      );
  }
}

function describeTriage({ triage }: CorrectionEntryFragment): string {
  const { kind, urgency, isEyewitness } = triage ?? {};
  return [
    kind && KIND_NAMES[kind],
    urgency != null && `${findUrgencyLevel(urgency).name} urgency`,
    isEyewitness != null && (isEyewitness ? "an eyewitness" : "no eyewitness"),
  ]
    .filter(Boolean)
    .join(", ")
    .toLowerCase();
}

function describeMoved({ messages: [message], messageCount }: CorrectionEntryFragment): ReactNode {
  return (
    <>
      {message ? (
        <PageLink path="/message/" parameters={{ id: message.id }}>
          a message
        </PageLink>
      ) : (
        "a message that is no longer stored"
      )}
      {messageCount > 1 && `, with ${formatCount(messageCount - 1, "repeat")},`}
    </>
  );
}

/** Where the run has no such event, the message that was its headline still tells which one was meant. */
function nameEvent(
  event: EventLinkFragment | null | undefined,
  headline: HeadlineFragment | null | undefined,
): ReactNode {
  if (event) return <EventLink event={event} />;
  if (!headline) return "an event";
  const letters = [...headline.text];
  return (
    <>
      the event of{" "}
      <PageLink path="/message/" parameters={{ id: headline.id }}>
        <Text className="cited">
          {letters.length > LONGEST_HEADLINE
            ? `${letters.slice(0, LONGEST_HEADLINE).join("")}…`
            : headline.text}
        </Text>
      </PageLink>
    </>
  );
}
