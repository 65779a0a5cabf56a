import type { Graph } from "#graph/connection/graph.ts";
import { hasSeenMessage } from "#graph/corrections/hasSeenMessage.ts";
import { presentOf } from "#graph/corrections/presentOf.ts";
import { readAuthorMessageIds } from "#graph/corrections/readAuthorMessageIds.ts";
import { readCorrections } from "#graph/corrections/readCorrections.ts";
import { readMemberIds } from "#graph/corrections/readMemberIds.ts";
import { readEvents } from "#graph/queries/readEvents.ts";
import { readSuccessorIds } from "#graph/queries/readSuccessorIds.ts";
import type { Run } from "#graph/runs/run.ts";
import type { Anchor, Correction, CorrectionRequest } from "#schema/correction.ts";
import { UserError } from "#schema/userError.ts";

const ANCHOR_MESSAGES = 48;

/** Checks a request against the run as it stands, and ties the events that it names to their messages. */
export async function anchorRequest(
  graph: Graph,
  run: Run,
  request: CorrectionRequest,
): Promise<Pick<Correction, "subject" | "target">> {
  const topLevel = async (id: string): Promise<Anchor> => {
    const anchor = await anchorEvent(graph, run, id);
    if (anchor.isSubstory)
      throw new UserError(`A ${request.kind} takes top-level events, and ${id} is a sub-story.`);
    return anchor;
  };
  switch (request.kind) {
    case "merge": {
      const [subject, target] = [await topLevel(request.eventId), await topLevel(request.intoEventId)];
      if (subject.eventId === target.eventId) throw new UserError("These two are already one event.");
      return { subject, target };
    }
    case "split": {
      const subject = await topLevel(request.eventId);
      checkSplit(request.messageIds, new Set(await readMemberIds(graph, presentOf(run), subject.eventId)));
      return { subject, target: null };
    }
    case "move":
      await checkMessage(graph, run, request.messageId);
      return { subject: null, target: request.toEventId === null ? null : await topLevel(request.toEventId) };
    case "mute":
      await checkAuthor(graph, run.workspace, request.author);
      return { subject: null, target: null };
    default:
      return { subject: await anchorEvent(graph, run, request.eventId), target: null };
  }
}

/** The id of a merged event stands for its successor. */
async function anchorEvent(graph: Graph, run: Run, id: string): Promise<Anchor> {
  const scope = presentOf(run);
  const eventId = (await readSuccessorIds(graph, scope, [id])).get(id) ?? id;
  const event = (await readEvents(graph, scope, [eventId])).get(eventId);
  if (event === undefined) throw new UserError(`There is no event with the id ${JSON.stringify(id)}.`);
  if (event.messageCount === 0) throw new UserError(`The event ${id} no longer has any messages.`);
  const members = await readMemberIds(graph, scope, eventId);
  const stride = Math.ceil(members.length / ANCHOR_MESSAGES);
  return {
    runId: run.id,
    eventId,
    isSubstory: event.parentId !== null,
    messageIds: members.filter((_, index) => index % stride === 0),
    messageCount: event.messageCount,
    lastMessageAt: event.lastMessageAt,
  };
}

function checkSplit(messageIds: string[], members: Set<string>): void {
  const stranger = messageIds.find((id) => !members.has(id));
  if (stranger !== undefined)
    throw new UserError(`The message ${JSON.stringify(stranger)} is not in that event.`);
  if (messageIds.length === members.size)
    throw new UserError("A split must leave at least one message behind.");
}

async function checkMessage(graph: Graph, run: Run, id: string): Promise<void> {
  const isSeen = await hasSeenMessage(graph, run, id);
  if (isSeen === undefined) throw new UserError(`There is no message with the id ${JSON.stringify(id)}.`);
  if (!isSeen) throw new UserError("Detection has not reached that message yet; try again when it has.");
}

async function checkAuthor(graph: Graph, workspace: string, author: string): Promise<void> {
  if ((await readAuthorMessageIds(graph, workspace, author)).length === 0) {
    throw new UserError(`No message in this workspace is by ${JSON.stringify(author)}.`);
  }
  const log = await readCorrections(graph, workspace);
  if (
    log.some(
      ({ request, undoneAt }) => undoneAt === null && request.kind === "mute" && request.author === author,
    )
  ) {
    throw new UserError(`${JSON.stringify(author)} is already muted.`);
  }
}
