import type { ReactNode } from "react";
import type { MemberFragment, ReasonKind } from "../../generated/operations.ts";
import { Post } from "./Post.tsx";

const TIES: Record<ReasonKind, string> = {
  SIMILAR: "Resembles the event's messages",
  COPY: "Repeats a message in the event",
  REPOST: "Reposts a message in the event",
  REPLY: "Answers a message in the event",
  TOPIC: "Has the event's topic",
  CORRECTION: "Put here by an analyst",
};

/** Why a message is in its event. Where the tie is to one message, the line opens to show it. */
export function Why({ reason }: { reason: NonNullable<MemberFragment["reason"]> }): ReactNode {
  const { kind, similarity, sharedTerms, via } = reason;
  const line = (
    <>
      {TIES[kind]}
      {kind === "SIMILAR" && similarity != null && ` (${similarity.toFixed(2)})`}
      {sharedTerms.length > 0 && " through"}
      {[...new Set(sharedTerms)].map((term) => (
        <bdi key={term} className="term">
          {term}
        </bdi>
      ))}
    </>
  );
  return via ? (
    <details className="why">
      <summary>{line}</summary>
      <Post message={via} />
    </details>
  ) : (
    <p className="why">{line}</p>
  );
}
