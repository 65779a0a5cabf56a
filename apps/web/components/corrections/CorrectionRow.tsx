import type { ReactNode } from "react";
import type { CorrectionEntryFragment, EventLinkFragment } from "../../generated/operations.ts";
import { useAction } from "../../hooks/useAction.ts";
import { useCorrect } from "../../hooks/useCorrect.ts";
import { useRole } from "../../hooks/useRole.ts";
import { formatCount, formatEnum } from "../../lib/format.ts";
import { titleOf } from "../../lib/titleOf.ts";
import { EventLink } from "../text/EventLink.tsx";
import { Text } from "../text/Text.tsx";
import { Time } from "../text/Time.tsx";
import { PageLink } from "../ui/PageLink.tsx";
import { Problem } from "../ui/Problem.tsx";

export function CorrectionRow({ correction }: { correction: CorrectionEntryFragment }): ReactNode {
  const { canChange } = useRole();
  const undo = useAction(useCorrect().undo);
  return (
    <li className="correction" data-row>
      <span className={`badge ${correction.undoneAt ? "" : "accent"}`}>{formatEnum(correction.kind)}</span>
      <div className="stack tight">
        <p>{describe(correction)}</p>
        <Problem>{undo.problem}</Problem>
      </div>
      <span className="quiet count">
        <Time at={correction.madeAt} />
      </span>
      {correction.undoneAt ? (
        <span className="quiet count">Undone</span>
      ) : (
        canChange && (
          <button type="button" disabled={undo.isPending} onClick={() => undo.run(correction.id)}>
            Undo
          </button>
        )
      )}
    </li>
  );
}

function describe({
  kind,
  event,
  source,
  title,
  note,
  author,
  messages,
}: CorrectionEntryFragment): ReactNode {
  switch (kind) {
    case "RENAME":
      if (event?.title === title) return <>Named an event {linkTo(event)}</>;
      return (
        <>
          Gave the name <Text className="cited">{title ?? ""}</Text> to {linkTo(event)}
        </>
      );
    case "MERGE":
      return (
        <>
          Merged {source ? <Text className="cited">{titleOf(source)}</Text> : "an event"} into {linkTo(event)}
        </>
      );
    case "SPLIT":
      return (
        <>
          Made {linkTo(event)} of {formatCount(messages.length, "message")} from {linkTo(source)}
        </>
      );
    case "MOVE":
      return (
        <>
          Moved{" "}
          {messages[0] ? (
            <PageLink path="/message/" parameters={{ id: messages[0].id }}>
              a message
            </PageLink>
          ) : (
            "a message"
          )}{" "}
          {event ? <>to {linkTo(event)}</> : "out of its event"}
        </>
      );
    case "DISMISS":
      return <>Dismissed {linkTo(event)}</>;
    case "CONFIRM":
      return <>Confirmed {linkTo(event)}</>;
    case "ANNOTATE":
      return (
        <>
          Noted <Text className="cited">{note ?? ""}</Text> on {linkTo(event)}
        </>
      );
    case "MUTE":
      return (
        <>
          Kept{" "}
          <strong>
            <Text>{author ?? ""}</Text>
          </strong>{" "}
          out of all events
        </>
      );
  }
}

function linkTo(event: EventLinkFragment | null | undefined): ReactNode {
  return event ? <EventLink event={event} /> : "an event that is no longer shown";
}
