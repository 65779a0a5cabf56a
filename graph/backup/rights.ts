// A restore gives back no right that was taken away since the backup. Where the replaced store had the same workspace,
// each member keeps the lower of their two roles, and the workspace is private if it was so in either.

import type { Statements } from "#graph/connection/graph.ts";
import type { StoredRights } from "#graph/workspaces.ts";
import { parseRights, RIGHTS, writeWorkspaceProperties } from "#graph/workspaces.ts";
import type { Rights } from "#schema/rights.ts";
import { includesRole, OPERATOR } from "#schema/rights.ts";

export async function carryRights({ write }: Statements): Promise<void> {
  await write(
    `MATCH (workspace:Workspace) CREATE (carried:Carried {workspace: workspace.name})
     SET carried += workspace {${RIGHTS}}`,
  );
}

export async function applyCarriedRights(graph: Statements): Promise<void> {
  const rows = await graph.read<{ name: string; restored: StoredRights; replaced: StoredRights }>(
    `MATCH (carried:Carried) WHERE carried.isPrivate IS NOT NULL MATCH (workspace:Workspace {name: carried.workspace})
     RETURN workspace.name AS name, workspace {${RIGHTS}} AS restored, carried {.isPrivate, .createdAt, .members} AS replaced`,
  );
  for (const { name, restored, replaced } of rows) {
    const rights = combine(parseRights(restored), parseRights(replaced));
    if (rights)
      await writeWorkspaceProperties(graph, name, { ...rights, members: JSON.stringify(rights.members) });
  }
}

/** Gives nothing where the backup's rights stay as they are. */
function combine(restored: Rights, replaced: Rights): Rights | undefined {
  // The backup lacked this workspace, and the restore has made it again to remember its deletions.
  if (OPERATOR.id in restored.members) return replaced;
  if (restored.createdAt !== replaced.createdAt) return undefined;
  const members = Object.entries(restored.members).flatMap(([id, role]) =>
    id in replaced.members
      ? [[id, includesRole(role, replaced.members[id]) ? replaced.members[id] : role]]
      : [],
  );
  return {
    ...restored,
    isPrivate: restored.isPrivate || replaced.isPrivate,
    members: Object.fromEntries(members),
  };
}
