// The Data page, with its lists of imports and of remembered columns.

import type { ReactNode } from "react";
import type { ImportStateFragment, RememberedTableFragment } from "../../generated/operations.ts";
import {
  ColumnMappingsDocument,
  ForgetColumnMappingDocument,
  HoldingsDocument,
  ImportsDocument,
} from "../../generated/operations.ts";
import { useScope, useWorkspaceName } from "../../hooks/address.ts";
import { useRefreshOn } from "../../hooks/live.ts";
import { usePages } from "../../hooks/paging.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useRole } from "../../hooks/workspace.ts";
import { formatCount } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { ActionButton } from "../ui/controls.tsx";
import { PageHeader, PageLink, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Empty } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { DropZone } from "./DropZone.tsx";
import { DetectionStatus, ImportProgress, StatusBadge } from "./importStatus.tsx";
import { ReadOptionsSummary } from "./readOptions.tsx";
import { SourceList } from "./SourceList.tsx";
import { WorkspaceList } from "./WorkspaceList.tsx";
import { asSentence, formatFileNames } from "./wording.ts";

export function DataHome(): ReactNode {
  const { canChange } = useRole();
  return (
    <>
      <PageHeader title="Data" actions={<DetectionStatus />}>
        <Holdings />
      </PageHeader>
      <div className="data-home">
        <div className="stack">
          {canChange && <DropZone />}
          <ImportList />
          <SourceList />
        </div>
        <div className="stack">
          <WorkspaceList />
          <RememberedColumns />
        </div>
      </div>
    </>
  );
}

/** Says in one line how many messages and events the workspace holds. */
function Holdings(): ReactNode {
  const { workspace, asOf } = useScope();
  const { data } = useQuery(HoldingsDocument, { workspace });
  // A space keeps the line's height, so that the page does not move when the answer comes.
  if (!data) return "\u00a0";
  const [messages, events] = [data.messages.totalCount, data.events.totalCount];
  return (
    <>
      The workspace <bdi>{workspace}</bdi> {asOf ? "had" : "has"}{" "}
      {messages === 0
        ? "no messages yet"
        : `${formatCount(messages, "message")} and ${formatCount(events, "event")}`}
      .
    </>
  );
}

function ImportList(): ReactNode {
  const { canChange } = useRole();
  const workspace = useWorkspaceName();
  const pages = usePages(
    ["imports", workspace],
    async (after) => (await request(ImportsDocument, { workspace, after })).imports,
  );
  useRefreshOn("jobs", pages.retry);
  return (
    <Panel title="Imports" flush>
      <Paged
        pages={pages}
        noun="import"
        empty={
          <Empty title="Nothing imported yet">
            {canChange
              ? "Drop a file above. Each import gets a report here, and can be undone."
              : "Ask an analyst to import a file. Each import gets a report here."}
          </Empty>
        }
      >
        {(records) => (
          <ol className="rows">
            {records.map((record) => (
              <ImportRow key={record.id} record={record} />
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

function ImportRow({ record }: { record: ImportStateFragment }): ReactNode {
  const { id, inputs, isSample, startedAt, startedBy, failure, report } = record;
  const counts = [
    `${formatCount(report.added)} added`,
    report.duplicate > 0 && formatCount(report.duplicate, "duplicate"),
    report.skipped > 0 && `${formatCount(report.skipped)} skipped`,
  ];
  return (
    <li className="data-entry">
      <div className="row">
        <h3>
          <PageLink path="/data/" parameters={{ import: id }}>
            <bdi>{isSample ? "The fictional sample" : formatFileNames(inputs)}</bdi>
          </PageLink>
        </h3>
        <StatusBadge record={record} />
      </div>
      <ImportProgress record={record} />
      <p className="quiet">
        <Time at={startedAt} /> ·{" "}
        {startedBy && (
          <>
            <bdi>{startedBy.name}</bdi> ·{" "}
          </>
        )}
        {counts.filter(Boolean).join(" · ")}
        {report.rejected > 0 && (
          <>
            {" · "}
            <span className="problem">{formatCount(report.rejected)} rejected</span>
          </>
        )}
      </p>
      {failure && <p className="problem">{asSentence(failure)}</p>}
    </li>
  );
}

/**
 * Lists the column choices that later tables with the same headings get automatically. It is hidden while there are
 * none.
 */
function RememberedColumns(): ReactNode {
  const workspace = useWorkspaceName();
  const pages = usePages(
    ["column mappings", workspace],
    async (after) => (await request(ColumnMappingsDocument, { workspace, after })).columnMappings,
  );
  if (pages.totalCount === 0) return null;
  return (
    <Panel title="Remembered columns" hint="For tables with the same headings" flush>
      <Paged pages={pages} noun="table" empty={null}>
        {(tables) => (
          <ol className="rows">
            {tables.map((table) => (
              <RememberedTable key={table.signature} table={table} />
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

function RememberedTable({
  table: { signature, columns, ...options },
}: {
  table: RememberedTableFragment;
}): ReactNode {
  const workspace = useWorkspaceName();
  return (
    <li className="data-entry">
      <div className="data-line">
        <h3 className="clipped" title={columns.join(", ")}>
          <Text>{columns.join(", ")}</Text>
        </h3>
        <ActionButton
          className="link"
          act={() => request(ForgetColumnMappingDocument, { workspace, signature })}
        >
          Forget
        </ActionButton>
      </div>
      <ReadOptionsSummary {...options} />
    </li>
  );
}
