import { type ReactNode, useState } from "react";
import {
  CancelImportDocument,
  ResumeImportDocument,
  UndoImportDocument,
  type WholeImportFragment,
} from "../../../generated/operations.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { formatCount } from "../../../lib/format.ts";
import { request } from "../../../lib/request.ts";
import { ActionButton } from "../../ui/ActionButton.tsx";
import { Confirm } from "../../ui/Confirm.tsx";
import { PageLink } from "../../ui/PageLink.tsx";
import { toParameters } from "../upload/readOptions.ts";
import { isWorking } from "./isWorking.ts";

/** What can be done with an import in its present state. */
export function ImportActions({ record }: { record: WholeImportFragment }): ReactNode {
  const { canChange } = useRole();
  const { id, status, job, report, uploads, options, isSample } = record;
  const variables = { workspace: useWorkspaceName(), id };
  const [isUndoing, setUndoing] = useState(false);
  const hasStopped = status === "INTERRUPTED" || status === "FAILED";
  // With other settings, what is stored already would stay as it was misread.
  const canReread = canChange && hasStopped && uploads.length > 0 && report.added === 0;
  return (
    <>
      {canChange && status !== "UNDONE" && !isWorking(record) && !isSample && (
        <button type="button" onClick={() => setUndoing(true)}>
          Undo import
        </button>
      )}
      {status === "RUNNING" && job && (
        <ActionButton
          disabled={job.isCancelling}
          act={() => request(CancelImportDocument, { jobId: job.id })}
        >
          Cancel import
        </ActionButton>
      )}
      {canReread && (
        <PageLink
          className="button"
          path="/data/"
          parameters={{ upload: uploads.map((each) => each.id), ...toParameters(options) }}
        >
          Change settings
        </PageLink>
      )}
      {hasStopped && (
        <ActionButton
          className={status === "INTERRUPTED" ? "primary" : undefined}
          act={() => request(ResumeImportDocument, variables)}
        >
          Resume
        </ActionButton>
      )}
      {(status === "FINISHED" || status === "FAILED") && report.added > 0 && (
        <PageLink className="button primary" path="/" parameters={{ import: id }}>
          See its events
        </PageLink>
      )}
      {isUndoing && (
        <Confirm
          title="Undo this import?"
          verb="Undo import"
          onConfirm={() => request(UndoImportDocument, variables)}
          onClose={() => setUndoing(false)}
        >
          This removes the {formatCount(report.added, "message")} that it added, except those that another
          import or a source also brought, and takes back its edits and deletions. The events are then
          detected anew. Your corrections stay.
        </Confirm>
      )}
    </>
  );
}
