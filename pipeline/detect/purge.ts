// Following a withdrawal corrects a run's present. A purge then takes the old words out of the rest: its history, its
// saved state and its journal.

import { setTimeout } from "node:timers/promises";
import { difference } from "d3-array";
import { LRUCache } from "lru-cache";
import { sweepBlobs } from "#graph/blobs.ts";
import type { Graph } from "#graph/connection/graph.ts";
import type { LostKeywords } from "#graph/erasure/quotes.ts";
import {
  dropStoredKeywords,
  dropStoredQuotes,
  findLostKeywords,
  findUnheld,
  purgeStoredReasons,
  purgeStoredTopics,
} from "#graph/erasure/quotes.ts";
import type { QueuedPurge } from "#graph/erasure/withdrawals.ts";
import { closePurges, listPurges, readPurges, readRunsToPurge } from "#graph/erasure/withdrawals.ts";
import { readOpenJobs } from "#graph/jobs/queue.ts";
import { withLease } from "#graph/leases.ts";
import type { Run } from "#graph/runs/run.ts";
import { readRun, toPresentScope } from "#graph/runs/run.ts";
import { discardCache } from "#graph/runs/savedState.ts";
import { noteRevision } from "#graph/workspaces.ts";
import type { Withdrawn } from "#ml/detectors/detector.ts";
import { hashText } from "#ml/random.ts";
import { listWindowWords, purgeState } from "#ml/withdrawals/purge.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { inBatches } from "#schema/helpers.ts";
import { fold } from "#schema/spelling.ts";
import { followWithdrawals } from "./withdrawals.ts";
import type { WriterOptions } from "./writer.ts";
import { RETRY_MS, type Writer, writeRun } from "./writer.ts";

/** The withdrawn messages that share one save of the state. */
const PURGE_MESSAGES = 100_000;
/** A purge that has waited this long may have no job that will see to it: that was cancelled, or a migration queued it. */
const OVERDUE_MS = 60_000;

/**
 * A purge holds up detection while it saves the whole state, so a busy stream's many deletions share one. They wait `rest`
 * times as long as the last purge took, within these bounds. The upper one leaves a minute for the purge itself, since the
 * words must be gone within five.
 */
const DEFERRAL = { rest: 30, leastMs: 30_000, mostMs: 240_000 };

/** By workspace, how long its last purge took in this process. */
const purgeTimes = new LRUCache<string, number>({ max: 100 });

/** Does the purges of a workspace's runs. If they `mayWait`, it does only those that have waited long enough. */
export async function purgeDueRuns(
  graph: Graph,
  workspace: string,
  mayWait: boolean,
  options: WriterOptions,
): Promise<void> {
  const { rest, leastMs, mostMs } = DEFERRAL;
  const deferralMs = Math.min(mostMs, Math.max(leastMs, rest * (purgeTimes.get(workspace) ?? 0)));
  const due = await readRunsToPurge(graph, workspace, mayWait ? deferralMs : 0);
  const startedAt = Date.now();
  for (const run of due) await purgeRun(graph, run, options);
  if (due.length > 0) purgeTimes.set(workspace, Date.now() - startedAt);
}

/**
 * Does a run's purges. One that is not active may never be written again, so rather than load its state, this throws
 * that away. If it has a writer already, it is left to that one, and this resolves to false.
 */
export async function purgeRun(
  graph: Graph,
  named: Pick<Run, "id" | "workspace">,
  options: WriterOptions,
): Promise<boolean> {
  const run = await readRun(graph, named.workspace, named.id);
  if (run?.isActive) await writeRun(graph, run, options, followPurges);
  else if (run) return withLease(graph, run.id, () => purgeIdleRun(graph, run));
  return true;
}

/** Resolves once no run holds a word of what has been deleted or edited so far, waiting for their writers if need be. */
export async function finishPurges(graph: Graph, options: WriterOptions = {}): Promise<void> {
  for (const run of await readRunsToPurge(graph, null)) {
    options.onProgress?.({ activity: `Taking deleted words out of "${run.workspace}"` });
    while (!(await purgeRun(graph, run, options)))
      await setTimeout(RETRY_MS, null, { signal: options.signal });
  }
}

export async function requestOverduePurges(graph: Graph): Promise<void> {
  const overdue = await readRunsToPurge(graph, null, OVERDUE_MS);
  for (const workspace of new Set(overdue.map((run) => run.workspace))) {
    if ((await readOpenJobs(graph, workspace, ["detect", "redetect", "erase"])).length === 0)
      await requestDetection(graph, workspace);
  }
}

/** Takes a writer's run through its withdrawals and then its purges. After a crash, each part is safe to repeat. */
export async function followPurges(writer: Writer): Promise<void> {
  const { graph } = writer;
  await forEachPurge(graph, writer.run, async (queued) => {
    await followWithdrawals(writer);
    const planning = planPurge(graph, writer.run, queued, listWindowWords(writer.tracker));
    const plan = await writer.keepUpUntil(planning);
    const lostKeywords = new Map(
      plan.lost.flatMap(({ eventIds, keywords }) => {
        const words = new Set(keywords.map((keyword) => keyword.toLowerCase()));
        return eventIds.map((id) => [id, words] as const);
      }),
    );
    purgeState(await writer.openDetector(), writer.state, { ...plan, lostKeywords });
    await writer.save({ isPurge: true });
    await purgeHistory(graph, writer.run, plan);
    // A large state is a blob. Only a busy stream leaves it to the worker's next sweep.
    if (!writer.isBusy) await sweepBlobs(graph);
  });
}

async function purgeIdleRun(graph: Graph, run: Run): Promise<void> {
  await discardCache(graph, run.id);
  await sweepBlobs(graph);
  await forEachPurge(graph, run, async (queued) => {
    const plan = await planPurge(graph, run, queued, { keys: new Set(), forms: new Set() });
    for (const ids of inBatches([...plan.messageIds], 2000)) await dropStoredQuotes(graph, run, ids);
    await purgeHistory(graph, run, plan);
  });
}

async function forEachPurge(
  graph: Graph,
  run: Run,
  purge: (queued: QueuedPurge[]) => Promise<void>,
): Promise<void> {
  // Only those that are waiting now, or a stream of deletions would keep the writer from all else.
  const rounds = [{ size: 0, nodeIds: [] as string[] }];
  for (const { nodeId, size } of await listPurges(graph, run.id)) {
    if (rounds[0].size >= PURGE_MESSAGES) rounds.unshift({ size: 0, nodeIds: [] });
    rounds[0].size += size;
    rounds[0].nodeIds.push(nodeId);
  }
  for (const { nodeIds } of rounds.reverse()) {
    if (nodeIds.length === 0) return;
    const queued = await readPurges(graph, nodeIds);
    await purge(queued);
    await closePurges(graph, queued);
  }
}

interface PurgePlan extends Omit<Withdrawn, "arrivals" | "reworded"> {
  isAnyGone: boolean;
  lost: LostKeywords[];
}

/** `held` is what is known to be still in use, and spares asking the store about common words. */
async function planPurge(
  graph: Graph,
  run: Run,
  queued: readonly QueuedPurge[],
  held: ReturnType<typeof listWindowWords>,
): Promise<PurgePlan> {
  const messageIds = new Set(queued.flatMap((purge) => purge.messageIds));
  const forms = [...new Set(queued.flatMap((purge) => purge.forms))];
  const unheld = new Set(
    await findUnheld(
      graph,
      run.workspace,
      forms.filter((form) => !held.forms.has(form)),
    ),
  );
  const terms = queued.flatMap(({ keys, forms }) => keys.map((key, index) => [key, forms[index]]));
  const inUse = new Set(terms.flatMap((term) => (unheld.has(term[1]) ? [] : term)));
  // Another spelling of a word that is gone may still hold its stem.
  const isUnused = (term: string): boolean => !inUse.has(term) && !held.keys.has(hashText(term));
  const unused = terms.filter(([, form]) => unheld.has(form));
  const stems = [...new Set(unused.map(([key]) => key))].filter(isUnused);
  const goneStems = await findUnheld(graph, run.workspace, stems, { areStems: true });
  const heldStems = difference(stems, goneStems);
  const goneForms = unused.flatMap(([, form]) => (isUnused(form) && !heldStems.has(fold(form)) ? form : []));
  const gone = new Set([...goneStems, ...goneForms].map(fold));
  return {
    messageIds,
    isAnyGone: gone.size > 0,
    isGone: (term) => gone.size > 0 && gone.has(fold(term)),
    lost: await findLostKeywords(graph, toPresentScope(run), [...messageIds], forms),
  };
}

async function purgeHistory(
  graph: Graph,
  run: Run,
  { messageIds, lost, isAnyGone, isGone }: PurgePlan,
): Promise<void> {
  for (const keywords of lost) await dropStoredKeywords(graph, toPresentScope(run), keywords);
  await purgeStoredReasons(graph, toPresentScope(run), [...messageIds]);
  if (isAnyGone) await purgeStoredTopics(graph, run.id, isGone);
  // Or else a server would go on answering from what it read while the words were still there.
  await noteRevision(graph, run.workspace);
}
