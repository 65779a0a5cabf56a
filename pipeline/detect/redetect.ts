import { randomUUID } from "node:crypto";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readRunsToPurge } from "#graph/erasure/withdrawals.ts";
import { renewLease } from "#graph/leases.ts";
import { keepAnchors } from "#graph/links/anchors.ts";
import { activateRun, createRun, ensureActiveRun, keepTrial, readKeptRuns } from "#graph/runs/lifecycle.ts";
import type { Run } from "#graph/runs/run.ts";
import { readActiveRun, readRun } from "#graph/runs/run.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { followCorrections, readPendingCorrections } from "#pipeline/correct/followCorrections.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import type { RunningJob } from "#pipeline/jobs/runningJob.ts";
import { withActiveModel } from "#pipeline/models/versions.ts";
import { findRun, pruneRuns } from "#pipeline/runs/keptRuns.ts";
import type { RedetectInput } from "#pipeline/runs/requests.ts";
import { requestDetection } from "#pipeline/runs/requests.ts";
import { watchBacklog } from "#pipeline/watch/liveWatch.ts";
import type { Changes } from "#schema/changes.ts";
import type { RunSettings } from "#schema/run.ts";
import { SLOT_MS } from "#schema/run.ts";
import { describeSettings } from "#schema/settings.ts";
import type { TopicSlot } from "#schema/topic.ts";
import { UserError } from "#schema/userError.ts";
import { advanceRun } from "./advanceRun.ts";
import { createRunDetector } from "./createDetector.ts";
import { changeSettings } from "./detectors.ts";
import { inheritIds } from "./inheritIds.ts";
import { followPurges, purgeRun } from "./purge.ts";
import { resolvePlaces } from "./resolvePlaces.ts";
import type { WriterOptions } from "./writer.ts";
import { writeRun } from "./writer.ts";

export interface RedetectOptions extends WriterOptions {
  /** If a run has this id already, it is continued. */
  runId?: string;
  /** Keeps the run beside the active one, which readers go on seeing. */
  isTrial?: boolean;
  onCommit?(changes: Changes): void;
  /** Runs `finish` in a transaction, with whatever else must happen at that very moment. */
  publish?(finish: (transaction: Statements) => Promise<void>): Promise<unknown>;
  /** In place of `followSwitch`. */
  onSwitched?(): Promise<void>;
}

const INTERRUPTED = "Another command replaced this workspace's events meanwhile; run the re-detection again.";

/** The new run has the job's id, so another attempt finds it and goes on from its last page. */
export async function redetectJob(job: RunningJob<RedetectInput>): Promise<{ summary: string }> {
  const { id, graph, workspace, input, signal } = job;
  const { isTrial } = input;
  const { settings: former } = await ensureActiveRun(graph, workspace);
  const settings = input.runId
    ? (await findRun(graph, workspace, input.runId)).settings
    : await withActiveModel(graph, workspace, changeSettings(former, input.change));
  const summary = isTrial
    ? `A trial of ${describeSettings(settings)} is ready. "${workspace}" still uses ${describeSettings(former)}.`
    : `"${workspace}" now uses ${describeSettings(settings)}.`;
  const isWanted = (other: RunSettings): boolean => describeSettings(other) === describeSettings(settings);
  if (input.onlyIfChanged && isWanted(former)) return { summary };

  const reusable = input.onlyIfChanged ? await readKeptRuns(graph, workspace) : [];
  await redetect(graph, workspace, settings, {
    runId: input.runId ?? reusable.find((run) => isWanted(run.settings))?.id ?? id,
    isTrial,
    signal,
    onProgress: job.report,
    onDevice: job.recordDevice,
    onCommit: ({ topicSlots }) => recordCurves(job, topicSlots),
    // The job ends with the switch, and gets no other attempt. So what follows is a job too, which a crash cannot lose.
    publish: (finish) =>
      job.finish(async (transaction) => {
        await finish(transaction);
        if (!isTrial) await requestDetection(transaction, workspace);
        return { summary };
      }),
    onSwitched: () => runQueuedJobs(graph, workspace, { kinds: ["detect"], signal, onFailure: () => {} }),
  });
  return { summary };
}

/**
 * Detects a workspace's events afresh. Readers see the old run until the new one is whole, with its corrections, and
 * with the old ids on the events that tell the same stories.
 */
export async function redetect(
  graph: Graph,
  workspace: string,
  settings: RunSettings,
  {
    runId = randomUUID(),
    isTrial = false,
    onCommit,
    publish = graph.transaction,
    onSwitched,
    ...options
  }: RedetectOptions = {},
): Promise<void> {
  const begun = await readRun(graph, workspace, runId);
  const chosen = { workspace, settings: begun?.settings ?? settings };
  // Before the run is made, so that settings which cannot work leave nothing behind.
  const detector = options.detector ?? (await createRunDetector(graph, chosen, options.onProgress));
  if (!begun) await graph.transaction((transaction) => createRun(transaction, workspace, settings, runId));

  const isWhole = await writeRun(
    graph,
    { id: runId, workspace },
    { ...options, detector },
    async (writer) => {
      await advanceRun(writer, { onCommit });
      await followPurges(writer);
      const former = await readActiveRun(graph, workspace);
      writer.report({ activity: "Finding the earlier events and their corrections" });
      if (former) await keepAnchors(graph, former);
      await followCorrections(writer);
      if (former?.id !== runId) await inheritIds(writer, former?.id);
      await publish(async (transaction) => {
        await renewLease(transaction, writer.lease);
        await (isTrial ? keepTrial(transaction, runId) : switchTo(transaction, writer.run));
      });
      // A link to a trial, or to an event that the former run found in these last moments, must lead somewhere too.
      const unanchored = isTrial ? writer.run : former;
      if (unanchored) await keepAnchors(graph, unanchored, { onlyNew: true });
    },
  );
  if (!isWhole) throw new UserError(INTERRUPTED);
  await pruneRuns(graph, workspace);
  // After an undo, no detection follows that would see to the runs which are kept.
  for (const run of await readRunsToPurge(graph, workspace))
    await purgeRun(graph, run, { onProgress: options.onProgress });
  if (!isTrial) await (onSwitched?.() ?? followSwitch(graph, workspace, options));
}

/** Finds the places in the context of a new run's events, and raises the alerts that wait. It is safe to repeat. */
export async function followSwitch(
  graph: Graph,
  workspace: string,
  { onProgress }: WriterOptions,
): Promise<void> {
  await resolvePlaces(graph, workspace, { onProgress });
  await watchBacklog(graph, workspace);
}

async function switchTo(transaction: Statements, run: Run): Promise<void> {
  await activateRun(transaction, run);
  const isBehind = run.cursor.afterSeq < (await readLastSeq(transaction, run.workspace));
  if (isBehind || (await readPendingCorrections(transaction, run)).length > 0)
    await requestDetection(transaction, run.workspace);
}

/** A topic model trains hour by hour, so its curves have a step for each. */
function recordCurves({ recordLoss }: RunningJob, slots: readonly TopicSlot[]): void {
  for (const { slot, divergence, topicCount } of slots) {
    recordLoss("topics", slot / SLOT_MS, topicCount);
    if (divergence !== null) recordLoss("drift", slot / SLOT_MS, divergence);
  }
}
