import { randomBytes } from "node:crypto";
import { setTimeout } from "node:timers/promises";
import { group } from "d3-array";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readCorrections, writeCorrection } from "#graph/corrections/log.ts";
import { readArePlacesApplied } from "#graph/corrections/places.ts";
import { readAuthorMessageIds, readMemberWords, readStoredMemberships } from "#graph/corrections/recall.ts";
import { buildAnchors, readAnchors } from "#graph/links/anchors.ts";
import { followEventIds } from "#graph/links/followIds.ts";
import { readCopyIds } from "#graph/queries/eventMessages.ts";
import { readEvents } from "#graph/queries/events.ts";
import { readMessages } from "#graph/queries/messages.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import type { Run } from "#graph/runs/run.ts";
import { readActiveRun, toPresentScope } from "#graph/runs/run.ts";
import { hasSeenMessage } from "#graph/runs/storedWindow.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import { learnSplitRule, toExample } from "#ml/corrections/splitRule.ts";
import { publishGroups } from "#pipeline/coordination/groups.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { applyTriageCorrection } from "#pipeline/triage/classifier.ts";
import type { Anchor, Correction, CorrectionRequest, SplitRule } from "#schema/correction.ts";
import { listMovedIds } from "#schema/correction.ts";
import type { Actor } from "#schema/rights.ts";
import { toActor } from "#schema/rights.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { checkUrgency } from "#schema/triage.ts";
import { UserError, unknownId } from "#schema/userError.ts";

// A correction is a command for the active run's writer. It is checked and added to the workspace's log here, with a
// job that takes the run through it. `followCorrections` is the other end.

/** What an analyst asks for. With `withCopies`, a move or a split takes the messages' reposts and copies along. */
export type AskedCorrection = CorrectionRequest & { withCopies?: boolean };

const LONGEST_TITLE = 200;
const LONGEST_NOTE = 2000;
const LONGEST_PLACE_NAME = 60;
/** A free worker needs well under a second, and a busy one gets to it between two pages. */
const PATIENCE_MS = 20_000;
const POLL_MS = 50;

export async function logCorrection(
  graph: Graph,
  workspace: string,
  asked: AskedCorrection,
  actor?: Actor,
): Promise<Correction> {
  const run = await ensureActiveRun(graph, workspace);
  const { withCopies, ...plain } = asked;
  const request = tidyRequest(withCopies ? await addCopies(graph, run, plain) : plain);
  const { subject, target, rule } = await anchorRequest(graph, run, request);
  const correction: Correction = {
    id: mintId(),
    kind: request.kind,
    request,
    subject,
    target,
    rule,
    seen: { runId: run.id, throughSeq: run.cursor.throughSeq },
    eventId: request.kind === "split" ? mintId() : ((target ?? subject)?.eventId ?? null),
    madeAt: Date.now(),
    madeBy: actor && toActor(actor),
    undoneAt: null,
  };
  return writeEntry(graph, workspace, async () => correction);
}

/** Takes a correction out of force. It stays in the log. */
export function logUndo(graph: Graph, workspace: string, id: string, actor?: Actor): Promise<Correction> {
  return writeEntry(graph, workspace, async (transaction) => {
    const log = await readCorrections(transaction, workspace);
    const correction = log.find((entry) => entry.id === id);
    if (correction === undefined) throw unknownId("correction", id);
    if (correction.undoneAt !== null) throw new UserError("That correction has already been undone.");
    const later = findUndoBlocker(log, correction);
    if (later)
      throw new UserError(
        `A later ${later.kind} adds to what this split made; undo that ${later.kind} first.`,
      );
    return { ...correction, undoneAt: Date.now(), undoneBy: actor && toActor(actor) };
  });
}

/** A split cannot be undone while a later merge or move adds to its event, or a split or move to a story in that. Gives the last of those. */
export function findUndoBlocker(
  log: readonly Correction[],
  { kind, eventId, undoneAt }: Correction,
): Correction | undefined {
  if (kind !== "split" || undoneAt !== null) return undefined;
  return log.findLast(({ undoneAt, request, subject, target }) => {
    const addsToStory = listMovedIds(request).length > 0 && (target ?? subject)?.parentId === eventId;
    return undoneAt === null && (target?.eventId === eventId || addsToStory);
  });
}

/** Resolves once the active run shows a correction or its undo, or when no worker has got to it in time. */
export async function awaitCorrection(
  graph: Graph,
  workspace: string,
  { id, kind, undoneAt }: Correction,
): Promise<void> {
  for (const deadline = Date.now() + PATIENCE_MS; Date.now() < deadline; await setTimeout(POLL_MS)) {
    const run = await readActiveRun(graph, workspace);
    const isShown =
      kind === "place"
        ? (await readArePlacesApplied(graph, { workspace }, [id])).get(id)
        : run?.correctionIds.includes(id);
    if (run === undefined || isShown === (undoneAt === null)) return;
  }
}

function writeEntry(
  graph: Graph,
  workspace: string,
  makeEntry: (transaction: Statements) => Promise<Correction>,
): Promise<Correction> {
  return graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const correction = await makeEntry(transaction);
    await writeCorrection(transaction, workspace, correction);
    const { request } = correction;
    if (request.kind === "triage") await applyTriageCorrection(transaction, workspace, request);
    if (request.kind === "clear") await publishGroups(transaction, workspace);
    await requestDetection(transaction, workspace);
    return correction;
  });
}

function mintId(): string {
  return randomBytes(8).toString("hex");
}

async function addCopies(graph: Graph, run: Run, request: CorrectionRequest): Promise<CorrectionRequest> {
  const scope = toPresentScope(run);
  if (request.kind === "split") {
    const { eventId } = await anchorEvent(graph, run, request.eventId);
    return {
      ...request,
      messageIds: request.messageIds.concat(await readCopyIds(graph, scope, eventId, request.messageIds)),
    };
  }
  if (request.kind !== "move") return request;
  const { messageId } = request;
  const { membership, foldKey = "" } =
    (await readStoredMemberships(graph, scope, [messageId])).get(messageId) ?? {};
  if (!membership) return request;
  const copyIds = await readCopyIds(graph, scope, membership.eventId, [messageId]);
  return { ...request, copies: { foldKey, messageIds: copyIds.filter((id) => id !== messageId) } };
}

/** Checks what can be checked without the database, and gives the request in its plain form. */
function tidyRequest(request: CorrectionRequest): CorrectionRequest {
  switch (request.kind) {
    case "rename":
      return { ...request, title: checkText("title", request.title.replace(/\s+/g, " "), LONGEST_TITLE) };
    case "annotate":
      return { ...request, note: checkText("note", request.note, LONGEST_NOTE) };
    case "verdict": {
      const note = request.note?.trim() ? checkText("note", request.note, LONGEST_NOTE) : null;
      if (note !== null && request.verdict === null)
        throw new UserError("A note needs a verdict to go with.");
      return { ...request, note };
    }
    case "clear":
      return {
        ...request,
        note: request.note?.trim() ? checkText("note", request.note, LONGEST_NOTE) : null,
      };
    case "place": {
      const name = checkText(
        "name",
        request.name.replace(/\s+/g, " ").replace(/^ ?#/, ""),
        LONGEST_PLACE_NAME,
      );
      if (!/\p{L}.*\p{L}/u.test(name)) throw new UserError("The name of a place needs at least two letters.");
      return { ...request, name };
    }
    case "triage":
      if (Object.keys(request.triage).length === 0)
        throw new UserError("A correction of triage needs a kind, an urgency or an eyewitness mark.");
      checkUrgency(request.triage.urgency ?? 0);
      return request;
    case "mute":
      return { ...request, author: toAccountKey(request.author.trim()) };
    case "split":
      if (request.messageIds.length === 0) throw new UserError("A split needs at least one message.");
      return { ...request, messageIds: [...new Set(request.messageIds)] };
    default:
      return request;
  }
}

function checkText(name: string, typed: string, longest: number): string {
  const text = typed.trim();
  if (text === "") throw new UserError(`A ${name} cannot be empty.`);
  if ([...text].length > longest) throw new UserError(`A ${name} can have at most ${longest} characters.`);
  return text;
}

/** Checks a request against the run as it stands, and ties the events that it names to their messages. */
async function anchorRequest(
  graph: Graph,
  run: Run,
  request: CorrectionRequest,
): Promise<Pick<Correction, "subject" | "target" | "rule">> {
  const anchor = (id: string): Promise<Anchor> => anchorEvent(graph, run, id);
  switch (request.kind) {
    case "merge": {
      const [subject, target] = [await anchor(request.eventId), await anchor(request.intoEventId)];
      checkMerge(subject, target);
      return { subject, target };
    }
    case "split": {
      const subject = await anchor(request.eventId);
      return {
        subject,
        target: null,
        rule: await learnRule(graph, run, subject, new Set(request.messageIds)),
      };
    }
    case "move":
      await checkMove(graph, run, request);
      return { subject: null, target: request.toEventId === null ? null : await anchor(request.toEventId) };
    case "place":
    case "triage":
    case "clear":
      return { subject: null, target: null };
    case "mute":
      await checkMute(graph, run.workspace, request.author);
      return { subject: null, target: null };
    default:
      return { subject: await anchor(request.eventId), target: null };
  }
}

function checkMerge(subject: Anchor, target: Anchor): void {
  if (subject.eventId === target.eventId)
    throw new UserError(`These two are already one ${nameKind(subject)}.`);
  if (subject.isSubstory !== target.isSubstory)
    throw new UserError("A story can only merge with another story, and an event with another event.");
  if (subject.parentId !== target.parentId)
    throw new UserError("These two stories are in different events; merge the events first.");
}

function nameKind({ isSubstory }: Anchor): string {
  return isSubstory ? "story" : "event";
}

/** An id stands for the event that a link with it opens. */
async function anchorEvent(graph: Graph, run: Run, id: string): Promise<Anchor> {
  const scope = toPresentScope(run);
  const eventId = (await followEventIds(graph, scope, [id])).get(id) ?? id;
  const event = (await readEvents(graph, scope, [eventId])).get(eventId);
  if (event === undefined && !(await readAnchors(graph, scope, [id])).has(id)) throw unknownId("event", id);
  if (event === undefined) throw new UserError("That event is gone, since the events were detected again.");
  if (event.messageCount === 0) throw new UserError(`The event ${id} no longer has any messages.`);
  return (await buildAnchors(graph, scope, [eventId]))[0];
}

async function learnRule(graph: Graph, run: Run, subject: Anchor, movedIds: Set<string>): Promise<SplitRule> {
  const members = await readMemberWords(graph, toPresentScope(run), subject.eventId);
  const memberIds = new Set(members.map(({ id }) => id));
  const stranger = [...movedIds].find((id) => !memberIds.has(id));
  if (stranger !== undefined)
    throw new UserError(`The message ${JSON.stringify(stranger)} is not in that ${nameKind(subject)}.`);
  if (movedIds.size === memberIds.size)
    throw new UserError("A split must leave at least one message behind.");
  const sides = group(members, ({ id }) => movedIds.has(id));
  const [moved, staying] = [true, false].map((side) =>
    (sides.get(side) ?? []).map(({ foldKey, stems }) => toExample(foldKey, stems)),
  );
  return learnSplitRule(moved, staying);
}

async function checkMove(
  graph: Graph,
  run: Run,
  { messageId: id, toEventId }: Extract<CorrectionRequest, { kind: "move" }>,
): Promise<void> {
  const isSeen = await hasSeenMessage(graph, run, id);
  if (isSeen === undefined) throw unknownId("message", id);
  if (!isSeen) throw new UserError("Detection has not reached that message yet; try again when it has.");
  const author = (await readMessages(graph, toPresentScope(run), [id])).get(id)?.author;
  if (toEventId !== null && author && (await isMuted(graph, run.workspace, toAccountKey(author))))
    throw new UserError(
      `${JSON.stringify(author)} is muted, which keeps its messages out of all events; undo that first.`,
    );
}

async function checkMute(graph: Graph, workspace: string, author: string): Promise<void> {
  if ((await readAuthorMessageIds(graph, workspace, author)).length === 0)
    throw new UserError(`No message in this workspace is by ${JSON.stringify(author)}.`);
  if (await isMuted(graph, workspace, author))
    throw new UserError(`${JSON.stringify(author)} is already muted.`);
}

async function isMuted(graph: Graph, workspace: string, author: string): Promise<boolean> {
  const log = await readCorrections(graph, workspace);
  return log.some(
    ({ request, undoneAt }) => undoneAt === null && request.kind === "mute" && request.author === author,
  );
}
