import type { ReactNode } from "react";
import {
  ImportDocument,
  type ImportStatus,
  type WholeImportFragment,
} from "../../../generated/operations.ts";
import { usePolling } from "../../../hooks/usePolling.ts";
import { useQuery } from "../../../hooks/useQuery.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { formatCount, formatDuration } from "../../../lib/format.ts";
import { Time } from "../../text/Time.tsx";
import { Loaded } from "../../ui/Loaded.tsx";
import { NotFound } from "../../ui/NotFound.tsx";
import { PageHeader } from "../../ui/PageHeader.tsx";
import { Problem } from "../../ui/Problem.tsx";
import { BackToData } from "../BackToData.tsx";
import { asSentence, filesName } from "../wording.ts";
import { FilesRead } from "./FilesRead.tsx";
import { ImportActions } from "./ImportActions.tsx";
import { isWorking } from "./isWorking.ts";
import { ProblemList } from "./ProblemList.tsx";
import { RecordCounts } from "./RecordCounts.tsx";
import { StatusBadge } from "./StatusBadge.tsx";

/** What a state means, once no job is at work. */
const REMARKS: Partial<Record<ImportStatus, string>> = {
  INTERRUPTED: "It stopped before the end. What it has read is kept, and Resume goes on from there.",
  FAILED: "What came before that is kept. To read it in another way, undo the import and add the file again.",
  UNDOING: "The undo stopped before the end. Undo the import again to finish it.",
  UNDONE: "This import was taken back. The report shows what it had done.",
};

/** One import's progress and report. */
export function ImportPage({ id }: { id: string }): ReactNode {
  const query = useQuery(ImportDocument, { workspace: useWorkspaceName(), id });
  usePolling(query.retry, query.data?.import && isWorking(query.data.import) ? 500 : null);
  return (
    <>
      <BackToData />
      <Loaded query={query} what="the import">
        {({ import: record }) => (record ? <Report record={record} /> : <NotFound what="import" />)}
      </Loaded>
    </>
  );
}

function Report({ record }: { record: WholeImportFragment }): ReactNode {
  const { inputs, status, startedAt, finishedAt, failure, report } = record;
  const { canChange } = useRole();
  const remark = !isWorking(record) && (status !== "FAILED" || report.added > 0) && REMARKS[status];
  const namesFiles = report.files.length > 1;
  const listed = (shown: unknown[], count: number): string =>
    `${shown.length < count ? `The first ${shown.length} of ` : ""}${formatCount(count, "record")}`;
  return (
    <>
      <PageHeader title={filesName(inputs)} actions={<ImportActions record={record} />}>
        <span role="status" className="data-status">
          <StatusBadge record={record} />
        </span>{" "}
        Started <Time at={startedAt} />
        {finishedAt &&
          `, and took ${formatDuration((Date.parse(finishedAt) - Date.parse(startedAt)) / 1000)}`}
      </PageHeader>
      <Problem>{failure && asSentence(failure)}</Problem>
      {remark && (
        <p className="callout">
          {remark}
          {!canChange && status !== "UNDONE" && " That takes an analyst."}
        </p>
      )}
      <RecordCounts record={record} />
      <div className="columns">
        {report.rejected + report.warned + report.skipped > 0 && (
          <div className="stack">
            <ProblemList
              title="Rejected"
              hint={listed(report.rejections, report.rejected)}
              problems={report.rejections}
              namesFiles={namesFiles}
            />
            <ProblemList
              title="Kept with a warning"
              hint={listed(report.warnings, report.warned)}
              problems={report.warnings}
              namesFiles={namesFiles}
            />
            <ProblemList
              title="Skipped"
              hint={formatCount(report.skipped, "record")}
              problems={report.skips}
              namesFiles={namesFiles}
            />
          </div>
        )}
        <FilesRead record={record} />
      </div>
    </>
  );
}
