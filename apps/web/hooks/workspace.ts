// The open workspace: its state, the reader's rights in it, and the marking of its alerts.

import useSWRImmutable from "swr/immutable";
import type { MarkAlertsReadMutationVariables, MeQuery, WorkspaceQuery } from "../generated/operations.ts";
import { MarkAlertsReadDocument, MeDocument, WorkspaceDocument } from "../generated/operations.ts";
import { RefusedError, refreshAll, request } from "../lib/request.ts";
import { showProblem } from "../lib/toasts.ts";
import { useWorkspaceName } from "./address.ts";
import type { Query } from "./queries.ts";
import { useQuery } from "./queries.ts";

/** The workspace as it is now, whatever moment the page shows. */
export function useWorkspace(): Query<WorkspaceQuery> {
  return useQuery(WorkspaceDocument, { workspace: useWorkspaceName() });
}

interface Rights {
  me: MeQuery["me"] | undefined;
  /** These two are about the open workspace. A viewer can change only their own marks of what they have read. */
  canChange: boolean;
  isAdmin: boolean;
}

/**
 * Tells who is signed in, and what they may do in the open workspace. Until that is known every control is offered, so
 * that no page waits. The API enforces the rights.
 */
export function useRole(): Rights {
  const me = useSWRImmutable("me", () => request(MeDocument, {})).data?.me;
  const { data, error } = useWorkspace();
  const role = error instanceof RefusedError ? "VIEWER" : (data?.workspace.role ?? "ADMIN");
  return { me, canChange: role !== "VIEWER", isAdmin: role === "ADMIN" };
}

/**
 * Marks alerts as read. A toast reports a failure, since the reader may have followed the alert to another page by
 * then.
 */
export function useMarkRead(): (range: Omit<MarkAlertsReadMutationVariables, "workspace">) => Promise<void> {
  const workspace = useWorkspaceName();
  return (range) => request(MarkAlertsReadDocument, { workspace, ...range }).then(refreshAll, showProblem);
}
