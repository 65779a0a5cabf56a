import { isDeepStrictEqual } from "node:util";
import { getHeapStatistics } from "node:v8";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { readCorrections, readOverlay } from "#graph/corrections/log.ts";
import type { Seeds } from "#graph/corrections/recall.ts";
import {
  readEventSizes,
  readRootIds,
  readStoredMemberships,
  recallEvents,
} from "#graph/corrections/recall.ts";
import { readPlacedByIds } from "#graph/messages/reads.ts";
import type { Run } from "#graph/runs/run.ts";
import { toPresentScope } from "#graph/runs/run.ts";
import type { CacheSummary } from "#graph/runs/savedState.ts";
import { readJournal, readState } from "#graph/runs/savedState.ts";
import { readLatestSeen, readRunPresent } from "#graph/runs/storedWindow.ts";
import type { InForce, Overlay } from "#ml/corrections/overlay.ts";
import { buildOverlay } from "#ml/corrections/overlay.ts";
import type { RecalledEvents } from "#ml/corrections/restoring.ts";
import type { Revision } from "#ml/corrections/revise.ts";
import { revise } from "#ml/corrections/revise.ts";
import type { Detector, Grouping } from "#ml/detectors/detector.ts";
import type { RunState } from "#ml/step.ts";
import { step } from "#ml/step.ts";
import { WINDOW_MESSAGES, WINDOW_MS } from "#ml/ticks.ts";
import { rebuildState } from "#ml/tracker/rebuild.ts";
import type { Tracker } from "#ml/tracker/state.ts";
import { startTracker } from "#ml/tracker/tracker.ts";
import type { Withdrawals } from "#ml/withdrawals/withdraw.ts";
import { withdraw } from "#ml/withdrawals/withdraw.ts";
import { buildSnapshot } from "#pipeline/snapshot/build.ts";
import { typeOldEvents } from "#pipeline/triage/oldEvents.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Changes } from "#schema/changes.ts";
import { noChanges } from "#schema/changes.ts";
import { listEventIds } from "#schema/event.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { findClock } from "#schema/time.ts";

// A writer gets a run's state from the nearest of three places: this process's memory, the saved state with its
// journal, or failing those, the stored events and messages themselves.

/** All that one commit's step took in. `weight` is what repeating it costs, in messages. */
export type JournalEntry = { weight: number } & (
  | PageEntry
  | { withdrawals: Withdrawals }
  | { revision: Revision }
  // A purge cannot be repeated, so a journal that has one is of no use until the purged state has been saved.
  | { isPurge: true }
);

/** A page, with what the detector made of each tick. */
interface PageEntry {
  snapshot: Snapshot;
  groupings: Grouping[];
}

/** A detector can take seconds to load, and corrections and most withdrawals need none. */
export type DetectorSource = () => Promise<Detector>;

/** What any entry costs, however little it holds. */
export const ENTRY_WEIGHT = 20;
/** So many messages that the detector passes over cost as much as one that it takes. */
export const PASSED_OVER_PER_WEIGHT = 10;
/** A state with fewer messages in its window is quickly saved and read, and needs no journal. */
export const LARGE_WINDOW = 1000;

/** Takes a step, and notes it for the journal if the detector can repeat it. */
export async function stepWithEntry(
  detector: Detector,
  state: RunState,
  page: Snapshot,
): Promise<{ changes: Changes; entry?: JournalEntry }> {
  const snapshot = { readAt: Date.now(), ...page };
  if (!detector.isRepeatable) return step(detector, state, snapshot);
  const groupings: Grouping[] = [];
  const advance: Detector["advance"] = async (detectorState, tick) => {
    const grouping = await detector.advance(detectorState, tick);
    groupings.push(structuredClone(grouping));
    return grouping;
  };
  const { position } = state.tracker;
  const before = position.passedOver;
  const { changes } = await step({ ...detector, advance }, state, snapshot);
  const spared = Math.floor((1 - 1 / PASSED_OVER_PER_WEIGHT) * (position.passedOver - before));
  return { changes, entry: { snapshot, groupings, weight: ENTRY_WEIGHT + snapshot.ids.length - spared } };
}

/** The state as of the run's last commit, or undefined if it has to be rebuilt. The caller holds the lease. */
export async function restoreState(
  graph: Statements,
  run: Run,
  { isUsable, savedAt }: CacheSummary,
  openDetector: DetectorSource,
): Promise<RunState | undefined> {
  const start = async (): Promise<RunState> => ({
    detector: (await openDetector()).initialState(),
    tracker: startTracker(run.idSalt),
  });
  const kept = takeWarm(run.id);
  if (run.commits === 0) return start();
  if (!isUsable) return undefined;
  const { commits, state } =
    kept && kept.commits >= savedAt
      ? kept
      : { commits: savedAt, state: (await readState<RunState>(graph, run.id)) ?? (await start()) };
  if (commits === run.commits) return state;
  for await (const entry of readJournal<JournalEntry>(graph, run.id, commits)) {
    if ("isPurge" in entry) return undefined;
    if ("withdrawals" in entry) withdraw(state.tracker, entry.withdrawals, noChanges());
    else if ("revision" in entry) revise(state.tracker, entry.revision, noChanges());
    else if (!(await repeatPage(await openDetector(), state, entry))) return undefined;
  }
  return state;
}

/** Tells whether the detector decided as it did then. If not, its state no longer fits the published events. */
async function repeatPage(
  detector: Detector,
  state: RunState,
  { snapshot, groupings }: PageEntry,
): Promise<boolean> {
  const expected = groupings.values();
  let isSame = true;
  const advance: Detector["advance"] = async (detectorState, tick) => {
    const grouping = expected.next().value;
    isSame &&= isDeepStrictEqual(await detector.advance(detectorState, tick), grouping);
    return isSame && grouping ? grouping : { joins: [], placements: [], retired: [] };
  };
  await step({ ...detector, advance }, state, snapshot);
  return isSame && expected.next().done === true;
}

const READ_BATCH = 5000;

/** Makes a run's state again from what the store holds. See `rebuildState`. */
export async function rebuildFromStore(
  graph: Graph,
  run: Run,
  detector: Detector,
): Promise<{ state: RunState; changes: Changes }> {
  const scope = toPresentScope(run);
  const latest = await readLatestSeen(graph, run, WINDOW_MESSAGES);
  const clock = findClock(
    latest.map(({ createdAt }) => createdAt),
    Date.now(),
  );
  const ids = latest.flatMap(({ id, createdAt }) => (createdAt >= clock - WINDOW_MS ? id : []));
  const messages: AnalysedMessage[] = [];
  for (const batch of inBatches(ids, READ_BATCH))
    messages.push(...(await readPlacedByIds(graph, run.workspace, batch)));
  const memberships = await readStoredMemberships(graph, scope, ids);
  const overlay = await readInForce(graph, run);
  const { knownAt, unendedIds } = await readRunPresent(graph, run.id);
  const memberEventIds = [...memberships.values()].flatMap((stored) =>
    [stored?.membership, stored?.overruled].flatMap(listEventIds),
  );
  const rootIds = await readRootIds(graph, scope, [
    ...new Set([...memberEventIds, ...unendedIds, ...overlay.destinations]),
  ]);

  async function* families(): AsyncGenerator<RecalledEvents> {
    const sizes = await readEventSizes(graph, scope, rootIds);
    // Small events are read many at a time, and a large one whole.
    for (let next = 0; next < rootIds.length; ) {
      const eventIds: string[] = [];
      for (let load = 0; next < rootIds.length && load < READ_BATCH; next++) {
        eventIds.push(rootIds[next]);
        load += sizes.get(rootIds[next])?.size ?? 0;
      }
      yield await recall(graph, run, { eventIds, messageIds: [] });
    }
  }
  // The tracker carries on the facts that it reads back, and the job of an upgrade may not have got to these yet.
  await typeOldEvents(graph, run);
  return rebuildState(detector, {
    window: buildSnapshot(messages),
    memberships,
    families: families(),
    overlay,
    knownAt: knownAt ?? Number.NEGATIVE_INFINITY,
    idSalt: `${run.idSalt}.${run.commits}`,
  });
}

/** Reads back whole events, for the tracker to restore. The messages in its `window` need not be read. */
export async function recall(
  graph: Graph,
  run: Run,
  seeds: Seeds,
  window?: Tracker["windowById"],
): Promise<RecalledEvents> {
  const isHeld = (id: string): boolean => window?.has(id) ?? false;
  const { messages, ...stored } = await recallEvents(graph, toPresentScope(run), seeds, isHeld);
  return { ...stored, messages: buildSnapshot(messages) };
}

async function readInForce(graph: Graph, run: Run): Promise<Overlay> {
  const { applied, ...stored } = await readOverlay(graph, run);
  const log = new Map((await readCorrections(graph, run.workspace)).map((entry) => [entry.id, entry]));
  const inForce = [...applied].flatMap(([id, binding]): [string, InForce][] => {
    const { request, rule } = log.get(id) ?? {};
    return request ? [[id, { ...binding, request, rule }]] : [];
  });
  return buildOverlay({ ...stored, applied: new Map(inForce) });
}

/** Longer than a quiet night, so that the push which ends it does not wait for the state and its journal to be read. */
const WARM_MS = 12 * 3_600_000;
const BYTES_PER_MESSAGE = 10_000;

const warm = new Map<string, { state: RunState; commits: number; expiry: NodeJS.Timeout }>();

/** Keeps a state that is exactly as of the run's last commit, to spare this process's next step the reading. */
export function keepWarm({ id, commits }: Run, state: RunState, journalWeight: number = 0): void {
  if (Math.max(state.tracker.window.size, journalWeight) < LARGE_WINDOW) return;
  takeWarm(id);
  warm.set(id, { state, commits, expiry: setTimeout(takeWarm, WARM_MS, id).unref() });
  let bytes = 0;
  for (const [runId, kept] of [...warm].reverse()) {
    bytes += BYTES_PER_MESSAGE * kept.state.tracker.window.size;
    if (bytes >= getHeapStatistics().heap_size_limit / 2) takeWarm(runId);
  }
}

/** It is no longer kept once taken, so a step that fails halfway leaves nothing half changed behind. */
export function takeWarm(runId: string): { state: RunState; commits: number } | undefined {
  const kept = warm.get(runId);
  clearTimeout(kept?.expiry);
  warm.delete(runId);
  return kept;
}
