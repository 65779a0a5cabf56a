import type { ReactNode } from "react";
import { usePeriod } from "../../hooks/usePeriod.ts";
import { useRole } from "../../hooks/useRole.ts";
import { useWorkspace } from "../../hooks/useWorkspace.ts";
import { Empty } from "../ui/Empty.tsx";
import { Failure } from "../ui/Failure.tsx";
import { PageHeader } from "../ui/PageHeader.tsx";
import { PageLink } from "../ui/PageLink.tsx";

/** Stands in for a page that has nothing to show without messages. The page does not wait to learn that there are some. */
export function WithMessages({ title, children }: { title: string; children: ReactNode }): ReactNode {
  const { canChange } = useRole();
  const { data, error, retry } = useWorkspace();
  const period = usePeriod();
  if (error && !data)
    return (
      <>
        <PageHeader title={title} />
        <Failure error={error} retry={retry} />
      </>
    );
  if (!data || period) return children;
  return (
    <>
      <PageHeader title={title} />
      <div className="panel">
        <Empty
          title="No messages yet"
          actions={
            canChange && (
              <PageLink className="button primary" path="/data/">
                Add messages
              </PageLink>
            )
          }
        >
          {canChange
            ? "Drop an export or a spreadsheet, or follow a live source."
            : "Choose another workspace, or ask an analyst to import messages."}{" "}
          Events appear here as they are found.
        </Empty>
      </div>
    </>
  );
}
