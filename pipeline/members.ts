// Lists and changes who may use a workspace.

import type { Graph } from "#graph/connection/graph.ts";
import { readWorkspace } from "#graph/queries/workspaces.ts";
import type { Grantee } from "#graph/rights.ts";
import { readCallers, setRight } from "#graph/rights.ts";
import { missingWorkspace } from "#graph/workspaces.ts";
import type { Rights } from "#schema/rights.ts";
import { findRole } from "#schema/rights.ts";
import type { Role } from "#schema/workspace.ts";

export type Member = Omit<Grantee, "role"> & Record<"role" | "grantedRole" | "installationRole", Role | null>;

/** Gives every person, and then every token, by name. An outsider's `role` is null. */
export async function listMembers(graph: Graph, rights: Rights): Promise<Member[]> {
  const members = (await readCallers(graph)).map((caller) => toMember(caller, rights));
  return members.sort((a, b) => Number(b.isPerson) - Number(a.isPerson) || a.name.localeCompare(b.name));
}

/** Grants a role, or with a null takes it away. */
export async function changeRight(
  graph: Graph,
  workspace: string,
  callerId: string,
  role: Role | null,
): Promise<Member> {
  const caller = await setRight(graph, workspace, callerId, role);
  const rights = await readWorkspace(graph, workspace);
  if (rights === undefined) throw missingWorkspace(workspace);
  return toMember(caller, rights);
}

function toMember(caller: Grantee, rights: Rights): Member {
  const { id, name, isPerson, role: installationRole } = caller;
  return {
    id,
    name,
    isPerson,
    role: findRole(caller, rights),
    grantedRole: rights.members[id] ?? null,
    installationRole,
  };
}
