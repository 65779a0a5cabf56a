// Making and downloading a backup, and how one is restored.

import { Download } from "lucide-react";
import type { ReactNode } from "react";
import { CreateBackupDocument, LatestBackupDocument } from "../../generated/operations.ts";
import { useAction, useCachedRead } from "../../hooks/queries.ts";
import { download, request } from "../../lib/request.ts";
import { formatBytes } from "../data/wording.ts";
import { Panel } from "../ui/layout.tsx";
import { Problem } from "../ui/states.tsx";
import { Time } from "../ui/text.tsx";

export function Backups(): ReactNode {
  const { data, error } = useCachedRead(["backup"], () => request(LatestBackupDocument, {}), {
    refreshInterval: (latest) => (latest?.backup?.status === "RUNNING" ? 1000 : 0),
  });
  const create = useAction(() => request(CreateBackupDocument, {}));
  const save = useAction(download);
  const { status, startedAt, path, bytes, problem } = data?.backup ?? {};
  const isRunning = create.isPending || status === "RUNNING";
  return (
    <>
      <Panel
        title="Back up"
        actions={
          <button type="button" className="primary" disabled={isRunning} onClick={create.run}>
            Make a backup
          </button>
        }
      >
        <div className="stack">
          <p>
            One file holds every workspace, with the people and their rights.{" "}
            <strong>Keep it private,</strong> since it also holds the secrets of sources and destinations.
            While it is made, everybody can read, but changes wait.
          </p>
          {isRunning && (
            <p role="status" className="callout accent">
              The backup is being made. You can leave this page and come back.
            </p>
          )}
          {path && startedAt && !isRunning && (
            <div role="status" className="callout good row">
              <p>
                The backup of <Time at={startedAt} /> is ready ({formatBytes(bytes ?? 0)}). The server keeps
                it for an hour.
              </p>
              <button type="button" className="push" onClick={() => save.run(path)}>
                <Download /> Download
              </button>
            </div>
          )}
          <Problem>{create.problem ?? save.problem ?? problem ?? error?.message}</Problem>
        </div>
      </Panel>
      <Panel title="Restore">
        <div className="stack">
          <p>
            A restore replaces every workspace, so nothing may be running meanwhile, not even this page’s
            server. Stop Groundswell and its workers, run this on its machine, and start it again:
          </p>
          <pre className="callout">groundswell restore FILE --replace</pre>
          <p className="quiet">
            Everybody signs in again afterwards. Removed people, old passwords, revoked tokens and erased
            accounts do not come back.
          </p>
        </div>
      </Panel>
    </>
  );
}
