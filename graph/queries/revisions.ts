// Tells whether a workspace has changed, without reading it. A revision is a text that differs whenever one part of the
// workspace does, whichever process changed it. Open pages have these read twice a second, so each must stay cheap
// however many messages there are.

import { hash } from "node:crypto";
import type { Graph } from "#graph/connection/graph.ts";
import { readSources } from "#graph/sources.ts";
import { WATCHLISTS } from "#graph/watchlists/watchlists.ts";

export interface Revisions {
  content: string;
  alerts: string;
  jobs: string;
  sources: string;
}

/** Only the latest alerts are looked at, since a log may hold any number. */
const LATEST_ALERTS = 100;
/** A source's lag grows with the clock alone, so it counts as a change only in these steps. */
const LAG_STEP_S = 5;

export async function readRevisions(graph: Graph, workspace: string): Promise<Revisions> {
  const [[{ content, alerts, jobs }], sources] = await Promise.all([
    graph.read<{ content: unknown[][]; alerts: unknown; jobs: unknown }>(
      `RETURN COLLECT { ${CONTENT} } AS content, [
         COLLECT {
           MATCH (log:AlertLog {workspace: $workspace})
           OPTIONAL MATCH (alert:Alert {workspace: $workspace})
           WHERE alert.number > log.length - ${LATEST_ALERTS} AND alert.isVoid IS NULL
           RETURN [max(log.length), count(alert), sum(size(alert.readBy))]
         },
         COLLECT {
           ${WATCHLISTS}
           RETURN [watchlist.entry, watchlist.heldCount, [(watchlist)-[:POSTS_TO]->(to) |
             [to.id, to.settings, to.pace, to.dueAt, to.deliveredThrough, to.failures, to.refusedCount, to.problem]]]
           ORDER BY watchlist.id
         }
       ] AS alerts, COLLECT {
         MATCH (job:Job {workspace: $workspace}) WITH job ORDER BY job.place
         RETURN [count(job), max(job.finishedAt), collect(CASE WHEN job.finishedAt IS NULL
           THEN [job.id, job.status, job.isCancelling, job.activity, job.fraction, job.progress, size(job.curves)] END)]
       } AS jobs`,
      { workspace },
    ),
    readSources(graph, workspace),
  ]);
  return {
    content: content[0]?.join(":") ?? "",
    alerts: toRevision(alerts),
    jobs: toRevision(jobs),
    sources: toRevision(
      sources.map((source) => ({ ...source, lagSeconds: Math.floor((source.lagSeconds ?? 0) / LAG_STEP_S) })),
    ),
  };
}

/**
 * Every message, edit and deletion uses up a `seq`, and every change to the events is a commit. Whatever is neither
 * calls `noteRevision`.
 */
const CONTENT = `
  MATCH (workspace:Workspace {name: $workspace}) OPTIONAL MATCH (workspace)-[:ACTIVE_RUN]->(run)
  RETURN [workspace.lastSeq, workspace.revisions, run.id, run.commits, COUNT { (workspace)<-[:CORRECTS]-() }] AS parts`;

/** Gives the revision of a workspace's messages, events and corrections alone. With `runId`, it covers that run too. */
export async function readContentRevision(
  graph: Graph,
  workspace: string,
  runId: string | null = null,
): Promise<string> {
  const [found] = await graph.read<{ parts: unknown[]; commits: number[] }>(
    `${CONTENT}, COLLECT { MATCH (other:Run {id: $runId}) RETURN other.commits } AS commits`,
    { workspace, runId },
  );
  return found ? [...found.parts, ...found.commits].join(":") : "";
}

/** A short text that differs when the state does, and tells nothing of it. */
export function toRevision(state: unknown): string {
  return hash("sha256", JSON.stringify(state), "base64url").slice(0, 16);
}
