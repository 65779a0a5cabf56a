// The list of alerts, in which they are marked as read.

import { Check, CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { AlertFragment, WatchlistFragment } from "../../generated/operations.ts";
import { AlertsDocument, AllFindingsDocument } from "../../generated/operations.ts";
import { useParameters, useWorkspaceName } from "../../hooks/address.ts";
import { useSteadyPages } from "../../hooks/paging.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useMarkRead } from "../../hooks/workspace.ts";
import { formatCount } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { IconButton, Segmented } from "../ui/controls.tsx";
import { EventLink, Status } from "../ui/events.tsx";
import { Panel } from "../ui/layout.tsx";
import { CatchUp, Paged } from "../ui/lists.tsx";
import { Post } from "../ui/messages.tsx";
import { Empty, Problem } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { FindingLink, getLead, Headline, MoreFindings } from "./findings.tsx";

/** Lists the alerts of one watchlist or of all, latest first. */
export function Alerts({ watchlist }: { watchlist: WatchlistFragment | undefined }): ReactNode {
  const [parameters, change] = useParameters();
  const unread = parameters.get("show") === "unread";
  const variables = { workspace: useWorkspaceName(), watchlist: watchlist?.id, unread };
  const pages = useSteadyPages(
    ["alerts", variables],
    async (after) => (await request(AlertsDocument, { ...variables, after })).alerts,
  );
  const markRead = useMarkRead();
  const latest = pages.nodes?.[0];
  // What the reader does shows at once. Only what detection brings waits to be asked for.
  const mark = (from: number, through: number): Promise<void> =>
    markRead({ from, through, watchlist: watchlist?.id }).then(pages.catchUp);
  return (
    <Panel
      title="Alerts"
      hint={watchlist && <Text>{watchlist.name}</Text>}
      isBusy={pages.isLoading}
      flush
      actions={
        <>
          <Segmented
            label="Show"
            options={{ all: "All", unread: "Unread" }}
            value={unread ? "unread" : "all"}
            onChange={(show) => change({ show: show === "all" ? null : show })}
          />
          <button type="button" disabled={!latest} onClick={() => latest && mark(1, latest.number)}>
            <CheckCheck /> Mark all read
          </button>
        </>
      }
    >
      <CatchUp pages={pages} noun="alert" />
      <Paged
        pages={pages}
        noun="alert"
        empty={
          <Empty title={unread ? "Nothing unread" : "Nothing has matched yet"}>
            Alerts appear here as soon as detection finds a match.
          </Empty>
        }
      >
        {(alerts) => (
          <ol className="rows">
            {alerts.map((alert) => (
              <AlertRow key={alert.id} alert={alert} onRead={() => mark(alert.number, alert.number)} />
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

interface AlertRowProps {
  alert: AlertFragment;
  onRead(): void;
}

function AlertRow({ alert, onRead }: AlertRowProps): ReactNode {
  const { event, message, watchlist, raisedAt, isRead, findingCount } = alert;
  const lead = getLead(alert);
  const isUrgent = lead.trigger === "URGENT";
  return (
    <li className={`alert-row ${isRead ? "" : "unread"}`}>
      <div>
        <h3>
          {!isRead && <span className="unseen">Unread: </span>}
          <Headline finding={lead} /> <FindingLink finding={lead} onClick={onRead} />
        </h3>
        <p className="row quiet small">
          {event && !isUrgent && <Status status={event.status} />}
          <span>
            {lead.where.map(({ name }) => `${name} · `)}
            {event && (lead.story || isUrgent) && (
              <>
                In <EventLink event={event} /> ·{" "}
              </>
            )}
            {event && `${formatCount(event.messageCount, "message")} · `}
            Matched <Text className="cited">{watchlist.name}</Text> on <Time at={raisedAt} />
          </span>
        </p>
        {message && (
          <div className="quoted">
            <Post message={message} />
          </div>
        )}
        {findingCount > 1 && <OtherFindings alert={alert} onRead={onRead} />}
      </div>
      {!isRead && (
        <IconButton className="plain icon" label="Mark read" onClick={onRead}>
          <Check />
        </IconButton>
      )}
    </li>
  );
}

/** Lists the next few findings of an alert, and on request the rest. */
function OtherFindings({ alert, onRead }: AlertRowProps): ReactNode {
  const workspace = useWorkspaceName();
  const [isOpen, setOpen] = useState(false);
  const { data, error } = useQuery(AllFindingsDocument, isOpen ? { workspace, number: alert.number } : null);
  const all = data?.alerts.nodes[0];
  const { findings } = all ?? alert;
  const moreCount = alert.findingCount - findings.length;
  return (
    <>
      <ul className="findings" aria-label="Also in this alert">
        {findings.slice(1).map((finding, index) => (
          // biome-ignore lint/suspicious/noArrayIndexKey: a finding has no id, and an alert's never change their order
          <li key={index}>
            <Headline finding={finding} /> <FindingLink finding={finding} onClick={onRead} />{" "}
            <span className="quiet small">
              <Time at={finding.at} short />
            </span>
          </li>
        ))}
        {all && <MoreFindings count={moreCount} />}
        {!all && moreCount > 0 && (
          <li>
            <button type="button" className="link" onClick={() => setOpen(true)}>
              Show {formatCount(moreCount)} more
            </button>
          </li>
        )}
      </ul>
      <Problem>{error?.message}</Problem>
    </>
  );
}
