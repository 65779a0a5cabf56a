// The list of workspaces, in which they are created, emptied and deleted.

import { Ellipsis, Eraser, Plus, Trash2 } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useState } from "react";
import type { ListedWorkspaceFragment } from "../../generated/operations.ts";
import {
  CreateWorkspaceDocument,
  DeleteWorkspaceDocument,
  EmptyWorkspaceDocument,
  WorkspaceListDocument,
} from "../../generated/operations.ts";
import { useHref, useParameters, useWorkspaceName } from "../../hooks/address.ts";
import { usePages } from "../../hooks/paging.ts";
import { useClock } from "../../hooks/preferences.ts";
import { useRole } from "../../hooks/workspace.ts";
import { request } from "../../lib/request.ts";
import { showToast } from "../../lib/toasts.ts";
import { Field } from "../ui/controls.tsx";
import { Confirm, FormDialog } from "../ui/dialogs.tsx";
import { PageLink, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Menu } from "../ui/menus.tsx";
import { Empty } from "../ui/states.tsx";

export function WorkspaceList(): ReactNode {
  const role = useRole().me?.role;
  const canCreate = role === "ANALYST" || role === "ADMIN";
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
        canCreate && (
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
            {canCreate ? "Make" : "An analyst can make"} one for each investigation, to keep its messages and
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

function WorkspaceRow({ workspace }: { workspace: ListedWorkspaceFragment }): ReactNode {
  const { name, role, isPrivate, isSample, firstMessageAt, lastMessageAt } = workspace;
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
          {isCurrent && <span className="badge accent">Current</span>}
          {isPrivate && <span className="badge">Private</span>}
          {isSample && <span className="badge">Sample</span>}
        </div>
        <p className="quiet">
          {firstMessageAt && lastMessageAt ? clock.period(firstMessageAt, lastMessageAt) : "No messages"}
        </p>
      </div>
      {role === "ADMIN" && (
        <Menu
          label={<Ellipsis />}
          name={`Manage ${name}`}
          className="plain icon"
          items={[
            { icon: Eraser, label: "Empty…", run: () => ask("empty") },
            // The default workspace cannot be deleted, because every command assumes that it exists.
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
          models and settings stay. Each source starts again as if it had just been added, so a feed or a
          folder brings back what it still holds.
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

/** Makes a workspace, and switches to it. */
function NewWorkspace({ onClose }: { onClose(): void }): ReactNode {
  const [, change] = useParameters();
  async function create(form: FormData): Promise<void> {
    const name = String(form.get("name")).trim().replace(/\s+/g, "-");
    await request(CreateWorkspaceDocument, { name });
    change({ workspace: name });
  }
  return (
    <FormDialog title="New workspace" verb="Create" send={create} onClose={onClose}>
      <Field
        label="Name"
        hint="Letters and digits, such as floods-2025. It is private to you and the installation's admins, until you add members in Settings."
      >
        <input name="name" dir="auto" required autoComplete="off" />
      </Field>
    </FormDialog>
  );
}
