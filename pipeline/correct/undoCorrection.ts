import type { Graph } from "#graph/connection/graph.ts";
import { readCorrections } from "#graph/corrections/readCorrections.ts";
import { writeCorrection } from "#graph/corrections/writeCorrection.ts";
import { lockWorkspace } from "#graph/runs/lockWorkspace.ts";
import type { Correction } from "#schema/correction.ts";
import { UserError } from "#schema/userError.ts";
import { enforceLog } from "./enforceLog.ts";

/** Takes a correction out of force, and resolves once the events show that. It stays in the log. */
export async function undoCorrection(graph: Graph, workspace: string, id: string): Promise<Correction> {
  const undone = await graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const correction = {
      ...findUndoable(await readCorrections(transaction, workspace), id),
      undoneAt: Date.now(),
    };
    await writeCorrection(transaction, workspace, correction);
    return correction;
  });
  await enforceLog(graph, workspace);
  return undone;
}

function findUndoable(log: Correction[], id: string): Correction {
  const correction = log.find((entry) => entry.id === id);
  if (correction === undefined)
    throw new UserError(`There is no correction with the id ${JSON.stringify(id)}.`);
  if (correction.undoneAt !== null) throw new UserError("That correction has already been undone.");
  const dependant = log.findLast(
    ({ target, undoneAt }) => undoneAt === null && target?.eventId === correction.eventId,
  );
  if (correction.kind === "split" && dependant !== undefined) {
    throw new UserError(
      `Undo the ${dependant.kind} ${dependant.id} first: it adds to the event that this split made.`,
    );
  }
  return correction;
}
