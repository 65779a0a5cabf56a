import type { Graph } from "#graph/connection/graph.ts";
import type { Listing, Position, Positioned } from "#graph/queries/keyset.ts";
import type { Change, Happening } from "#schema/change.ts";
import { UserError } from "#schema/userError.ts";

type Batch = Pick<Change, "runId" | "changedAt"> & { through: number; happenings: string };

const OTHER_FEED =
  "That cursor is from before the workspace was deleted or restored; read the events anew, and go on from its changeCursor.";

/** The feed, earliest first. A position is a number and the feed's id. */
export function listChanges(graph: Graph, workspace: string): Listing<Change> {
  return {
    count: async () => (await readFeedEnd(graph, workspace))[0],
    async page({ after, limit }): Promise<Positioned<Change>[]> {
      const [length, feedId] = await readFeedEnd(graph, workspace);
      const [seen, cursorFeedId] = after ?? [0, ""];
      if (seen > length || (seen > 0 && cursorFeedId !== feedId)) throw new UserError(OTHER_FEED);
      if (seen === length) return [];
      const wanted = Math.min(seen + limit, length);
      // The batches that end within the page, and the one that its last entry is in.
      const batches = await graph.read<{ batch: Batch }>(
        `CALL () {
           MATCH (b:ChangeBatch {workspace: $workspace}) WHERE $seen < b.through < $wanted RETURN b
           UNION ALL
           MATCH (b:ChangeBatch {workspace: $workspace}) WHERE b.through >= $wanted
           RETURN b ORDER BY b.workspace, b.through LIMIT 1
         }
         RETURN b {.through, .runId, .changedAt, .happenings} AS batch ORDER BY b.through`,
        { workspace, seen, wanted },
      );
      return batches
        .flatMap(({ batch }) => changesIn(batch, feedId))
        .filter(({ number }) => seen < number && number <= wanted)
        .map((row) => ({ row, position: [row.number, feedId] }));
    },
  };
}

export async function readFeedEnd(graph: Graph, workspace: string): Promise<Position> {
  const [row] = await graph.read<{ position: Position }>(
    "MATCH (feed:ChangeFeed {workspace: $workspace}) RETURN [feed.length, feed.id] AS position",
    { workspace },
  );
  return row?.position ?? [0, ""];
}

function changesIn({ through, happenings, ...batch }: Batch, feedId: string): Change[] {
  const listed: Happening[] = JSON.parse(happenings);
  return listed.map((each, index) => ({
    ...each,
    ...batch,
    feedId,
    number: through - listed.length + index + 1,
  }));
}
