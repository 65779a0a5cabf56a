import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { SourcesDocument } from "../../../generated/operations.ts";
import { usePages } from "../../../hooks/usePages.ts";
import { usePolling } from "../../../hooks/usePolling.ts";
import { useRole } from "../../../hooks/useRole.ts";
import { useWorkspaceName } from "../../../hooks/useWorkspaceName.ts";
import { request } from "../../../lib/request.ts";
import { Empty } from "../../ui/Empty.tsx";
import { Paged } from "../../ui/Paged.tsx";
import { Panel } from "../../ui/Panel.tsx";
import { AddSource } from "./AddSource.tsx";
import { SourceRow } from "./SourceRow.tsx";

export function SourceList(): ReactNode {
  const { isAdmin } = useRole();
  const workspace = useWorkspaceName();
  const [isAdding, setAdding] = useState(false);
  const pages = usePages(
    ["sources", workspace],
    async (after) => (await request(SourcesDocument, { workspace, after })).sources,
  );
  usePolling(pages.retry, pages.totalCount > 0 ? 2000 : null);
  return (
    <Panel
      title="Live sources"
      flush
      actions={
        isAdmin && (
          <button type="button" onClick={() => setAdding(true)}>
            <Plus /> Add source
          </button>
        )
      }
    >
      <Paged
        pages={pages}
        noun="source"
        empty={
          <Empty title="No live sources">
            {isAdmin ? "Follow" : "Ask an admin to follow"} Bluesky, Mastodon or a news feed, and the events
            keep up with it.
          </Empty>
        }
      >
        {(sources) => (
          <ol className="rows">
            {sources.map((source) => (
              <SourceRow key={source.id} source={source} />
            ))}
          </ol>
        )}
      </Paged>
      {isAdding && <AddSource onClose={() => setAdding(false)} />}
    </Panel>
  );
}
