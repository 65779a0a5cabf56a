import type { ReactNode } from "react";
import { useRole } from "../../hooks/useRole.ts";
import { PageHeader } from "../ui/PageHeader.tsx";
import { DetectionStatus } from "./DetectionStatus.tsx";
import { Holdings } from "./Holdings.tsx";
import { ImportList } from "./imports/ImportList.tsx";
import { RememberedColumns } from "./imports/RememberedColumns.tsx";
import { SourceList } from "./sources/SourceList.tsx";
import { DropZone } from "./upload/DropZone.tsx";
import { WorkspaceList } from "./workspaces/WorkspaceList.tsx";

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
