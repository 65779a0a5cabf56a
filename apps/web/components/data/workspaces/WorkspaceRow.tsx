import { Ellipsis, Eraser, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import {
  DeleteWorkspaceDocument,
  EmptyWorkspaceDocument,
  type ListedWorkspaceFragment,
} from "../../../generated/operations.ts";
import { useClock } from "../../../hooks/useClock.ts";
import { useHref } from "../../../hooks/useHref.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { request } from "../../../lib/request.ts";
import { showToast } from "../../../lib/toasts.ts";
import { Confirm } from "../../ui/Confirm.tsx";
import { Menu } from "../../ui/Menu.tsx";
import { PageLink } from "../../ui/PageLink.tsx";

export function WorkspaceRow({ workspace }: { workspace: ListedWorkspaceFragment }): ReactNode {
  const { isAdmin } = useRole();
  const { name, isSample, firstMessageAt, lastMessageAt } = workspace;
  const [clock, router, href] = [useClock(), useRouter(), useHref()];
  const isCurrent = name === useWorkspaceName();
  const [asked, ask] = useState<"empty" | "delete" | null>(null);
  async function remove(): Promise<void> {
    await request(DeleteWorkspaceDocument, { name });
    showToast({ text: `Deleted the workspace ${name}.` });
    if (isCurrent) router.replace(href("/data/", { workspace: null }));
  }
  return (
    <li className="data-entry data-line">
      <div>
        <div className="row">
          <h3>
            <PageLink path="/data/" parameters={{ workspace: name }} aria-current={isCurrent}>
              <bdi>{name}</bdi>
            </PageLink>
          </h3>
          {isCurrent && <span className="badge accent">Open</span>}
          {isSample && <span className="badge">Sample</span>}
        </div>
        <p className="quiet">
          {firstMessageAt && lastMessageAt ? clock.period(firstMessageAt, lastMessageAt) : "No messages"}
        </p>
      </div>
      {isAdmin && (
        <Menu
          label={<Ellipsis />}
          name={`Manage ${name}`}
          className="plain icon"
          items={[
            { icon: Eraser, label: "Empty…", run: () => ask("empty") },
            // Every command takes the default one for granted.
            name !== "default" && { icon: Trash2, label: "Delete…", run: () => ask("delete") },
          ]}
        />
      )}
      {asked === "empty" && (
        <Confirm
          title={`Empty ${name}?`}
          verb="Empty workspace"
          onConfirm={() => request(EmptyWorkspaceDocument, { name })}
          onClose={() => ask(null)}
        >
          Its messages, events, corrections and imports are removed for good. Its live sources, watchlists,
          models and settings stay.
        </Confirm>
      )}
      {asked === "delete" && (
        <Confirm
          title={`Delete ${name}?`}
          verb="Delete workspace"
          onConfirm={remove}
          onClose={() => ask(null)}
        >
          It is removed for good, with its messages, events, corrections, live sources, watchlists and models.
        </Confirm>
      )}
    </li>
  );
}
