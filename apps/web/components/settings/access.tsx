// What the forms and lists of people and of tokens share: choosing what somebody may do, and showing it.

import type { ReactNode } from "react";
import { useState } from "react";
import type { ListedTokenFragment, Role } from "../../generated/operations.ts";
import { GrantFirstRightDocument, WorkspaceNamesDocument } from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { usePages } from "../../hooks/paging.ts";
import { formatEnum } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { showProblem } from "../../lib/toasts.ts";
import { Field } from "../ui/controls.tsx";

const INSTALLATION_ROLES: [Role | "", string][] = [
  ["", "None: only the workspaces that are given"],
  ["VIEWER", "Viewer of every workspace that is not private"],
  ["ANALYST", "Analyst of those, who can also make new ones"],
  ["ADMIN", "Admin of everything, with people and backups"],
];

const WORKSPACE_ROLES: [Role, string][] = [
  ["VIEWER", "Viewer: reads and exports"],
  ["ANALYST", "Analyst: also imports, corrects"],
  ["ADMIN", "Admin: also shares, deletes"],
];

export function InstallationRoleField({ role }: { role?: Role | null }): ReactNode {
  return (
    <Field label="Role in the whole installation">
      <select name="role" defaultValue={role ?? ""}>
        {toOptions(INSTALLATION_ROLES)}
      </select>
    </Field>
  );
}

export function readInstallationRole(form: FormData): Role | null {
  return (form.get("role") as Role | "") || null;
}

/** A newcomer's first workspace, which is the open one unless another is chosen, and their role in the installation. */
export function AccessFields(): ReactNode {
  const open = useWorkspaceName();
  const [chosen, choose] = useState(open);
  const { nodes = [] } = usePages(
    ["workspace names"],
    async (after) => (await request(WorkspaceNamesDocument, { after })).workspaces,
  );
  const names = [...new Set([open, ...nodes.map(({ name }) => name)])];
  return (
    <>
      <div className="field-pair">
        <Field label="Workspace">
          <select name="workspace" value={chosen} onChange={({ target }) => choose(target.value)}>
            {toOptions([...names.map((name): [string, string] => [name, name]), ["", "None for now"]])}
          </select>
        </Field>
        <Field label="Role in it">
          <select name="workspaceRole" disabled={!chosen}>
            {toOptions(WORKSPACE_ROLES)}
          </select>
        </Field>
      </div>
      <InstallationRoleField />
    </>
  );
}

/** Grants what `AccessFields` chose. A failure is only reported, since the newcomer's secret must still be shown. */
export async function grantChosen(form: FormData, caller: string): Promise<void> {
  const [workspace, role] = [String(form.get("workspace")), form.get("workspaceRole") as Role];
  if (workspace) await request(GrantFirstRightDocument, { workspace, caller, role }).catch(showProblem);
}

export function describeAccess({
  role,
  memberships,
}: Pick<ListedTokenFragment, "role" | "memberships">): string {
  if (role === "ADMIN") return "Admin of everything";
  const parts = memberships.map((each) => `${formatEnum(each.role)} of ${each.workspace}`);
  if (role) parts.push(`${formatEnum(role)} of every workspace that is not private`);
  return parts.join(" · ") || "No workspace yet";
}

function toOptions(choices: [value: string, label: string][]): ReactNode {
  return choices.map(([value, label]) => (
    <option key={value} value={value}>
      {label}
    </option>
  ));
}
