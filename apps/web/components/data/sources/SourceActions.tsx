import { Pause, Play, RotateCw, Trash2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  type LiveSourceFragment,
  PauseSourceDocument,
  RemoveSourceDocument,
  ResumeSourceDocument,
} from "../../../generated/operations.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { request } from "../../../lib/request.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Confirm } from "../../ui/Confirm.tsx";

export function SourceActions({
  source: { name, health, hasToken },
}: {
  source: LiveSourceFragment;
}): ReactNode {
  const { isAdmin } = useRole();
  const variables = { workspace: useWorkspaceName(), name };
  const [isRemoving, setRemoving] = useState(false);
  const pause = (): Promise<unknown> => request(PauseSourceDocument, variables);
  const resume = (): Promise<unknown> => request(ResumeSourceDocument, variables);
  const isPaused = health === "PAUSED";
  return (
    <div className="row">
      {(health === "FAILING" || health === "RETRYING") && (
        <ActionButton act={resume}>
          <RotateCw /> Try now
        </ActionButton>
      )}
      <ActionButton act={isPaused ? resume : pause}>
        {isPaused ? <Play /> : <Pause />} {isPaused ? "Resume" : "Pause"}
      </ActionButton>
      {isAdmin && (
        <button
          type="button"
          className="plain icon"
          aria-label={`Remove ${name}`}
          title="Remove"
          onClick={() => setRemoving(true)}
        >
          <Trash2 />
        </button>
      )}
      {isRemoving && (
        <Confirm
          title={`Remove ${name}?`}
          verb="Remove source"
          onConfirm={() => request(RemoveSourceDocument, variables)}
          onClose={() => setRemoving(false)}
        >
          Its messages stay. Its place in the stream{hasToken && ", its token"} and its record of gaps are
          forgotten. To stop for a while, pause it instead.
        </Confirm>
      )}
    </div>
  );
}
