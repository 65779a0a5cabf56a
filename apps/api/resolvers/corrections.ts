// Resolves an analyst's corrections. A mutation logs its correction, and then waits for the run's writer to apply it.

import { readLapsedVerdicts } from "#graph/corrections/lapsedVerdicts.ts";
import { readBindings, readCorrections } from "#graph/corrections/log.ts";
import { readArePlacesApplied } from "#graph/corrections/places.ts";
import { toClearRequest } from "#pipeline/coordination/groups.ts";
import type { AskedCorrection } from "#pipeline/correct/logCorrection.ts";
import { awaitCorrection, findUndoBlocker, logCorrection, logUndo } from "#pipeline/correct/logCorrection.ts";
import { requirePlace } from "#pipeline/placeLookup.ts";
import { findCopyKeys } from "#pipeline/triage/queue.ts";
import type { Correction } from "#schema/correction.ts";
import { isMark, listMovedIds } from "#schema/correction.ts";
import type { Resolvers } from "../generated/types.ts";
import type { CorrectionNode } from "../nodes.ts";
import { checkPageSize, connect, connectionFields, LOG_ORDER, logListing } from "../paging.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";

export const correctionResolvers: Resolvers = {
  Query: {
    async corrections(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return connect(view, logListing(await readCorrections(view.graph, args.workspace)), LOG_ORDER, args);
    },
  },
  Mutation: {
    renameEvent: (_root, { workspace, id, title }, context) =>
      correct(context, workspace, { kind: "rename", eventId: id, title }),
    mergeEvents: (_root, { workspace, id, into }, context) =>
      correct(context, workspace, { kind: "merge", eventId: id, intoEventId: into }),
    splitEvent: (_root, { workspace, id, messageIds, withCopies }, context) =>
      correct(context, workspace, { kind: "split", eventId: id, messageIds, withCopies }),
    moveMessage: (_root, { workspace, id, to, withCopies }, context) =>
      correct(context, workspace, { kind: "move", messageId: id, toEventId: to ?? null, withCopies }),
    dismissEvent: (_root, { workspace, id }, context) =>
      correct(context, workspace, { kind: "dismiss", eventId: id }),
    confirmEvent: (_root, { workspace, id }, context) =>
      correct(context, workspace, { kind: "confirm", eventId: id }),
    retypeEvent: (_root, { workspace, id, type }, context) =>
      correct(context, workspace, { kind: "retype", eventId: id, type }),
    correctTriage: (_root, { workspace, id, ...given }, context) =>
      logAndAwait(context, workspace, async () =>
        logCorrection(
          context.graph,
          workspace,
          {
            kind: "triage",
            messageId: id,
            triage: Object.fromEntries(Object.entries(given).filter(([, value]) => value != null)),
            copyKeys: await findCopyKeys(context.graph, workspace, id),
          },
          context.caller,
        ),
      ),
    annotateEvent: (_root, { workspace, id, note }, context) =>
      correct(context, workspace, { kind: "annotate", eventId: id, note }),
    setVerdict: (_root, { workspace, id, verdict = null, note = null }, context) =>
      correct(context, workspace, { kind: "verdict", eventId: id, verdict, note }),
    correctPlace: (_root, { workspace, name, place }, context) =>
      correct(context, workspace, { kind: "place", name, place: place == null ? null : requirePlace(place) }),
    muteAuthor: (_root, { workspace, author }, context) =>
      correct(context, workspace, { kind: "mute", author }),

    clearGroup: (_root, { workspace, id, note = null }, context) =>
      logAndAwait(context, workspace, async () =>
        logCorrection(
          context.graph,
          workspace,
          await toClearRequest(context.graph, workspace, { id, note }),
          context.caller,
        ),
      ),

    undoCorrection: (_root, { workspace, id }, context) =>
      logAndAwait(context, workspace, () => logUndo(context.graph, workspace, id, context.caller)),
  },
  Event: {
    lapsedVerdicts: async ({ view, id }) =>
      (await view.loadList(readLapsedVerdicts, id, undefined)).map((correction) => view.node(correction)),
  },
  Correction: {
    async state({ view, id, kind, undoneAt }) {
      if (kind === "place") {
        const isApplied = await view.load(readArePlacesApplied, id, undefined);
        if (undoneAt !== null) return isApplied ? "pending" : "undone";
        return isApplied ? "applied" : "pending";
      }
      if (kind === "triage" || kind === "clear") return undoneAt === null ? "applied" : "undone";
      const binding = await view.load(readBindings, id, undefined);
      if (undoneAt !== null) return binding ? "pending" : "undone";
      if (binding === undefined) return "pending";
      return binding.skipped ? "skipped" : "applied";
    },
    skipReason: async ({ view, id, undoneAt }) =>
      (undoneAt === null && (await view.load(readBindings, id, undefined))?.skipped) || null,
    async event({ view, id, kind, eventId }) {
      const binding = await view.load(readBindings, id, undefined);
      const boundId =
        binding?.skipped === null ? (isMark({ kind }) ? binding.subjectId : binding.targetId) : null;
      // The story that took a judged one in is another claim, and must not be named as the one that was judged.
      return kind === "verdict" ? view.event(boundId ?? eventId) : view.followEvent(boundId ?? eventId);
    },
    async source({ view, id, kind, subject }) {
      if (subject === null || (kind !== "merge" && kind !== "split")) return null;
      const binding = await view.load(readBindings, id, undefined);
      const boundId = binding?.skipped === null ? binding.subjectId : null;
      return (await view.event(boundId ?? subject.eventId)) ?? view.followEvent(subject.eventId);
    },
    eventHeadline: ({ view, kind, subject, target }) =>
      view.message((isMark({ kind }) ? subject : target)?.titleMessageId ?? null),
    sourceHeadline: ({ view, kind, subject }) =>
      view.message(isMark({ kind }) ? null : (subject?.titleMessageId ?? null)),
    takesOut: ({ request }) => request.kind === "move" && request.toEventId === null,
    async undoBlockedBy({ view, ...correction }) {
      const blocker =
        correction.kind === "split" &&
        findUndoBlocker(await readCorrections(view.graph, view.scope.workspace), correction);
      return blocker ? view.node(blocker) : null;
    },
    title: ({ request }) => (request.kind === "rename" ? request.title : null),
    note: ({ request }) => ("note" in request ? request.note : null),
    verdict: ({ request }) => (request.kind === "verdict" ? request.verdict : null),
    name: ({ request }) => (request.kind === "place" ? request.name : null),
    place: ({ request }) => (request.kind === "place" ? request.place : null),
    triage: ({ request }) => (request.kind === "triage" ? request.triage : null),
    eventType: ({ request }) => (request.kind === "retype" ? request.type : null),
    author: ({ request }) => (request.kind === "mute" ? request.author : null),
    messages({ view, request }, { first }) {
      const ids = "messageId" in request ? [request.messageId] : listMovedIds(request);
      return view.messages(first == null ? ids : ids.slice(0, checkPageSize(first)));
    },
    messageCount: ({ request }) => listMovedIds(request).length,
  },
  CorrectionConnection: connectionFields(),
};

function correct(context: Context, workspace: string, asked: AskedCorrection): Promise<CorrectionNode> {
  return logAndAwait(context, workspace, () =>
    logCorrection(context.graph, workspace, asked, context.caller),
  );
}

/** Opens the workspace before, to refuse an unknown one, and after, since its run may be a new one by then. */
async function logAndAwait(
  context: Context,
  workspace: string,
  log: () => Promise<Correction>,
): Promise<CorrectionNode> {
  await openWorkspace(context, { workspace });
  const correction = await log();
  // These two are applied as they are logged.
  if (correction.kind !== "triage" && correction.kind !== "clear")
    await awaitCorrection(context.graph, workspace, correction);
  return (await openWorkspace(context, { workspace })).view.node(correction);
}
