// A destination lets whoever set it up read the workspace's alerts without signing in, and has the server connect to an
// address of their choice. So it has an owner. It works only while that owner may read the workspace, and reaches a
// private address only while they are an admin of the installation.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import { findPersonBehind } from "#graph/credentials.ts";
import { readCallers } from "#graph/rights.ts";
import { setDestinationOwner } from "#graph/watchlists/destinations.ts";
import type { AddressRule } from "#ingest/network/addresses.ts";
import { addressRule, PUBLIC_ONLY } from "#ingest/network/addresses.ts";
import { Access } from "#pipeline/access.ts";
import type { Destination } from "#schema/destination.ts";
import { OPERATOR } from "#schema/rights.ts";
import type { Caller } from "#schema/workspace.ts";

export const OWNER_GONE =
  "Whoever set it up may no longer read this workspace. Check where it leads before you resume it.";

/** An admin token owns nothing, so that replacing it stops nothing. The person who made it, if any, is the owner. */
export async function adoptDestination(statements: Statements, id: string, caller: Caller): Promise<void> {
  const ownerId = caller.role === "admin" ? await findPersonBehind(statements, caller.id) : caller.id;
  await setDestinationOwner(statements, id, ownerId ?? null);
}

/** Gives nothing if the owner is gone, or may no longer read the workspace. */
export async function findOwner(
  graph: Graph,
  { ownerId, workspace }: Pick<Destination, "ownerId" | "workspace">,
): Promise<Caller | undefined> {
  if (ownerId === null) return OPERATOR;
  const owner = (await readCallers(graph)).find(({ id }) => id === ownerId);
  return owner && (await new Access(graph, owner).can(workspace, "viewer")) ? owner : undefined;
}

/** Gives the addresses that an owner's destinations may connect to. */
export function findReach({ role }: Caller, isAllowed: AddressRule = addressRule()): AddressRule {
  return role === "admin" ? isAllowed : PUBLIC_ONLY;
}
