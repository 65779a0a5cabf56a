// Keeps a workspace's ties up to date. It follows each detection.
//
// A whole pass reads every message, and gives the ties that `detect` would. It follows a large import, and anything that
// changes the past: messages that are dated well before the latest, and the deletion of a message that a tie cited.
// Otherwise the finder of the last pass goes on with the new messages. A process that lacks it first shows a new one
// the latest messages. Each pass notes at its end how far it got, so one that is interrupted is simply made again.

import { LRUCache } from "lru-cache";
import type { Graph, Statements } from "#graph/connection/graph.ts";
import { countPostsBefore, readPosts } from "#graph/coordination/posts.ts";
import { addTies, deleteTies, readTies } from "#graph/coordination/ties.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { readWorkspaceSpan } from "#graph/queries/workspaces.ts";
import {
  lockWorkspace,
  readLastSeq,
  readWorkspaceProperty,
  writeWorkspaceProperties,
} from "#graph/workspaces.ts";
import { TieFinder } from "#ml/coordination/tieFinder.ts";
import type { FoundTie } from "#schema/coordination.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { ProgressListener } from "#schema/progress.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { publishGroups } from "./groups.ts";

/** Raise it with new rules, and every workspace gets a whole pass. */
const FINDER_VERSION = 1;
/** New messages that are this share of the workspace get a whole pass. */
const LARGE_IMPORT = 0.2;
/** So do messages that are this much older than the latest, once they are this share of the workspace. */
const LATE = { ms: 60 * MINUTE_MS, share: 0.001 };
/** A whole pass that takes longer than `quickMs` is not repeated for the past's sake until `rest` times as long has gone by. */
const REPAIR = { quickMs: 10_000, rest: 20 };
/** Such a pass is given up after this long, if a stream has gone on meanwhile. */
const LONGEST_HOLD_UP_MS = 2000;
/** Forming the groups reads every tie, so a busy stream's new ties wait `rest` times as long as that took, unless it was quick. */
const PUBLISHING = { quickMs: 50, rest: 20 };
const WARM_UP_MESSAGES = 20_000;
const TIES_PER_COMMIT = 2000;

interface Progress {
  version: number;
  seq: number;
  /** The time of the latest message then. */
  clock: Instant;
  /** The workspace's `tieLosses` that the accounts' marks allow for. */
  losses: number;
  /** Since the last whole pass: the late messages, and whether a tie has been lost. */
  lateCount: number;
  hasLoss: boolean;
  wholePass: Effort;
}

interface CoordinationOptions {
  signal?: AbortSignal;
  onProgress?: ProgressListener;
  /** A whole pass would hold up a live stream, so one for the past's sake waits for a pause. */
  isStreamBusy?(): Promise<boolean>;
  /** A finder holds accounts' names, so an erasure replaces it. */
  isErasure?: boolean;
  /** An alert waits for the groups, so they are formed at once, and the past is left to the next search. */
  isForAlert?: boolean;
}

/** By workspace, the last finder with the progress that it left. It is dropped when its stream falls silent. */
const finders = new LRUCache<string, { finder: TieFinder; noted: string }>({
  max: 4,
  ttl: 600_000,
  ttlAutopurge: true,
});

/** By workspace, when this process last formed its groups, and how long that took. */
const publishings = new LRUCache<string, Effort>({ max: 100 });

export async function findCoordination(
  graph: Graph,
  workspace: string,
  options: CoordinationOptions = {},
): Promise<void> {
  await updateTies(graph, workspace, options);
  while (await readWorkspaceProperty(graph, workspace, "hasStaleMarks")) {
    const mayWait = !options.isForAlert && !isAffordable(publishings.get(workspace), PUBLISHING);
    if (mayWait && (await options.isStreamBusy?.())) return;
    const startedAt = Date.now();
    await graph.transaction(async (transaction) => {
      await lockWorkspace(transaction, workspace);
      await publishGroups(transaction, workspace);
    });
    publishings.set(workspace, measureEffort(startedAt));
  }
}

interface Effort {
  endedAt: Instant;
  ms: number;
}

function measureEffort(startedAt: Instant): Effort {
  return { endedAt: Date.now(), ms: Date.now() - startedAt };
}

function isAffordable(last: Effort | undefined, { quickMs, rest }: typeof REPAIR): boolean {
  return last === undefined || last.ms < quickMs || Date.now() - last.endedAt > rest * last.ms;
}

async function updateTies(graph: Graph, workspace: string, options: CoordinationOptions): Promise<void> {
  const seq = await readLastSeq(graph, workspace);
  const noted = options.isErasure
    ? null
    : await readWorkspaceProperty<string>(graph, workspace, "tieProgress");
  const last: Progress | null = JSON.parse(noted ?? "null");
  if (seq === 0 || (last?.seq === seq && last.version === FINDER_VERSION && !needsRepair(last))) return;
  const losses = (await readWorkspaceProperty<number>(graph, workspace, "tieLosses")) ?? 0;
  const clock = (await readWorkspaceSpan(graph, { workspace, asOf: LATEST }))?.end ?? 0;
  const pass = new Pass(graph, workspace, seq, options);
  const anew = { version: FINDER_VERSION, seq, clock, losses, lateCount: 0, hasLoss: false };
  if (last?.version === FINDER_VERSION && seq - last.seq < LARGE_IMPORT * seq && last.seq <= seq) {
    const range = { afterSeq: last.seq, throughSeq: seq };
    const lateCount =
      last.lateCount + (await countPostsBefore(graph, workspace, range, last.clock - LATE.ms));
    const hasNewLoss = losses !== last.losses;
    const now = { ...last, seq, clock, losses, lateCount, hasLoss: last.hasLoss || hasNewLoss };
    const mayRepair = !options.isForAlert && isAffordable(last.wholePass, REPAIR);
    if (needsRepair(now) && mayRepair && !(await options.isStreamBusy?.())) {
      const startedAt = Date.now();
      const isInTheWay = async (): Promise<boolean> =>
        Date.now() - startedAt > LONGEST_HOLD_UP_MS && (await readLastSeq(graph, workspace)) > seq;
      if (await pass.startAnew(anew, options.isStreamBusy && isInTheWay)) return;
      now.wholePass = { endedAt: Date.now(), ms: REPAIR.quickMs };
    }
    const kept = finders.get(workspace);
    return pass.goOn(kept?.noted === noted ? kept.finder : undefined, last.seq, now, hasNewLoss);
  }
  await pass.startAnew(anew);
}

function needsRepair({ hasLoss, lateCount, seq }: Progress): boolean {
  return hasLoss || lateCount >= LATE.share * seq;
}

class Pass {
  constructor(
    private readonly graph: Graph,
    private readonly workspace: string,
    private readonly throughSeq: number,
    private readonly options: CoordinationOptions,
  ) {}

  /** Tells whether it got to the end. It changes nothing if it gives up. */
  async startAnew(progress: Omit<Progress, "wholePass">, givesUp?: () => Promise<boolean>): Promise<boolean> {
    const { graph, workspace } = this;
    const startedAt = Date.now();
    const finder = new TieFinder();
    const found = await this.find(finder, 0, givesUp);
    if (found === undefined) return false;
    const [foundIds, storedIds] = [found, await readTies(graph, workspace)].map(
      (ties) => new Set(ties.map(({ id }) => id)),
    );
    const added = found.filter(({ id }) => !storedIds.has(id));
    const isStored = await this.store(finder, added);
    const outdated = [...storedIds].filter((id) => !foundIds.has(id));
    for (const ids of inBatches(outdated, TIES_PER_COMMIT)) await deleteTies(graph, workspace, ids);
    const wholePass = measureEffort(startedAt);
    const hasChanged = progress.losses + found.length + outdated.length > 0;
    await this.finish(finder, { ...progress, hasLoss: !isStored, wholePass }, hasChanged);
    return true;
  }

  async goOn(
    kept: TieFinder | undefined,
    afterSeq: number,
    progress: Progress,
    hasNewLoss: boolean,
  ): Promise<void> {
    const { graph, workspace } = this;
    // It is about to run ahead of the noted progress.
    finders.delete(workspace);
    const finder = kept ?? new TieFinder();
    if (!kept) {
      const range = { afterSeq: Math.max(0, afterSeq - WARM_UP_MESSAGES), throughSeq: afterSeq };
      for await (const posts of readPosts(graph, workspace, range))
        for (const post of posts) finder.remember(post);
    }
    // A pass that was interrupted leaves no finder, and may have stored ties that it never published.
    const isOutOfStep = !kept || hasNewLoss;
    if (isOutOfStep) finder.resume(await readTies(graph, workspace));
    const found = (await this.find(finder, afterSeq)) ?? [];
    const isStored = await this.store(finder, found);
    await this.finish(
      finder,
      { ...progress, hasLoss: progress.hasLoss || !isStored },
      isOutOfStep || found.length > 0,
    );
  }

  private async find(
    finder: TieFinder,
    afterSeq: number,
    givesUp?: () => Promise<boolean>,
  ): Promise<FoundTie[] | undefined> {
    const { throughSeq, options } = this;
    const found: FoundTie[] = [];
    const total = throughSeq - afterSeq;
    let done = 0;
    for await (const posts of readPosts(this.graph, this.workspace, { afterSeq, throughSeq })) {
      options.signal?.throwIfAborted();
      if (await givesUp?.()) return undefined;
      if (total > posts.length)
        options.onProgress?.({ activity: "Finding coordination", done, total, unit: "messages" });
      for (const post of posts) found.push(...finder.add(post));
      done += posts.length;
    }
    return found;
  }

  /** Tells whether all could be stored. If not, the finder is told which messages have gone. */
  private async store(finder: TieFinder, ties: FoundTie[]): Promise<boolean> {
    const { graph, workspace } = this;
    const withdrawnIds: string[][] = [];
    for (const batch of inBatches(ties, TIES_PER_COMMIT))
      withdrawnIds.push((await this.commit((transaction) => addTies(transaction, workspace, batch))) ?? []);
    if (withdrawnIds.flat().length === 0) return true;
    finder.resume(await readTies(graph, workspace), withdrawnIds.flat());
    return false;
  }

  private async finish(finder: TieFinder, progress: Progress, hasChanged: boolean): Promise<void> {
    const { workspace } = this;
    const noted = JSON.stringify(progress);
    const properties = { tieProgress: noted, ...(hasChanged && { hasStaleMarks: true }) };
    await this.commit((transaction) => writeWorkspaceProperties(transaction, workspace, properties));
    finders.set(workspace, { finder, noted });
  }

  private commit<Result>(write: (transaction: Statements) => Promise<Result>): Promise<Result | undefined> {
    return this.graph.transaction(async (transaction) => {
      this.graph.checkRoom();
      await lockWorkspace(transaction, this.workspace);
      // The count starts anew if the workspace has been emptied meanwhile.
      return (await readLastSeq(transaction, this.workspace)) < this.throughSeq
        ? undefined
        : write(transaction);
    });
  }
}
