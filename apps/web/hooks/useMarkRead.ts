import { MarkAlertsReadDocument, type MarkAlertsReadMutationVariables } from "../generated/operations.ts";
import { refreshAll } from "../lib/refreshAll.ts";
import { request } from "../lib/request.ts";
import { showProblem } from "../lib/toasts.ts";
import { useRole } from "./useRole.ts";
import { useWorkspaceName } from "./useWorkspaceName.ts";

/** A failure is told by a toast, since the reader may have followed the alert to another page by then. */
export function useMarkRead(): (range: Omit<MarkAlertsReadMutationVariables, "workspace">) => Promise<void> {
  const workspace = useWorkspaceName();
  const { canChange } = useRole();
  return async (range) => {
    // Following an alert marks it too, and a viewer may follow one.
    if (canChange)
      await request(MarkAlertsReadDocument, { workspace, ...range }).then(refreshAll, showProblem);
  };
}
