// Plays the rounds of the `faults` benchmark. A round is one kill during one stage, and the comparison that follows it,
// so a workspace serves up to three.

import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { setTimeout } from "node:timers/promises";
import { seedRandom, uniform } from "#ml/random.ts";
import { Installation, type Victim } from "./installation.ts";
import { listDifferences, type Outcome, readOutcome } from "./outcome.ts";
import {
  awaitJobs,
  BEGIN_STAGE,
  type Job,
  LONGEST_MS,
  POLL_MS,
  type Rig,
  STAGES,
  type Stage,
} from "./stages.ts";

/**
 * A new Neo4j must plan each statement again, which makes its round cost two or three of the others, so it dies in one of seven.
 * The list's length shares no factor with the number of stages, so each victim meets each.
 */
const VICTIMS: Victim[] = (["neo4j", "all"] as const).flatMap((costly): Victim[] => [
  costly,
  ...(["worker", "app", "worker", "app", "worker", "app"] as const),
]);

/** A stage is taken to last this much longer after each kill that came in time, so that its end is reached too. */
const STRETCH = 1.03;

export interface Round {
  number: number;
  victim: Victim;
  stage: Stage;
  /** The moment of the kill, as a share of the time that the stage takes. */
  share: number;
}

/** How one stage of one workspace went. */
export interface Result {
  stage: Stage;
  /** There is none if all of this stage's rounds had been played. */
  round?: Round;
  afterMs?: number;
  /** The job that ran at the kill and ended after it, and the time until all had. It is absent if the moment came too late. */
  hit?: { job: Job; recoveryMs: number };
  /** What differed from the undisturbed outcome, or went wrong. */
  problems: string[];
}

export interface Setting extends Omit<Rig, "app"> {
  directory: string;
  undisturbed: Record<Stage, { outcome: Outcome; ms: number }>;
  signal: AbortSignal;
  onResult(result: Result): void;
}

export function planRound(seed: number, number: number): Round {
  const [victim, stage] = [VICTIMS[(number - 1) % VICTIMS.length], STAGES[(number - 1) % STAGES.length]];
  return { number, victim, stage, share: uniform(seedRandom(seed, number)) };
}

/** Hands out rounds to installations that work side by side. */
export class Rounds {
  workspaces = 0;
  private readonly pending: Round[];
  /** Installations that always fail before their kill would never use up the rounds. */
  private failuresLeft: number;
  /** How long each stage takes at present, which depends on the load and on whether Neo4j is new. */
  private readonly spans: Map<string, number> = new Map();
  private readonly stopped: Promise<string[]>;

  constructor(
    rounds: readonly Round[],
    private readonly setting: Setting,
  ) {
    // Neo4j's rounds come first, so that it plans its statements for the others only once.
    this.pending = rounds.toSorted((a, b) => Number(killsNeo4j(b)) - Number(killsNeo4j(a)));
    this.failuresLeft = rounds.length;
    this.stopped = once(setting.signal, "abort").then(() => []);
  }

  /** Plays until no round is left, with a new installation after each failure. It stops them all. */
  async playIn(installation: Installation): Promise<void> {
    try {
      while (this.pending.length > 0 && this.failuresLeft > 0) {
        if (await this.playWorkspace(installation)) continue;
        this.failuresLeft--;
        await installation.stop();
        installation = new Installation(this.setting.directory);
      }
    } finally {
      await installation.stop();
    }
  }

  /** Tells whether every stage ended as the undisturbed one. */
  private async playWorkspace(installation: Installation): Promise<boolean> {
    const { signal, onResult } = this.setting;
    const workspace = randomUUID();
    this.workspaces++;
    for (const stage of STAGES) {
      const at = this.pending.findIndex((round) => round.stage === stage);
      const result: Result = {
        stage,
        round: at < 0 ? undefined : this.pending.splice(at, 1)[0],
        problems: [],
      };
      // Its own waits end sooner, and say more. This is for a request or a start that never answers.
      const hang = setTimeout(1.5 * LONGEST_MS, ["It hangs."], { ref: false });
      result.problems = await Promise.race([
        this.playStage(installation, workspace, result),
        hang,
        this.stopped,
      ]).catch((error: Error) => [error.message]);
      signal.throwIfAborted();
      const hasFailed = result.problems.length > 0;
      if (hasFailed) result.problems.push(`The app's last output:\n${installation.app.lastOutput}`);
      else if (result.round && !result.hit) this.pending.unshift(result.round);
      onResult(result);
      if (hasFailed) return false;
    }
    return true;
  }

  /** Fills in `result` as it goes, so that a failure is told with its moment. Gives the differences. */
  private async playStage(installation: Installation, workspace: string, result: Result): Promise<string[]> {
    const { stage, round } = result;
    const { outcome, ms } = this.setting.undisturbed[stage];
    const rig = { ...this.setting, app: installation.app };
    await installation.ensureStarted();
    await BEGIN_STAGE[stage](rig, workspace);
    if (round) {
      const key = `${stage} ${killsNeo4j(round)}`;
      // A new Neo4j has also lost what the undisturbed workspace's earlier stages had it plan.
      const readSpan = (): number => this.spans.get(key) ?? (killsNeo4j(round) ? 2 * ms : ms);
      const startedAt = Date.now();
      result.afterMs = Math.round(round.share * readSpan());
      result.hit = await killAt(startedAt + result.afterMs, round.victim, installation, workspace);
      this.spans.set(key, result.hit ? STRETCH * readSpan() : Math.min(readSpan(), Date.now() - startedAt));
    } else await awaitJobs(rig.app, workspace);
    return listDifferences(await readOutcome(rig, workspace), outcome);
  }
}

/** Kills at that moment, or as soon after it as a job is running, and waits for all jobs to end. */
async function killAt(
  moment: number,
  victim: Victim,
  installation: Installation,
  workspace: string,
): Promise<Result["hit"]> {
  const { app } = installation;
  const isRunning = ({ status }: Job): boolean => status === "RUNNING";
  const early = await awaitJobs(app, workspace, () => Date.now() + 2 * POLL_MS >= moment);
  if (early.every(({ finishedAt }) => finishedAt)) return undefined;
  await setTimeout(Math.max(0, moment - Date.now()));
  const running = (await awaitJobs(app, workspace, (jobs) => jobs.some(isRunning))).filter(isRunning);
  if (running.length === 0) return undefined;
  const killing = installation.kill(victim);
  const killedAt = Date.now();
  await killing;
  // A job may sit out Neo4j's restart. One that has lost its process has had another attempt.
  const outlived = (await awaitJobs(app, workspace)).filter(({ finishedAt, attempts }) =>
    victim === "neo4j" ? Date.parse(finishedAt ?? "") > killedAt : attempts > 1,
  );
  const job = running.find(({ id }) => outlived.some((other) => other.id === id));
  return job && { job, recoveryMs: Date.now() - killedAt };
}

function killsNeo4j({ victim }: Round): boolean {
  return victim === "neo4j" || victim === "all";
}
