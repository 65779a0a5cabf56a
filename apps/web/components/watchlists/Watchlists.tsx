import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { type WatchlistFragment, WatchlistsDocument } from "../../generated/operations.ts";
import { useParameters } from "../../hooks/useParameters.ts";
import { useQuery } from "../../hooks/useQuery.ts";
import { useRole } from "../../hooks/useRole.ts";
import { useWorkspaceName } from "../../hooks/useWorkspaceName.ts";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { PageHeader } from "../ui/PageHeader.tsx";
import { Panel } from "../ui/Panel.tsx";
import { Alerts } from "./Alerts.tsx";
import { WatchlistDialog } from "./WatchlistDialog.tsx";
import { WatchlistRow } from "./WatchlistRow.tsx";

export function Watchlists(): ReactNode {
  const { canChange } = useRole();
  const query = useQuery(WatchlistsDocument, { workspace: useWorkspaceName() });
  const [parameters] = useParameters();
  const [isAdding, setAdding] = useState(false);
  const chosen = query.data?.watchlists.find(({ id }) => id === parameters.get("watchlist"));
  return (
    <>
      <PageHeader
        title="Watchlists"
        actions={
          canChange && (
            <button type="button" className="primary" onClick={() => setAdding(true)}>
              <Plus /> New watchlist
            </button>
          )
        }
      >
        One alert for each event that comes to match a keyword, a place or a size.
      </PageHeader>
      <Loaded query={query} what="watchlists">
        {({ watchlists }) =>
          watchlists.length === 0 ? (
            <div className="panel">
              <Empty
                title="Nothing is being watched"
                actions={
                  canChange && (
                    <button type="button" onClick={() => setAdding(true)}>
                      Add the first watchlist
                    </button>
                  )
                }
              >
                {canChange ? "Watch" : "Ask an analyst to watch"} for words such as “evacuation”, for a town
                or a country, or for any event that passes a size. Alerts appear here, and under the bell on
                every page.
              </Empty>
            </div>
          ) : (
            <div className="watch-layout">
              <Panel title="Watching" flush>
                <ul className="rows">
                  {watchlists.map((watchlist) => (
                    <WatchlistRow key={watchlist.id} watchlist={watchlist} isChosen={watchlist === chosen} />
                  ))}
                </ul>
              </Panel>
              {/* A change to the watchlists is the reader's own, so the list starts anew and holds nothing back. */}
              <Alerts key={JSON.stringify(watchlists.map(conditionsOf))} watchlist={chosen} />
            </div>
          )
        }
      </Loaded>
      {isAdding && <WatchlistDialog onClose={() => setAdding(false)} />}
    </>
  );
}

function conditionsOf({ id, keywords, place, minMessages }: WatchlistFragment): unknown {
  return [id, keywords, place, minMessages];
}
