// Who may use each workspace. The rights are properties of the Workspace node, so they are read with it at no further
// cost, and are deleted with it.

import type { Rights } from "#schema/rights.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller, Role } from "#schema/workspace.ts";
import type { Graph } from "./connection/graph.ts";
import { readGrants } from "./credentials.ts";
import { readPeople } from "./people.ts";
import {
  lockWorkspace,
  noteRevision,
  readWorkspaceProperty,
  writeWorkspaceProperties,
} from "./workspaces.ts";

export type Grantee = Caller & { isPerson: boolean };

/** Gives everyone to whom a right can be granted. */
export async function readCallers(graph: Graph): Promise<Grantee[]> {
  const [people, tokens] = await Promise.all([readPeople(graph), readGrants(graph)]);
  return [...people, ...tokens.filter(({ personId }) => !personId)].map(({ id, name, role }, index) => ({
    id,
    name,
    role,
    isPerson: index < people.length,
  }));
}

/** Gives a caller a role in a workspace, in place of any that they had. A null takes it away. */
export async function setRight(
  graph: Graph,
  workspace: string,
  callerId: string,
  role: Role | null,
): Promise<Grantee> {
  const caller = (await readCallers(graph)).find(({ id }) => id === callerId);
  // The error does not quote the id, since the user may have given a token's secret instead.
  if (caller === undefined) throw new UserError("There is no person or token with that id.");
  await graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const stored = await readWorkspaceProperty<string>(transaction, workspace, "members");
    const members: Partial<Rights["members"]> = {
      ...JSON.parse(stored ?? "{}"),
      [callerId]: role ?? undefined,
    };
    await writeWorkspaceProperties(transaction, workspace, { members: JSON.stringify(members) });
    await noteRevision(transaction, workspace);
  });
  return caller;
}

export function setPrivacy(graph: Graph, workspace: string, isPrivate: boolean): Promise<void> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    await writeWorkspaceProperties(transaction, workspace, { isPrivate });
    await noteRevision(transaction, workspace);
  });
}
