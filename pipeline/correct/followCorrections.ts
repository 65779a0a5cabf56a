import { group } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import { readCorrections } from "#graph/corrections/log.ts";
import type { Seeds } from "#graph/corrections/recall.ts";
import {
  readAuthorMessageIds,
  readEventSizes,
  readMemberIds,
  readOverruledIds,
  readStoredMemberships,
} from "#graph/corrections/recall.ts";
import type { Run } from "#graph/runs/run.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import { isAmong } from "#ml/corrections/overruling.ts";
import type { Revision } from "#ml/corrections/revise.ts";
import { needsRecall, revise } from "#ml/corrections/revise.ts";
import type { Tracker } from "#ml/tracker/state.ts";
import { findRoot } from "#ml/tracker/state.ts";
import { ENTRY_WEIGHT, recall } from "#pipeline/detect/runState.ts";
import type { Writer } from "#pipeline/detect/writer.ts";
import { noChanges } from "#schema/changes.ts";
import type { Correction } from "#schema/correction.ts";
import { listMovedIds } from "#schema/correction.ts";
import { bindCorrection } from "./bindCorrection.ts";

/** The messages that one commit reads back. One larger event is read whole. */
const COMMIT_MESSAGES = 10_000;

/** To restore so many messages costs as much as to detect one. */
const RESTORED_PER_WEIGHT = 8;

type Bound = Revision["binding"];

/** Applies and undoes what a writer's run has yet to, with a commit for each, since the next reads what it wrote. */
export async function followCorrections(writer: Writer): Promise<void> {
  const { graph, tracker } = writer;
  for (const correction of await readPendingCorrections(graph, writer.run)) {
    const { id, request, rule, undoneAt } = correction;
    const inForce = tracker.overlay.applied.get(id);
    const bound = inForce ?? { request, rule, ...(await bindCorrection(graph, writer.run, correction)) };
    const parts = await findConcerned(writer, bound, undoneAt !== null);
    for (const seeds of parts) {
      const recalled = await recall(graph, writer.run, seeds, tracker.windowById);
      const binding = tracker.overlay.applied.get(id) ?? bound;
      const revision = { correctionId: id, binding, isUndo: undoneAt !== null, recalled };
      const restoredCount = recalled.messages.ids.length + (recalled.heldIds?.length ?? 0);
      const entry = {
        // A copy of the binding, since the tracker takes that over and adds to it.
        revision: { ...revision, binding: structuredClone(binding) },
        weight: ENTRY_WEIGHT + Math.ceil(restoredCount / RESTORED_PER_WEIGHT),
      };
      const changes = noChanges();
      revise(tracker, revision, changes);
      // Until the last part it stays pending, so that after a crash it is done again.
      const others = writer.run.correctionIds.filter((other) => other !== id);
      const correctionIds = undoneAt === null ? [...others, id] : others;
      const progress = seeds === parts.at(-1) ? { correctionIds } : {};
      // An analyst is waiting, so a save that is due comes afterwards, at the end of the job.
      await writer.commit({ changes, entry, progress, isBehind: true });
    }
  }
}

/**
 * The undos, latest first, and then the new corrections in their order. One that was made in another run waits, with
 * all after it, until this run has seen the messages that the analyst had.
 */
export async function readPendingCorrections(
  graph: Statements,
  { id: runId, workspace, correctionIds, cursor }: Run,
): Promise<Correction[]> {
  const log = await readCorrections(graph, workspace);
  const followed = new Set(correctionIds);
  const added = log.filter(({ id, undoneAt }) => undoneAt === null && !followed.has(id));
  const firstAhead = added.findIndex(
    ({ seen }) => seen && seen.runId !== runId && seen.throughSeq > cursor.afterSeq,
  );
  return [
    ...log.filter(({ id, undoneAt }) => undoneAt !== null && followed.has(id)).reverse(),
    ...(firstAhead < 0 ? added : added.slice(0, firstAhead)),
  ];
}

/** The events and messages that applying or undoing a correction can change, in one or more parts. */
async function findConcerned(writer: Writer, bound: Bound, isUndo: boolean): Promise<Seeds[]> {
  const { graph, run, tracker } = writer;
  const { request, subjectId, targetId, sourceIds, homeId } = bound;
  if (!needsRecall(tracker, bound)) return [{ eventIds: [], messageIds: [] }];
  if (request.kind === "mute") {
    const parts = await divideByEvent(
      writer,
      await readAuthorMessageIds(graph, run.workspace, request.author),
    );
    return parts.map((messageIds) => ({ eventIds: findDestinations(tracker, messageIds), messageIds }));
  }
  const scope = toPresentScope(run);
  const foldKey = request.kind === "move" ? request.copies?.foldKey : undefined;
  const holderId = homeId && targetId ? (findRoot(tracker, targetId)?.id ?? targetId) : targetId;
  const messageIds = [
    ...new Set([
      ...listMovedIds(request),
      ...(foldKey ? await readOverruledIds(graph, scope, foldKey) : []),
      // A split's rule may have sorted other messages than those that it names, and a pin may have kept some.
      ...(holderId && (request.kind === "split" || homeId)
        ? await readMemberIds(graph, scope, holderId)
        : []),
    ]),
  ];
  const named = [subjectId, targetId, homeId, ...sourceIds].flatMap((id) => id ?? []);
  const entangled = isUndo && (request.kind === "merge" || homeId) ? findEntangled(tracker, named) : [];
  return [{ eventIds: [...named, ...entangled, ...findDestinations(tracker, messageIds)], messageIds }];
}

/** The other sides of the splits and of the detector's diverted merges that some events have a part in. */
function findEntangled(tracker: Tracker, eventIds: readonly string[]): string[] {
  const { splits, diverted } = tracker.overlay;
  const ties = [
    ...splits.map(({ targetId, sourceIds }) => sourceIds.concat(targetId ?? [])),
    ...Array.from(diverted, ([id, { detectedInto }]) => [id].concat(detectedInto ?? [])),
  ];
  return ties.filter((ids) => ids.some((id) => isAmong(tracker, id, eventIds))).flat();
}

/** The events that corrections send some messages to, which is where they go once a later one is undone. */
function findDestinations({ overlay }: Tracker, messageIds: readonly string[]): string[] {
  const concerned = new Set(messageIds);
  const moving = [...overlay.applied.values()].filter(({ request }) =>
    listMovedIds(request).some((id) => concerned.has(id)),
  );
  return moving.flatMap(({ targetId }) => targetId ?? []);
}

/** A news account posts in nearly every event, so its messages are taken a few events at a time. */
async function divideByEvent({ graph, run }: Writer, messageIds: string[]): Promise<string[][]> {
  const scope = toPresentScope(run);
  const stored = await readStoredMemberships(graph, scope, messageIds);
  const findEventId = (id: string): string =>
    (stored.get(id)?.membership ?? stored.get(id)?.overruled)?.eventId ?? "";
  const sizes = await readEventSizes(graph, scope, [...new Set(messageIds.map(findEventId))]);
  const parts = [{ size: 0, ids: [] as string[] }];
  for (const ids of group(messageIds, (id) => sizes.get(findEventId(id))?.rootId).values()) {
    const size = sizes.get(findEventId(ids[0]))?.size ?? ids.length;
    if (parts[0].size > 0 && parts[0].size + size > COMMIT_MESSAGES) parts.unshift({ size: 0, ids: [] });
    parts[0] = { size: parts[0].size + size, ids: parts[0].ids.concat(ids) };
  }
  return parts.map(({ ids }) => ids);
}
