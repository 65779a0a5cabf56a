// Takes the messages and deletions that a program sends through the API.

import type { Graph } from "#graph/connection/graph.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { native } from "#ingest/formats/native.ts";
import type { Instant } from "#schema/message.ts";
import type { Outcome } from "#schema/reading.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller } from "#schema/workspace.ts";
import { storeLive } from "./store.ts";

const MOST_RECORDS = 1000;
const LONGEST_ID = 1000;

interface Push {
  /** Records of the native format. */
  messages: readonly { createdAt: Instant; editedAt?: Instant | null }[];
  deletions: readonly string[];
}

interface PushProblem {
  index: number;
  reason: string;
}

interface PushResult extends Record<"added" | "duplicate" | "edited" | "deleted", number> {
  skips: PushProblem[];
  rejections: PushProblem[];
  warnings: PushProblem[];
}

/**
 * Stores the messages and then the deletions, all or none. Repeating a push changes nothing. The workspace is made
 * for `maker`, unless it is known that it `isStored`.
 */
export async function pushMessages(
  graph: Graph,
  workspace: string,
  { messages, deletions }: Push,
  { maker, isStored = false }: { maker?: Caller; isStored?: boolean } = {},
): Promise<PushResult> {
  if (Math.max(messages.length, deletions.length) > MOST_RECORDS) {
    throw new UserError(
      `A push takes at most ${MOST_RECORDS} messages and as many deletions; send the rest in another.`,
    );
  }
  const deletedIds = deletions.map((id) => id.trim());
  if (deletedIds.some((id) => id === "" || id.length > LONGEST_ID)) {
    throw new UserError(`An id in "deletions" must have from 1 to ${LONGEST_ID} characters.`);
  }
  const now = Date.now();
  const outcomes = messages.map(({ createdAt, editedAt, ...fields }) => {
    const times = { createdAt: formatIso(createdAt), editedAt: formatIso(editedAt) };
    return native.convert({ ...fields, ...times }, { now })[0];
  });
  const { added, duplicate, skipped, edited, deleted } = await takeTurn(workspace, async () => {
    if (!isStored) await ensureWorkspace(graph, workspace, maker);
    return storeLive(graph, { workspace, origin: { kind: "source", id: "push" }, remembersUnknown: true }, [
      ...outcomes,
      ...deletedIds.map((id): Outcome => ({ outcome: "deletion", target: { id } })),
    ]);
  });
  const listProblems = (findReason: (outcome: Outcome) => string | undefined): PushProblem[] =>
    outcomes.map(findReason).flatMap((reason, index) => (reason === undefined ? [] : { index, reason }));
  return {
    added,
    duplicate,
    edited,
    deleted,
    skips: listProblems(
      (outcome) => skipped.get(outcome) ?? (outcome.outcome === "skipped" ? outcome.reason : undefined),
    ),
    rejections: listProblems((outcome) => (outcome.outcome === "rejected" ? outcome.reason : undefined)),
    warnings: listProblems((outcome) => (outcome.outcome === "message" ? outcome.warning : undefined)),
  };
}

/** The end of the line of pushes that wait for each workspace. */
const lastTurns = new Map<string, Promise<unknown>>();

/**
 * A workspace takes one push at a time. Were the others to wait for its lock in Neo4j, a burst of them would hold every
 * connection, get through in any order, and keep detection from the lock.
 */
function takeTurn<Result>(workspace: string, store: () => Promise<Result>): Promise<Result> {
  const turn = (lastTurns.get(workspace) ?? Promise.resolve()).then(store, store);
  lastTurns.set(workspace, turn);
  return turn.finally(() => lastTurns.get(workspace) === turn && lastTurns.delete(workspace));
}

function formatIso(time: Instant | null | undefined): string | undefined {
  return time == null ? undefined : new Date(time).toISOString();
}
