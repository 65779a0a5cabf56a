import type { Graph } from "#graph/connection/graph.ts";
import { presentOf } from "#graph/corrections/presentOf.ts";
import { readAuthorMessageIds } from "#graph/corrections/readAuthorMessageIds.ts";
import { readCorrections } from "#graph/corrections/readCorrections.ts";
import { recallEvents } from "#graph/corrections/recallEvents.ts";
import type { Run } from "#graph/runs/run.ts";
import { type Binding, messagesMovedBy } from "#ml/corrections/overlay.ts";
import { revise } from "#ml/corrections/revise.ts";
import type { Recollection } from "#ml/corrections/thaw.ts";
import type { Writer } from "#pipeline/detect/writer.ts";
import { buildSnapshot } from "#pipeline/snapshot/buildSnapshot.ts";
import { noChanges } from "#schema/changes.ts";
import type { Correction } from "#schema/correction.ts";
import { bindCorrection } from "./bindCorrection.ts";

/** Applies and undoes what the run has yet to. Each is a commit, since the next reads what it wrote. */
export async function followLog(writer: Writer): Promise<void> {
  const { graph, tracker } = writer;
  for (const correction of await readPending(graph, writer.run)) {
    const inForce = tracker.overlay.applied.get(correction.id);
    const binding = inForce ?? (await bindCorrection(graph, writer.run, correction));
    const recalled = await recall(writer, binding);
    const changes = noChanges();
    revise(tracker, { correctionId: correction.id, binding: inForce ? null : binding, recalled }, changes);
    const correctionIds = [...tracker.overlay.applied.keys()];
    await writer.commit({ changes, state: { tracker }, progress: { correctionIds } });
  }
}

/** The undos, latest first, and then the new corrections in their order. */
export async function readPending(graph: Graph, { workspace, correctionIds }: Run): Promise<Correction[]> {
  const log = await readCorrections(graph, workspace);
  const inForce = new Set(correctionIds);
  return [
    ...log.filter(({ id, undoneAt }) => undoneAt !== null && inForce.has(id)).reverse(),
    ...log.filter(({ id, undoneAt }) => undoneAt === null && !inForce.has(id)),
  ];
}

async function recall(
  { graph, run, tracker }: Writer,
  { request, subjectId, targetId }: Binding,
): Promise<Recollection> {
  const messageIds =
    request.kind === "mute"
      ? await readAuthorMessageIds(graph, run.workspace, request.author)
      : messagesMovedBy(request);
  // After an undo, these messages go wherever another correction had sent them.
  const concerned = new Set(messageIds);
  const otherTargets = [...tracker.overlay.applied.values()]
    .filter((other) => messagesMovedBy(other.request).some((id) => concerned.has(id)))
    .map((other) => other.targetId);
  const eventIds = [subjectId, targetId, ...otherTargets].filter((id) => id !== null);
  const { messages, ...stored } = await recallEvents(graph, presentOf(run), { eventIds, messageIds });
  return { ...stored, messages: buildSnapshot(messages) };
}
