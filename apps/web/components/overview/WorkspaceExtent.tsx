import type { ReactNode } from "react";
import { useWorkspace } from "../../hooks/useWorkspace.ts";
import { formatCount, formatDays } from "../../lib/format.ts";

export function WorkspaceExtent(): ReactNode {
  const { data } = useWorkspace();
  const { firstMessageAt, lastMessageAt } = data?.workspace ?? {};
  return (
    <p className="extent">
      {data &&
        firstMessageAt &&
        lastMessageAt &&
        `From ${formatCount(data.messages.totalCount, "message")}, ${formatDays(firstMessageAt, lastMessageAt)}. Times are in UTC.`}
    </p>
  );
}
