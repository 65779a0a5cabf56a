// What the `rights` commands do.

import { recordAction } from "#graph/auditLog.ts";
import type { Graph } from "#graph/connection/graph.ts";
import { readCallers, setPrivacy } from "#graph/rights.ts";
import { Access } from "#pipeline/access.ts";
import { changeRight, listMembers } from "#pipeline/members.ts";
import { OPERATOR } from "#schema/rights.ts";
import { UserError } from "#schema/userError.ts";
import type { Role } from "#schema/workspace.ts";
import type { WorkspaceOptions } from "../options.ts";
import { withGraph } from "../store.ts";
import { printable, tell } from "../terminal.ts";

export function printRights({ workspace, json }: WorkspaceOptions & { json?: boolean }): Promise<void> {
  return withGraph(async (graph) => {
    const rights = await new Access(graph, OPERATOR).open(workspace);
    tell(describePrivacy(workspace, rights.isPrivate));
    for (const member of await listMembers(graph, rights)) {
      const { id, name, role, grantedRole } = member;
      if (role === null) continue;
      const reason = role === grantedRole ? "granted" : "installation";
      const columns = [id.padEnd(12), role.padEnd(7), reason.padEnd(12), name];
      console.log(json ? JSON.stringify(member) : printable(columns.join("  ")));
    }
  });
}

/** A null takes the granted role away. */
export function grant(who: string, role: Role | null, { workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph) => {
    const member = await changeRight(graph, workspace, await findCallerId(graph, who), role);
    const change = role ? { action: "grantRight", details: { role } } : { action: "revokeRight" };
    await recordAction(graph, OPERATOR, { ...change, workspace, subjectId: member.id });
    const reason = member.role === role ? "" : ", by their role in the installation";
    tell(`${member.name} has ${member.role ? `the ${member.role}` : "no"} role in "${workspace}"${reason}.`);
  });
}

export function changePrivacy(isPrivate: boolean, { workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph) => {
    await setPrivacy(graph, workspace, isPrivate);
    await recordAction(graph, OPERATOR, { action: "setPrivacy", workspace, details: { isPrivate } });
    tell(describePrivacy(workspace, isPrivate));
  });
}

async function findCallerId(graph: Graph, who: string): Promise<string> {
  const callers = await readCallers(graph);
  if (callers.some(({ id }) => id === who)) return who;
  const ids = callers.filter(({ name }) => name.toLowerCase() === who.toLowerCase()).map(({ id }) => id);
  if (ids.length === 1) return ids[0];
  // The error does not quote what was given, which may be a token's secret.
  if (ids.length === 0) throw new UserError("There is no person or token with that name or id.");
  throw new UserError(`Several have that name; give one of their ids: ${ids.join(", ")}.`);
}

function describePrivacy(workspace: string, isPrivate: boolean): string {
  return isPrivate
    ? `"${workspace}" is private to its members and the installation's admins.`
    : `"${workspace}" is open to its members and to everyone with a role in the installation.`;
}
