import { RevisionDocument } from "../generated/operations.ts";
import { refreshAll } from "../lib/refreshAll.ts";
import { request } from "../lib/request.ts";
import { usePolling } from "./usePolling.ts";
import { useWorkspace } from "./useWorkspace.ts";

const POLL_MS = 3000;

/** Asks one cheap question every few seconds, and reads the page again only if the answer is new. */
export function useLiveUpdates(): void {
  const workspace = useWorkspace().data?.workspace;
  usePolling(async () => {
    if (!workspace) return;
    const answer = await request(RevisionDocument, { workspace: workspace.name }).catch(() => undefined);
    // After a failure too: the page's own queries then say what is wrong.
    if (answer?.workspace.revision !== workspace.revision) await refreshAll();
  }, POLL_MS);
}
