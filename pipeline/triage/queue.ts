// The queue of urgent messages, from which a relief desk works. Each item is a call: a text with its reposts and copies.

import { max, min, sum } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { readCorrections } from "#graph/corrections/log.ts";
import { readAnalysedByIds } from "#graph/messages/reads.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { LATEST } from "#graph/queries/scope.ts";
import type { UrgentSelection, UrgentText } from "#graph/queries/urgent.ts";
import { MOST_OPEN, readUrgentTexts, writeHandling } from "#graph/queries/urgent.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import type { Call } from "#schema/triage.ts";
import { URGENCY_LEVELS } from "#schema/triage.ts";
import { unknownId } from "#schema/userError.ts";
import type { Wording } from "./folding.ts";
import { foldTexts, isPartOf, readWording } from "./folding.ts";

export interface Queue {
  /** Open and handled, by priority. */
  calls: Call[];
  /** Whether there may be more open calls, which are less urgent than these. */
  isCut: boolean;
}

export async function readQueue(graph: Graph, scope: Scope, selection: UrgentSelection): Promise<Queue> {
  const texts = await readWordedTexts(graph, scope, selection);
  return {
    calls: foldTexts(texts)
      .filter((copies) => copies.some(({ passes }) => passes))
      .map(toCall)
      .sort((a, b) => rankByPriority(b) - rankByPriority(a)),
    isCut: texts.filter(({ handling }) => handling === null).length >= MOST_OPEN,
  };
}

/** Later than any message. */
const END_OF_TIME = 1e15;

/**
 * Higher comes first. Among critical calls a small difference of urgency means little, so as at any dispatch desk the one
 * that has waited longest leads. The others follow by their urgency.
 */
export function rankByPriority({ urgency, firstAt }: Call): number {
  return urgency >= URGENCY_LEVELS.critical ? END_OF_TIME - firstAt : urgency;
}

type WordedText = UrgentText & { wording: Wording };

async function readWordedTexts(
  graph: Graph,
  scope: Scope,
  selection: UrgentSelection,
): Promise<WordedText[]> {
  const muted = selection.eventId === undefined ? await readMutedAccounts(graph, scope.workspace) : [];
  return (await readUrgentTexts(graph, scope, selection, muted))
    .sort((a, b) => a.firstAt - b.firstAt)
    .map((text) => ({ ...text, wording: readWording(text.text) }));
}

/** Gives the keys of the accounts that analysts have muted. */
export async function readMutedAccounts(graph: Graph, workspace: string): Promise<string[]> {
  return (await readCorrections(graph, workspace, "mute")).flatMap(({ request, undoneAt }) =>
    request.kind === "mute" && undoneAt === null ? request.author : [],
  );
}

/** A copy that adds words of its own may bring news, so it opens a handled call again. */
function toCall(copies: WordedText[]): Call {
  const [fullest] = copies;
  const marked = copies.find(({ handling, wording }) => handling && wording.line === fullest.wording.line);
  return {
    messageId: fullest.messageId,
    words: fullest.wording.words,
    urgency: max(copies, ({ urgency }) => urgency) ?? fullest.urgency,
    messageCount: sum(copies, ({ messageCount }) => messageCount),
    firstAt: min(copies, ({ firstAt }) => firstAt) ?? fullest.firstAt,
    lastAt: max(copies, ({ lastAt }) => lastAt) ?? fullest.lastAt,
    handling: marked?.handling ?? null,
  };
}

/** Marks a message's call as handled by someone, or with null opens it again. */
export async function setHandled(
  graph: Graph,
  workspace: string,
  messageId: string,
  handledBy: string | null,
): Promise<void> {
  const copyKeys = await findCopyKeys(graph, workspace, messageId);
  await graph.transaction(async (transaction) => {
    await lockWorkspace(transaction, workspace);
    const handling = handledBy === null ? null : { handledBy, handledAt: Date.now() };
    await writeHandling(transaction, workspace, copyKeys, handling);
  });
}

/**
 * The copy keys of a message and of the urgent texts that say no more than it does. A fuller one that has come since
 * the analyst looked is not among them.
 */
export async function findCopyKeys(graph: Graph, workspace: string, messageId: string): Promise<string[]> {
  const [found] = await readAnalysedByIds(graph, workspace, [messageId]);
  if (found === undefined) throw unknownId("message", messageId);
  const whole = readWording(found.analysis.text);
  const texts = await readWordedTexts(graph, { workspace, runId: null, asOf: LATEST }, { filter: {} });
  const parts = texts.filter(({ wording }) => isPartOf(wording, whole));
  return [...new Set([found.analysis, ...parts].map(({ copyKey }) => copyKey))];
}
