// The page of one message: its event, the messages that it refers to, and where it came from.

import type { ReactNode } from "react";
import type { LocationSource, MessageQuery } from "../generated/operations.ts";
import { MessageMenu } from "./corrections/menus.tsx";
import { AccountLink } from "./ui/AccountLink.tsx";
import { EventLink, VerdictNotice } from "./ui/events.tsx";
import { PageHeader, Panel } from "./ui/layout.tsx";
import { MembershipReason, Post } from "./ui/messages.tsx";
import { Time } from "./ui/text.tsx";

const LOCATED_BY: Record<LocationSource, string> = {
  COORDINATES: "by its coordinates",
  PROFILE: "by its author's profile",
  TEXT: "by its text",
};

/** Everything that is known of one message. */
export function MessageReport({ message }: { message: NonNullable<MessageQuery["message"]> }): ReactNode {
  const { id, author, event, substory, reason, location, namedPlaces, file, line, editedAt } = message;
  const referred = {
    "Repost of": message.repostOf,
    "Reply to": message.replyTo,
    "Quote of": message.quoteOf,
  };
  const facts: Record<string, ReactNode> = {
    Id: id,
    Account: author && <AccountLink author={author} />,
    Platform: message.platform,
    Edited: editedAt && <Time at={editedAt} />,
    "Posted from": location && `${location.place.fullName}, ${LOCATED_BY[location.source]}`,
    Names: namedPlaces.map(({ place }) => place.fullName).join("; "),
    "Read from": file && `${file}${line ? `, line ${line}` : ""}`,
  };
  return (
    <div className="stack message-report">
      <PageHeader title="Message" />
      <div className="panel">
        <Post
          message={message}
          actions={<MessageMenu message={message} eventId={event?.id} storyId={substory?.id} />}
        />
      </div>
      {substory && (
        <Panel title="Its story">
          <div className="stack tight">
            <EventLink event={substory} />
            <VerdictNotice event={substory} />
          </div>
        </Panel>
      )}
      <Panel title="Its event">
        {event ? <EventLink event={event} /> : <p className="quiet">It is in no event.</p>}
        {reason && <MembershipReason reason={reason} />}
      </Panel>
      {Object.entries(referred).map(
        ([verb, other]) =>
          other &&
          other.id !== reason?.via?.id && (
            <Panel key={verb} title={verb}>
              <Post message={other} />
            </Panel>
          ),
      )}
      <Panel title="Provenance">
        <dl className="message-facts">
          {Object.entries(facts).map(
            ([name, value]) =>
              value && (
                <div key={name}>
                  <dt className="quiet">{name}</dt>
                  <dd>{value}</dd>
                </div>
              ),
          )}
        </dl>
      </Panel>
    </div>
  );
}
