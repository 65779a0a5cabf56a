// A restore gives back no right that was taken away since the backup. When a workspace is deleted or a restore replaces
// it, its last rights are kept in a `FormerRights` node. If a backup brings that workspace back, each member keeps the
// lower of their two roles, and the workspace is private if it was so in either.

import type { Statements } from "#graph/connection/graph.ts";
import type { StoredRights } from "#graph/workspaces.ts";
import { parseRights, RIGHTS, writeWorkspaceProperties } from "#graph/workspaces.ts";
import type { Rights } from "#schema/rights.ts";
import { includesRole, OPERATOR } from "#schema/rights.ts";

/** The creation time tells a workspace from another of its name. */
const FORMER = "(former:FormerRights {id: workspace.name + '/' + coalesce(workspace.createdAt, 0)})";

/** Keeps the rights of one workspace, or of all. */
export async function archiveRights({ write }: Statements, name: string | null = null): Promise<void> {
  await write(
    `MATCH (workspace:Workspace ${name === null ? "" : "{name: $name}"}) MERGE ${FORMER}
     SET former += workspace {${RIGHTS}}, former.workspace = workspace.name, former.changedAt = timestamp()`,
    { name },
  );
}

export async function applyFormerRights(graph: Statements): Promise<void> {
  const rows = await graph.read<{ name: string; restored: StoredRights; formers: StoredRights[] }>(
    `MATCH (workspace:Workspace), (former:FormerRights {workspace: workspace.name})
     WITH * ORDER BY former.changedAt DESC
     RETURN workspace.name AS name, workspace {${RIGHTS}} AS restored,
       collect(former {.isPrivate, .createdAt, .members}) AS formers`,
  );
  for (const { name, restored, formers } of rows) {
    const rights = combine(parseRights(restored), formers.map(parseRights));
    if (rights)
      await writeWorkspaceProperties(graph, name, { ...rights, members: JSON.stringify(rights.members) });
  }
}

/** Once a restore has ended, the workspaces that are there hold their own latest rights again. */
export async function dropAppliedRights({ write }: Statements): Promise<void> {
  await write(`MATCH (workspace:Workspace) MATCH ${FORMER} DELETE former`);
}

/** The latest of `formers` comes first. It gives nothing where the backup's rights stay as they are. */
function combine(restored: Rights, formers: Rights[]): Rights | undefined {
  // The backup lacked this workspace, and the restore has made it again to remember its deletions.
  if (OPERATOR.id in restored.members) return formers[0];
  const former = formers.find(({ createdAt }) => createdAt === restored.createdAt);
  if (former === undefined) return undefined;
  const members = Object.entries(restored.members).flatMap(([id, role]) =>
    id in former.members ? [[id, includesRole(role, former.members[id]) ? former.members[id] : role]] : [],
  );
  return {
    ...restored,
    isPrivate: restored.isPrivate || former.isPrivate,
    members: Object.fromEntries(members),
  };
}
