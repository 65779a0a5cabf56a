import { CheckCheck } from "lucide-react";
import type { ReactNode } from "react";
import { AlertsDocument, type WatchlistFragment } from "../../generated/operations.ts";
import { useMarkRead } from "../../hooks/useMarkRead.ts";
import { useParameters } from "../../hooks/useParameters.ts";
import { useRole } from "../../hooks/useRole.ts";
import { useSteadyPages } from "../../hooks/useSteadyPages.ts";
import { useWorkspaceName } from "../../hooks/useWorkspaceName.ts";
import { request } from "../../lib/request.ts";
import { Text } from "../text/Text.tsx";
import { CatchUp } from "../ui/CatchUp.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Paged } from "../ui/Paged.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Segmented } from "../ui/Segmented.tsx";
import { AlertRow } from "./AlertRow.tsx";

/** The log, latest first: of one watchlist, or of all. */
export function Alerts({ watchlist }: { watchlist: WatchlistFragment | undefined }): ReactNode {
  const { canChange } = useRole();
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
          {canChange && (
            <button type="button" disabled={!latest} onClick={() => latest && mark(1, latest.number)}>
              <CheckCheck /> Mark all read
            </button>
          )}
        </>
      }
    >
      <CatchUp pages={pages} noun="alert" />
      <Paged
        pages={pages}
        noun="alert"
        empty={
          <Empty title={unread ? "Nothing unread" : "No event has matched yet"}>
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
