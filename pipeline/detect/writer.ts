import { setTimeout } from "node:timers/promises";
import type { Graph } from "#graph/connection/graph.ts";
import type { Lease } from "#graph/leases.ts";
import { LeaseLost, renewLease, withLease } from "#graph/leases.ts";
import type { Step } from "#graph/runs/commitStep.ts";
import { commitStep } from "#graph/runs/commitStep.ts";
import { renameStoredEvents } from "#graph/runs/lifecycle.ts";
import type { Run } from "#graph/runs/run.ts";
import { readRun } from "#graph/runs/run.ts";
import { stageState, summariseCache, writeState } from "#graph/runs/savedState.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import type { RunState } from "#ml/step.ts";
import { WINDOW_MESSAGES } from "#ml/ticks.ts";
import { renameEvents } from "#ml/tracker/renaming.ts";
import type { Tracker } from "#ml/tracker/state.ts";
import { describeDevice } from "#schema/backend.ts";
import type { Changes } from "#schema/changes.ts";
import { noChanges } from "#schema/changes.ts";
import type { Progress, ProgressListener } from "#schema/progress.ts";
import { createRunDetector } from "./createDetector.ts";
import type { JournalEntry } from "./runState.ts";
import { keepWarm, LARGE_WINDOW, rebuildFromStore, restoreState } from "./runState.ts";

// A run has one writer at a time: the job that holds its lease. Nothing else changes a run. What others want of it
// waits in the store as a command (new messages, withdrawals, purges and corrections), which the writer takes in order.

export interface WriterOptions {
  onProgress?: ProgressListener;
  onDevice?(device: string): void;
  signal?: AbortSignal;
  /** In place of the one that the run's settings name. */
  detector?: Detector;
  /** Given for a busy stream. It takes in the latest messages, and is called while the writer waits for the store. */
  keepUp?(writer: Writer): Promise<void>;
}

/** A step, as the writer takes it. Without an entry for the journal, the whole state is saved. */
export interface WriterStep extends Pick<Step, "progress" | "followed" | "arrivedIds"> {
  changes?: Changes;
  entry?: JournalEntry;
  /** Saving waits longer while there is a backlog, or the stream is busy. */
  isBehind?: boolean;
  /** Many more messages are about to follow, so a state that is saved now would soon be replaced. */
  isCatchingUp?: boolean;
}

export const RETRY_MS = 200;
/** How many windows of messages the journal holds before a save. A busy stream's is due first, since that need not stop it. */
const JOURNAL_WINDOWS = { idle: 0.5, busy: 1.5, behind: 2 };

/** Does `work` as a run's writer, once any other has finished. Resolves to false if the run is gone. */
export async function writeRun(
  graph: Graph,
  { id, workspace }: Pick<Run, "id" | "workspace">,
  options: WriterOptions,
  work: (writer: Writer) => Promise<void>,
): Promise<boolean> {
  for (let waits = 0; await readRun(graph, workspace, id); waits++) {
    if (await tryToWriteRun(graph, { id, workspace }, options, work)) return true;
    if (waits === 0) options.onProgress?.({ activity: "Waiting for another detection in this workspace" });
    await setTimeout(RETRY_MS, null, { signal: options.signal });
  }
  return false;
}

/** The same, but it resolves to false at once if another process is the run's writer, or becomes it meanwhile. */
export function tryToWriteRun(
  graph: Graph,
  { id, workspace }: Pick<Run, "id" | "workspace">,
  options: WriterOptions,
  work: (writer: Writer) => Promise<void>,
): Promise<boolean> {
  return withLease(graph, id, async (lease) => {
    // Read only now, since another writer may have committed before the lease was ours.
    const run = await readRun(graph, workspace, id);
    if (run === undefined) throw new LeaseLost(lease);
    const writer = await Writer.open(graph, lease, run, options);
    await work(writer);
    keepWarm(writer.run, writer.state, writer.journalWeight);
  });
}

export class Writer {
  /** As of its last commit. */
  run: Run;
  state!: RunState;
  /** What repeating the steps since the state was last saved would cost, in messages. */
  journalWeight = 0;
  /** While a state is on its way to the store, every step goes into the journal. */
  isSaving = false;
  private detector: Detector | undefined;

  private constructor(
    readonly graph: Graph,
    readonly lease: Lease,
    run: Run,
    private readonly options: WriterOptions,
  ) {
    this.run = run;
    this.detector = options.detector;
  }

  static async open(graph: Graph, lease: Lease, run: Run, options: WriterOptions): Promise<Writer> {
    const writer = new Writer(graph, lease, run, options);
    await writer.finishRenaming();
    const cache = await summariseCache(graph, run.id);
    const restored = await restoreState(graph, writer.run, cache, () => writer.openDetector());
    writer.journalWeight = cache.weight;
    if (restored) writer.state = restored;
    else await writer.rebuild();
    return writer;
  }

  get tracker(): Tracker {
    return this.state.tracker;
  }

  async openDetector(): Promise<Detector> {
    this.detector ??= await createRunDetector(this.graph, this.run, this.options.onProgress);
    return this.detector;
  }

  /** Tells the device too, since a detector knows it only once it has worked. */
  report(progress: Progress): void {
    if (this.detector?.device) this.options.onDevice?.(describeDevice(this.detector.device));
    this.options.onProgress?.(progress);
  }

  /** Stores a step with its journal entry or the whole state, whichever is due. The next step may begin at once. */
  async commit({
    changes = noChanges(),
    entry,
    isBehind = false,
    isCatchingUp = false,
    ...rest
  }: WriterStep = {}): Promise<void> {
    const { graph, lease, state } = this;
    const weight = this.journalWeight + (entry?.weight ?? 0);
    // A save costs about as much as a fifth of the window's messages.
    const { size } = state.tracker.window;
    const usual = size < LARGE_WINDOW ? 0 : size * JOURNAL_WINDOWS[isBehind ? "behind" : "idle"];
    const isDue = weight >= (isCatchingUp ? Math.max(usual, WINDOW_MESSAGES) : usual);
    const defers = entry !== undefined && (this.isSaving || !isDue);
    const cache = defers ? { entry, weight: entry.weight } : { state };
    this.run = await commitStep(graph, lease, this.run, {
      ...rest,
      progress: { ...rest.progress, unconfirmedGap: state.tracker.unconfirmedGap },
      changes,
      cache,
      overlay: state.tracker.overlay,
    });
    this.journalWeight = defers ? weight : 0;
  }

  get isBusy(): boolean {
    return this.options.keepUp !== undefined;
  }

  /** Whether a busy stream should `save` now, before a step has to stop for it. */
  get isSaveNear(): boolean {
    return this.journalWeight >= JOURNAL_WINDOWS.busy * Math.max(LARGE_WINDOW, this.tracker.window.size);
  }

  /** Saves the whole state. A busy stream stops only while that is copied, and not while it is compressed and stored. */
  async save({ isPurge = false } = {}): Promise<void> {
    const { graph, lease, run } = this;
    if (!this.isBusy || !(await this.openDetector()).isRepeatable) return this.commit();
    this.isSaving = true;
    if (isPurge) await this.commit({ entry: { isPurge, weight: 0 } });
    const { commits } = this.run;
    this.journalWeight = 0;
    const staged = await this.keepUpUntil(stageState(graph, run.id, this.state));
    await graph.transaction(async (transaction) => {
      await renewLease(transaction, lease);
      await writeState(transaction, run.id, staged, commits);
    });
    this.isSaving = false;
  }

  /** Waits for work that does not touch the state. A busy stream goes on meanwhile. */
  async keepUpUntil<Result>(work: Promise<Result>): Promise<Result> {
    const ended = Promise.allSettled([work]);
    do await this.options.keepUp?.(this);
    while (this.isBusy && !(await Promise.race([ended, setTimeout(RETRY_MS)])));
    return work;
  }

  /** Notes how far the run has come, where its state has not changed. */
  async commitProgress(progress: Step["progress"]): Promise<void> {
    this.run = await commitStep(this.graph, this.lease, this.run, { changes: noChanges(), progress });
  }

  /** Gives events other ids. Once that is committed it is carried out, by the next writer if this one dies. */
  async renameEvents(newIds: ReadonlyMap<string, string>): Promise<void> {
    if (newIds.size === 0) return;
    renameEvents(this.tracker, newIds);
    await this.commit({ progress: { renaming: [...newIds].flat() } });
    await this.finishRenaming();
  }

  private async finishRenaming(): Promise<void> {
    if (this.run.renaming === null) return;
    await renameStoredEvents(this.graph, this.run);
    await this.commitProgress({ renaming: null });
  }

  private async rebuild(): Promise<void> {
    this.report({ activity: "Rebuilding the detector's memory from the stored messages" });
    const { state, changes } = await rebuildFromStore(this.graph, this.run, await this.openDetector());
    this.state = state;
    await this.commit({ changes });
  }
}
