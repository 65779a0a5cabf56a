import type { Graph } from "#graph/connection/graph.ts";
import { lockWorkspace } from "#graph/runs/lockWorkspace.ts";
import { accountKeyOf } from "#schema/accountKeyOf.ts";
import type { JobRequest } from "#schema/job.ts";
import { UserError } from "#schema/userError.ts";

/** An account's key, or null for the messages that are past the retention. A job's input goes when it ends. */
export interface EraseInput {
  account: string | null;
}

export async function erasureRequest(
  graph: Graph,
  workspace: string,
  author: string,
): Promise<JobRequest<EraseInput>> {
  const account = accountKeyOf(author.trim());
  if (account === "" || account.length > 1000)
    throw new UserError("Give an account's name, as a message's author has it.");
  await lockWorkspace(graph, workspace);
  return { kind: "erase", workspace, title: "Erase an account", input: { account } };
}

export function expiryRequest(workspace: string): JobRequest<EraseInput> {
  return { kind: "erase", workspace, title: "Delete old messages", input: { account: null } };
}
