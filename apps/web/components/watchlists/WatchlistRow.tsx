import { Ellipsis, MapPin, Pencil, Trash2, TrendingUp } from "lucide-react";
import { type ReactNode, useState } from "react";
import { DeleteWatchlistDocument, type WatchlistsQuery } from "../../generated/operations.ts";
import { useParameters } from "../../hooks/useParameters.ts";
import { useRole } from "../../hooks/useRole.ts";
import { useWorkspaceName } from "../../hooks/useWorkspaceName.ts";
import { formatCount } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { Keywords } from "../text/Keywords.tsx";
import { Text } from "../text/Text.tsx";
import { Confirm } from "../ui/Confirm.tsx";
import { Menu } from "../ui/Menu.tsx";
import { WatchlistDialog } from "./WatchlistDialog.tsx";

interface WatchlistRowProps {
  watchlist: WatchlistsQuery["watchlists"][number];
  /** The alerts beside it are its own only. */
  isChosen: boolean;
}

export function WatchlistRow({ watchlist, isChosen }: WatchlistRowProps): ReactNode {
  const { canChange } = useRole();
  const { id, name, keywords, place, minMessages, alertCount, unreadCount } = watchlist;
  const workspace = useWorkspaceName();
  const [, change] = useParameters();
  const [dialog, setDialog] = useState<"edit" | "delete" | null>(null);
  return (
    <li className="watch-row">
      <div className="watch-row-head">
        <button
          type="button"
          className="watch-name"
          aria-pressed={isChosen}
          title="Show only its alerts"
          onClick={() => change({ watchlist: isChosen ? null : id })}
        >
          <Text>{name}</Text>
        </button>
        <span className={`badge push ${unreadCount > 0 ? "accent" : ""}`}>
          {unreadCount > 0 ? `${formatCount(unreadCount)} unread` : formatCount(alertCount, "alert")}
        </span>
        {canChange && (
          <Menu
            className="plain icon"
            name={`Change ${name}`}
            label={<Ellipsis />}
            items={[
              { icon: Pencil, label: "Edit", run: () => setDialog("edit") },
              { icon: Trash2, label: "Delete", run: () => setDialog("delete") },
            ]}
          />
        )}
      </div>
      {keywords.length > 0 && <Keywords words={keywords} />}
      {place && (
        <p className="watch-condition">
          <MapPin /> {place.fullName}
        </p>
      )}
      {minMessages && (
        <p className="watch-condition">
          <TrendingUp /> At least {formatCount(minMessages, "message")}
        </p>
      )}
      {dialog === "edit" && <WatchlistDialog watchlist={watchlist} onClose={() => setDialog(null)} />}
      {dialog === "delete" && (
        <Confirm
          title="Delete this watchlist?"
          verb="Delete"
          onConfirm={() => request(DeleteWatchlistDocument, { workspace, id })}
          onClose={() => setDialog(null)}
        >
          <Text className="cited">{name}</Text> and its {formatCount(alertCount, "alert")} will be gone for
          good. The events stay.
        </Confirm>
      )}
    </li>
  );
}
