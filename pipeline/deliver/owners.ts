// A destination lets whoever set it up read the workspace's alerts without signing in. So it has an owner, and works
// only while that owner may read the workspace.

import type { Graph } from "#graph/connection/graph.ts";
import { readPerson } from "#graph/people.ts";
import { readCallers } from "#graph/rights.ts";
import { setDestinationOwner } from "#graph/watchlists/destinations.ts";
import { Access } from "#pipeline/access.ts";
import type { Destination } from "#schema/destination.ts";
import type { Caller } from "#schema/workspace.ts";

/** What an admin token of the installation sets up has no owner, so that replacing the token stops nothing. */
export async function adoptDestination(graph: Graph, id: string, caller: Caller): Promise<void> {
  const isAdminToken = caller.role === "admin" && (await readPerson(graph, caller.id)) === undefined;
  await setDestinationOwner(graph, id, isAdminToken ? null : caller.id);
}

export async function isOwnerAllowed(
  graph: Graph,
  { ownerId, workspace }: Pick<Destination, "ownerId" | "workspace">,
): Promise<boolean> {
  if (ownerId === null) return true;
  const owner = (await readCallers(graph)).find(({ id }) => id === ownerId);
  return owner !== undefined && new Access(graph, owner).can(workspace, "viewer");
}
