// The page of one import: its progress, what became of its records, and how each file was read.

import type { ReactNode } from "react";
import { useState } from "react";
import type { ImportStateFragment, ImportStatus, WholeImportFragment } from "../../generated/operations.ts";
import {
  CancelImportDocument,
  ImportDocument,
  OwnMessageCountDocument,
  ResumeImportDocument,
  UndoImportDocument,
} from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { useRefreshOn } from "../../hooks/live.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useRole } from "../../hooks/workspace.ts";
import { formatCount, formatElapsed } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { ActionButton } from "../ui/controls.tsx";
import { Confirm } from "../ui/dialogs.tsx";
import { NotFound, PageHeader, PageLink, Panel } from "../ui/layout.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import { Time } from "../ui/text.tsx";
import {
  BackToData,
  DetectionStatus,
  ImportProgress,
  isWorking,
  ProblemList,
  StatusBadge,
} from "./importStatus.tsx";
import { ReadOptionsSummary } from "./readOptions.tsx";
import { toParameters } from "./uploadChoice.ts";
import { asSentence, formatFileNames, useFormatName } from "./wording.ts";

/** Explains each status. It is shown only when no job is working on the import. */
const REMARKS: Partial<Record<ImportStatus, string>> = {
  INTERRUPTED: "It stopped before the end. What it has read is kept, and Resume goes on from there.",
  FAILED:
    "What came before that is kept. To read it in another way, add the file again and replace this import.",
  UNDOING: "The undo stopped before the end. Undo the import again to finish it.",
  UNDONE: "This import was taken back. The report shows what it had done.",
};

/** One import's progress and report. */
export function ImportPage({ id }: { id: string }): ReactNode {
  const query = useQuery(ImportDocument, { workspace: useWorkspaceName(), id });
  useRefreshOn("jobs", query.retry);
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
  const { inputs, status, startedAt, startedBy, undoneBy, finishedAt, failure, report } = record;
  const { canChange } = useRole();
  const remark = !isWorking(record) && (status !== "FAILED" || report.added > 0) && REMARKS[status];
  const namesFiles = report.files.length > 1;
  const listed = (shown: unknown[], count: number): string =>
    `${shown.length < count ? `The first ${shown.length} of ` : ""}${formatCount(count, "record")}`;
  return (
    <>
      <PageHeader title={formatFileNames(inputs)} actions={<ImportActions record={record} />}>
        <span role="status" className="data-status">
          <StatusBadge record={record} />
        </span>{" "}
        Started <Time at={startedAt} />
        {startedBy && (
          <>
            {" "}
            by <bdi>{startedBy.name}</bdi>
          </>
        )}
        {finishedAt && `, and took ${formatElapsed(startedAt, finishedAt)}`}
        {undoneBy && (
          <>
            . <bdi>{undoneBy.name}</bdi> took it back
          </>
        )}
      </PageHeader>
      <Problem>{failure && asSentence(failure)}</Problem>
      {remark && (
        <p className="callout">
          {remark}
          {!canChange && status !== "UNDONE" && " That takes an analyst."}
        </p>
      )}
      {record.replaces.map((id) => (
        <p key={id} className="callout">
          It replaces{" "}
          <PageLink path="/data/" parameters={{ import: id }}>
            an earlier import
          </PageLink>{" "}
          of the same messages.
        </p>
      ))}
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

/** What can be done with an import in its present state. */
function ImportActions({ record }: { record: WholeImportFragment }): ReactNode {
  const { canChange } = useRole();
  const { id, status, job, report, uploads, options, uploadOptions, isSample } = record;
  const variables = { workspace: useWorkspaceName(), id };
  const [isUndoing, setUndoing] = useState(false);
  const hasStopped = status === "INTERRUPTED" || status === "FAILED";
  // Settings can change only while nothing is stored, since stored messages would stay as they were misread.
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
          parameters={toParameters({ uploadIds: uploads.map((each) => each.id), options, uploadOptions })}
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
          <UndoEffect id={id} /> Its edits and deletions are taken back, and the events are then detected
          anew. Your corrections stay.
        </Confirm>
      )}
    </>
  );
}

/** What an import added may since have come from elsewhere too, and what it found there may now rest on it alone. */
function UndoEffect({ id }: { id: string }): ReactNode {
  const workspace = useWorkspaceName();
  const { data, error } = useQuery(OwnMessageCountDocument, { workspace, id });
  const count = data?.import?.ownMessageCount;
  if (count === 0) return "This removes no messages, since none came from this import alone.";
  if (count === undefined)
    return `This removes the messages that came from this import alone${error ? "" : " (counting…)"}.`;
  return `This removes the ${formatCount(count, "message")} that came from this import alone.`;
}

const OUTCOMES = [
  { key: "added", name: "Added", meaning: "New messages", colour: "var(--series-1)" },
  { key: "duplicate", name: "Duplicates", meaning: "Their id was met before", colour: "var(--series-3)" },
  { key: "skipped", name: "Skipped", meaning: "Not messages, or deleted", colour: "var(--series-other)" },
  { key: "rejected", name: "Rejected", meaning: "Could not be read", colour: "var(--problem)" },
] as const;

/** Shows what became of the records. The four outcomes add up to the number read. */
function RecordCounts({ record }: { record: ImportStateFragment }): ReactNode {
  const { report } = record;
  const changes = (["edited", "deleted"] as const).flatMap((kind) =>
    report[kind] > 0 ? `, ${formatCount(report[kind], "message")} ${kind}` : [],
  );
  return (
    <Panel
      title="Records"
      hint={`${formatCount(report.read)} read${changes.join("")}`}
      actions={!isWorking(record) && <DetectionStatus />}
    >
      <div className="stack">
        <ImportProgress record={record} />
        {!isWorking(record) && report.read > 0 && (
          <div className="data-shares">
            {OUTCOMES.filter(({ key }) => report[key] > 0).map(({ key, colour }) => (
              <i key={key} style={{ flexGrow: report[key], background: colour }} />
            ))}
          </div>
        )}
        <dl className="data-outcomes">
          {OUTCOMES.map(({ key, name, meaning, colour }) => (
            <div key={key}>
              <dt>
                <span className="swatch" style={{ background: colour }} /> {name}
              </dt>
              <dd>{formatCount(report[key])}</dd>
              <dd className="quiet small">{meaning}</dd>
            </div>
          ))}
        </dl>
      </div>
    </Panel>
  );
}

/** Lists the format, columns and notes of each file. A file that was skipped has only a note. */
function FilesRead({ record: { report } }: { record: WholeImportFragment }): ReactNode {
  const formatName = useFormatName();
  const names = [...new Set([...report.files, ...report.notes].map(({ file }) => file))];
  if (names.length === 0) return null;
  return (
    <Panel title="How it was read" flush>
      <ShortList>
        {names.map((name) => {
          const read = report.files.find(({ file }) => file === name);
          const notes = new Set(report.notes.flatMap(({ file, text }) => (file === name ? text : [])));
          return (
            <li key={name} className="data-entry">
              <h3 className="row">
                <bdi>{name}</bdi>
                {read && <span className="badge">{formatName(read.format)}</span>}
              </h3>
              {read && <ReadOptionsSummary {...read.options} mapping={read.mapping} />}
              {[...notes].map((note) => (
                <p key={note}>{asSentence(note)}</p>
              ))}
            </li>
          );
        })}
      </ShortList>
    </Panel>
  );
}
