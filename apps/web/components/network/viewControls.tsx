// The controls that both views of the Graph page have in their header.

import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { useParameters } from "../../hooks/address.ts";
import { useWorkspace } from "../../hooks/workspace.ts";
import { Segmented } from "../ui/controls.tsx";

/** A drawing holds still during detection. This button appears once the workspace has changed. */
export function UpdateButton({ onUpdate }: { onUpdate(): void }): ReactNode {
  const revision = useWorkspace().data?.workspace.revision;
  const [drawnRevision, setDrawnRevision] = useState(revision);
  if (drawnRevision === undefined && revision !== undefined) setDrawnRevision(revision);
  const update = (): void => {
    setDrawnRevision(revision);
    onUpdate();
  };
  return (
    revision !== drawnRevision && (
      <button type="button" onClick={update}>
        <RefreshCw /> Update with new data
      </button>
    )
  );
}

export function EventViews({ view }: { view: "accounts" | "neighbours" }): ReactNode {
  const [, change] = useParameters();
  return (
    <Segmented
      label="View"
      options={{ accounts: "Who spreads it", neighbours: "Hashtags, names and places" }}
      value={view}
      onChange={(chosen) =>
        change({ view: chosen === "accounts" ? null : chosen, open: null, more: null, at: null })
      }
    />
  );
}
