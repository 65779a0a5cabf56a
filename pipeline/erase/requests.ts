// Asks for `erase` jobs: for an account, or for the messages that are older than a workspace's retention.

import type { Graph } from "#graph/connection/graph.ts";
import type { Settled } from "#graph/erasure/chatter.ts";
import { takeDueWorkspaces, writeRetentionDays } from "#graph/erasure/retention.ts";
import { submitJob } from "#graph/jobs/queue.ts";
import { listMessages } from "#graph/queries/messages.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import type { JobRequest } from "#schema/job.ts";
import type { Instant } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { DAY_MS, floorToSlot } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";

/** An account's key, or null for the messages that are past the retention. A job's input goes when it ends. */
export interface EraseInput {
  account: string | null;
  /** Further accounts, so that the events are detected anew only once for them all. */
  others?: string[];
  /** With no account, the job deletes the chatter among these messages instead. */
  settled?: Settled;
}

export async function erasureRequest(
  graph: Graph,
  workspace: string,
  author: string,
): Promise<JobRequest<EraseInput>> {
  const account = toAccountKey(author.trim());
  if (account === "" || account.length > 1000)
    throw new UserError("Give an account's name, as a message's author has it.");
  await lockWorkspace(graph, workspace);
  return { kind: "erase", workspace, title: "Erase an account", input: { account } };
}

/** For the accounts that a backup has brought back. */
export function reerasureRequest(workspace: string, [account, ...others]: string[]): JobRequest<EraseInput> {
  return {
    kind: "erase",
    workspace,
    title: "Erase accounts again after a restore",
    input: { account, others },
  };
}

export function expiryRequest(workspace: string): JobRequest<EraseInput> {
  return { kind: "erase", workspace, title: "Delete old messages", input: { account: null } };
}

const MOST_DAYS = 36_500;

/**
 * Age counts from a message's own time, so a whole archive can be too old already. That is refused unless
 * `deletesExisting` is set, and `consent` is the caller's name for that option, for the error message.
 */
export async function setRetention(
  graph: Graph,
  workspace: string,
  days: number | null,
  deletesExisting: boolean,
  consent: string,
): Promise<void> {
  if (days !== null && (days < 1 || days > MOST_DAYS))
    throw new UserError(`A retention is from 1 to ${MOST_DAYS} days.`);
  await lockWorkspace(graph, workspace);
  if (days !== null && !deletesExisting) {
    const old = await listMessages(
      graph,
      { workspace, runId: null, asOf: LATEST },
      { until: computeCutoff(days) },
    ).count();
    if (old > 0)
      throw new UserError(
        `That would delete ${old} messages at once, for good; add ${consent} if you mean it.`,
      );
  }
  await writeRetentionDays(graph, workspace, days);
}

/** Gives the time before which messages are too old. It is the start of an hour, so no event's stage is cut in two. */
export function computeCutoff(days: number): Instant {
  return floorToSlot(Date.now() - days * DAY_MS);
}

/** Queues a job for each workspace that has a retention, once an hour. */
export function requestExpiries(graph: Graph): Promise<void> {
  return graph.transaction(async (transaction) => {
    for (const workspace of await takeDueWorkspaces(transaction, SLOT_MS)) {
      await submitJob(transaction, expiryRequest(workspace));
    }
  });
}
