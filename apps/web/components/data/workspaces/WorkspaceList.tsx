import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { WorkspaceListDocument } from "../../../generated/operations.ts";
import { usePages } from "../../../hooks/usePages.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { request } from "../../../lib/request.ts";
import { Empty } from "../../ui/Empty.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { NewWorkspace } from "./NewWorkspace.tsx";
import { WorkspaceRow } from "./WorkspaceRow.tsx";

export function WorkspaceList(): ReactNode {
  const { canChange } = useRole();
  const [isAdding, setAdding] = useState(false);
  const pages = usePages(
    ["workspaces"],
    async (after) => (await request(WorkspaceListDocument, { after })).workspaces,
  );
  return (
    <Panel
      title="Workspaces"
      flush
      actions={
        canChange && (
          <button type="button" onClick={() => setAdding(true)}>
            <Plus /> New workspace
          </button>
        )
      }
    >
      <Paged
        pages={pages}
        noun="workspace"
        empty={
          <Empty title="Only the default one">
            {canChange ? "Make" : "An analyst can make"} one for each investigation, to keep its messages and
            events apart.
          </Empty>
        }
      >
        {(workspaces) => (
          <ol className="rows">
            {workspaces.map((workspace) => (
              <WorkspaceRow key={workspace.name} workspace={workspace} />
            ))}
          </ol>
        )}
      </Paged>
      {isAdding && <NewWorkspace onClose={() => setAdding(false)} />}
    </Panel>
  );
}
