import type { ReactNode } from "react";
import { type ImportStateFragment, ImportsDocument } from "../../../generated/operations.ts";
import { usePages } from "../../../hooks/usePages.ts";
import { usePolling } from "../../../hooks/usePolling.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { formatCount } from "../../../lib/format.ts";
import { request } from "../../../lib/request.ts";
import { Time } from "../../text/Time.tsx";
import { Empty } from "../../ui/Empty.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { PageLink } from "../../ui/PageLink.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { asSentence, filesName } from "../wording.ts";
import { ImportProgress } from "./ImportProgress.tsx";
import { isWorking } from "./isWorking.ts";
import { StatusBadge } from "./StatusBadge.tsx";

export function ImportList(): ReactNode {
  const { canChange } = useRole();
  const workspace = useWorkspaceName();
  const pages = usePages(
    ["imports", workspace],
    async (after) => (await request(ImportsDocument, { workspace, after })).imports,
  );
  usePolling(pages.retry, pages.nodes?.some(isWorking) ? 1000 : null);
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
              <Row key={record.id} record={record} />
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

function Row({ record }: { record: ImportStateFragment }): ReactNode {
  const { id, inputs, isSample, startedAt, failure, report } = record;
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
            <bdi>{isSample ? "The fictional sample" : filesName(inputs)}</bdi>
          </PageLink>
        </h3>
        <StatusBadge record={record} />
      </div>
      <ImportProgress record={record} />
      <p className="quiet">
        <Time at={startedAt} /> · {counts.filter(Boolean).join(" · ")}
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
