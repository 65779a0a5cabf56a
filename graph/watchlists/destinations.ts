// A watchlist's destinations: first what admins do with them, and then what the one process that holds a
// destination's lease reads and records.

import { onlyIf } from "#graph/connection/cypher.ts";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { hashSecret } from "#graph/credentials.ts";
import type { Lease } from "#graph/leases.ts";
import { isFree, lockNode, revoke, takeLease, writeLeased } from "#graph/leases.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readById } from "#graph/queries/scope.ts";
import type { DeliveryProgress, Destination, Schedule } from "#schema/destination.ts";
import { WATCHLISTS } from "./watchlists.ts";

/** Binds each `destination`, with its `watchlist` and that one's `log`. */
const DESTINATIONS = "MATCH (destination:Destination)<-[:POSTS_TO]-(watchlist)-[:LOGS_TO]->(log)";

const DESTINATION = `destination {
  .id, .channel, .settings, .secret, .isMain, .pace, .digestTime, .timeZone, .deliveredThrough, .dueAt, .failures,
  .isPseudonymous, .refusals, .problem, .isStopped, .refusedCount, .lastRefusal, .lastSentAt, .ownerId,
  workspace: log.workspace, watchlistId: watchlist.id
}`;

/** The alerts that `destination` has yet to take. */
const WAITING = `MATCH (alert:Alert {workspace: log.workspace})-[:RAISED_BY]->(watchlist)
  WHERE alert.number > destination.deliveredThrough AND alert.isVoid IS NULL`;

const NO_FAILURE: Partial<DeliveryProgress> = { failures: 0, refusals: 0, problem: null, isStopped: false };

type Setup = Schedule & Pick<Destination, "channel" | "settings" | "dueAt">;

interface NewDestination
  extends Setup,
    Pick<Destination, "id" | "workspace" | "watchlistId" | "secret" | "isMain"> {
  /** The key in a feed's address, of which only the hash is stored. */
  key: string | null;
}

/** Adds a destination, which gets the alerts that are raised from now on. The log must be locked. */
export async function createDestination(
  { write }: Statements,
  { workspace, watchlistId, id, settings, key, ...rest }: NewDestination,
): Promise<void> {
  await write(
    `${WATCHLISTS} WHERE watchlist.id = $watchlistId MATCH (watchlist)-[:LOGS_TO]->(log)
     CREATE (watchlist)-[:POSTS_TO]->(destination:Destination {id: $id})
     SET destination += $properties, destination.deliveredThrough = log.length, destination.createdAt = timestamp()`,
    {
      workspace,
      watchlistId,
      id,
      properties: {
        ...rest,
        ...NO_FAILURE,
        refusedCount: 0,
        settings: JSON.stringify(settings),
        keyHash: key && hashSecret(key),
      },
    },
  );
}

/**
 * Changes a destination and forgets its failures. That ends its sender's lease, so an answer to the old settings is
 * not held against the new ones. With `skipsWaiting`, the alerts that wait for it are never sent.
 */
export async function reviseDestination(
  { write }: Statements,
  id: string,
  { settings, ...rest }: Partial<Setup & Pick<Destination, "secret">>,
  { skipsWaiting = false }: { skipsWaiting?: boolean } = {},
): Promise<void> {
  await write(
    `${lockNode("destination")} ${DESTINATIONS}
     SET destination += $changes, ${revoke("destination")},
       destination.deliveredThrough = CASE WHEN $skipsWaiting THEN log.length ELSE destination.deliveredThrough END`,
    {
      id,
      skipsWaiting,
      changes: {
        ...rest,
        ...NO_FAILURE,
        refusedCount: 0,
        lastRefusal: null,
        ...(settings && { settings: JSON.stringify(settings) }),
      },
    },
  );
}

export async function setDestinationOwner(
  { write }: Statements,
  id: string,
  ownerId: string | null,
): Promise<void> {
  await write("MATCH (destination:Destination {id: $id}) SET destination.ownerId = $ownerId", {
    id,
    ownerId,
  });
}

/** Removing a feed revokes its key, which a restored backup then cannot bring back. */
export async function deleteDestination({ write }: Statements, id: string): Promise<void> {
  await write(
    `MATCH (destination:Destination {id: $id})
     ${onlyIf("destination.keyHash IS NOT NULL", "MERGE (:Revocation {id: $id})")}
     DETACH DELETE destination`,
    { id },
  );
}

/** A workspace's destinations, oldest first, with their secrets. */
export function readDestinations(statements: Statements, workspace: string): Promise<Destination[]> {
  return findDestinations(statements, "log.workspace = $workspace", { workspace });
}

/** The same, for each of these watchlists. */
export async function readDestinationsByWatchlist(
  graph: Graph,
  { workspace }: Scope,
  ids: readonly string[],
): Promise<Map<string, Destination[]>> {
  const all = await readDestinations(graph, workspace);
  return new Map(ids.map((id) => [id, all.filter(({ watchlistId }) => watchlistId === id)]));
}

/** The feed that a key opens. The look-up is by hash, so its timing tells nothing about a stored key. */
export async function readFeed(statements: Statements, key: string): Promise<Destination | undefined> {
  return (await findDestinations(statements, "destination.keyHash = $hash", { hash: hashSecret(key) }))[0];
}

export function countWaitingAlerts(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, number>> {
  return readById(
    graph,
    `${DESTINATIONS} WHERE destination.id IN $ids RETURN destination.id AS id, COUNT { ${WAITING} } AS value`,
    { ...scope, ids },
  );
}

async function findDestinations(
  { read }: Statements,
  condition: string,
  parameters: Record<string, string>,
): Promise<Destination[]> {
  const rows = await read<{ row: Destination & { settings: string } }>(
    `${DESTINATIONS} WHERE ${condition} RETURN ${DESTINATION} AS row ORDER BY destination.createdAt, destination.id`,
    parameters,
  );
  return rows.map(({ row }) => ({ ...row, settings: JSON.parse(row.settings) }));
}

const IS_DUE = "NOT destination.isStopped AND destination.keyHash IS NULL AND destination.dueAt <= $now";

/**
 * Gives the ids of the destinations that have something to do and no sender, in one workspace or in all. A digest is
 * due even with no alerts, so that its time can be moved on.
 */
export async function readDueDestinationIds({ read }: Statements, workspace?: string): Promise<string[]> {
  const rows = await read<{ id: string }>(
    `${DESTINATIONS}
     WHERE log.workspace = coalesce($workspace, log.workspace) AND ${IS_DUE} AND ${isFree("destination")}
     WITH * WHERE destination.pace <> 'instant' OR (log.length > destination.deliveredThrough AND EXISTS { ${WAITING} })
     RETURN destination.id AS id`,
    { workspace: workspace ?? null, now: Date.now() },
  );
  return rows.map(({ id }) => id);
}

/** Takes a destination for this process, unless another has it or has just dealt with it. */
export function takeDestination(statements: Statements, id: string): Promise<Lease | undefined> {
  return takeLease(statements, "destination", id, IS_DUE, { now: Date.now() });
}

export async function readHeldDestination(
  statements: Statements,
  { id, holder }: Lease,
): Promise<Destination | undefined> {
  const condition = "destination.id = $id AND destination.holder = $holder";
  return (await findDestinations(statements, condition, { id, holder }))[0];
}

/** Throws `LeaseLost` if the destination has been changed, removed or taken over. */
export async function recordDelivery(
  statements: Statements,
  lease: Lease,
  progress: Partial<DeliveryProgress>,
): Promise<void> {
  await writeLeased(statements, lease, "SET destination += $progress RETURN 1", { progress });
}
