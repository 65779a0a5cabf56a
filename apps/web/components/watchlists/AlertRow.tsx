import { Check } from "lucide-react";
import type { ReactNode } from "react";
import type { AlertFragment } from "../../generated/operations.ts";
import { useRole } from "../../hooks/useRole.ts";
import { formatCount } from "../../lib/format.ts";
import { titleOf } from "../../lib/titleOf.ts";
import { Post } from "../text/Post.tsx";
import { Status } from "../text/Status.tsx";
import { Text } from "../text/Text.tsx";
import { Time } from "../text/Time.tsx";
import { PageLink } from "../ui/PageLink.tsx";

export function AlertRow({ alert, onRead }: { alert: AlertFragment; onRead(): void }): ReactNode {
  const { canChange } = useRole();
  const { event, message, watchlist, raisedAt, isRead } = alert;
  return (
    <li className={`alert-row ${isRead ? "" : "unread"}`}>
      <div>
        <h3>
          {!isRead && <span className="unseen">Unread: </span>}
          {event ? (
            <PageLink className="event-link" path="/event/" parameters={{ id: event.id }} onClick={onRead}>
              <Text>{titleOf(event)}</Text>
            </PageLink>
          ) : (
            <span className="quiet">This event no longer exists</span>
          )}
        </h3>
        <p className="row quiet small">
          {event && <Status status={event.status} />}
          <span>
            {event && `${formatCount(event.messageCount, "message")} · `}
            Matched <Text className="cited">{watchlist.name}</Text> on <Time at={raisedAt} />
          </span>
        </p>
        {message && (
          <div className="quoted">
            <Post message={message} />
          </div>
        )}
      </div>
      {canChange && !isRead && (
        <button
          type="button"
          className="plain icon"
          aria-label="Mark read"
          title="Mark read"
          onClick={onRead}
        >
          <Check />
        </button>
      )}
    </li>
  );
}
