// Reads the doubts of stories. Like tolls, they are worked out from the stored messages and never stored, so they
// follow every deletion, edit, merge and correction, and hold for any `asOf`.

import { hash } from "node:crypto";
import { group } from "d3-array";
import type { Graph } from "#graph/connection/graph.ts";
import { readCuedPosts } from "#graph/queries/cuedMessages.ts";
import { readMemberships } from "#graph/queries/eventMessages.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import { readMessages } from "#graph/queries/messages.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { readStoryClaims } from "#graph/queries/storyClaims.ts";
import { readRun } from "#graph/runs/run.ts";
import { readLastSeq, readWorkspaceProperty } from "#graph/workspaces.ts";
import { DOUBT_CUES, readStatement } from "#ingest/analysis/doubts/extract.ts";
import { readCoordinatedAccounts } from "#pipeline/coordination/groups.ts";
import type { Doubt } from "#schema/doubt.ts";
import type { Candidate } from "./attach.ts";
import { attachDoubts, mayDoubt } from "./attach.ts";
import { recallDoubts } from "./cache.ts";
import { foldDoubts } from "./fold.ts";

/** Up to this size, an event's doubts are found quickly enough for every page. */
const MOST_WITHOUT_LAG = 3000;

/**
 * Gives the doubts of each story, and for a top-level event those of all its stories. The ones that an editor most
 * needs come first. The work is done once for all the stories of an event. With `mayLag`, a large event's doubts may
 * lack the last minute's messages, but never a correction.
 */
export async function readDoubts(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
  { mayLag }: { mayLag: boolean } = { mayLag: false },
): Promise<Map<string, Doubt[]>> {
  const [asked, run, lastSeq, tieRevision] = await Promise.all([
    readEvents(graph, scope, ids),
    readRun(graph, scope.workspace, scope.runId ?? ""),
    readLastSeq(graph, scope.workspace),
    readWorkspaceProperty<string>(graph, scope.workspace, "tieRevision"),
  ]);
  // It changes with every commit of the run, every message that is stored, edited or deleted, and every group.
  const revision = `${run?.commits} ${lastSeq} ${tieRevision}`;
  const doubts = new Map<string, Doubt[]>();
  const byEvent = group(asked.values(), ({ id, parentId }) => parentId ?? id);
  for (const event of (await readEvents(graph, scope, [...byEvent.keys()])).values()) {
    const key = hash("sha1", JSON.stringify([scope, event.id, run?.correctionIds]));
    const request = { key, revision, mayLag: mayLag && event.messageCount > MOST_WITHOUT_LAG };
    const all = await recallDoubts(request, () => findDoubts(graph, scope, event));
    const byStory = group(all, ({ storyId }) => storyId);
    for (const { id } of byEvent.get(event.id) ?? [])
      doubts.set(id, id === event.id ? all : (byStory.get(id) ?? []));
  }
  return doubts;
}

async function findDoubts(graph: Graph, scope: Scope, event: EventRow): Promise<Doubt[]> {
  const [cued, stories] = await Promise.all([
    readCuedPosts(graph, scope, event, DOUBT_CUES),
    readStoryClaims(graph, scope, event.id),
  ]);
  const posts = cued.flatMap((post) => {
    const statement = readStatement(post.text);
    return mayDoubt(statement, post.replyToId !== null) ? { ...post, statement } : [];
  });
  if (posts.length === 0) return [];
  const parentIds = [...new Set(posts.flatMap(({ replyToId }) => replyToId ?? []))];
  const [parents, memberships, groupOf] = await Promise.all([
    readMessages(graph, scope, parentIds),
    readMemberships(graph, scope, [...new Set([...posts.map(({ id }) => id), ...parentIds])], {
      substory: true,
    }),
    readCoordinatedAccounts(
      graph,
      scope,
      posts.flatMap(({ coordinatedAuthors }) => coordinatedAuthors),
    ),
  ]);
  const getStoryId = (id: string): string | null => memberships.get(id)?.eventId ?? null;
  const candidates = posts.map((post): Candidate => {
    const parent = parents.get(post.replyToId ?? "");
    return {
      ...post,
      groupIds: post.coordinatedAuthors.flatMap((author) => groupOf.get(author) ?? []),
      storyId: getStoryId(post.id),
      parent: parent
        ? { text: parent.text, isReply: parent.replyToId !== null, storyId: getStoryId(parent.id) }
        : null,
    };
  });
  return foldDoubts(attachDoubts(candidates, stories));
}
