import type { ClusterScores } from "#schema/model.ts";
import { keyOf, type Method, meanScores, type Outcome } from "./method.ts";
import type { Column } from "./tables.ts";

export const SEEDS: number[] = [1, 2, 3, 4, 5];

/** Means over the seeds that have been measured. */
export interface Cell extends ClusterScores {
  seeds: number;
  amiDeviation: number;
  /** Where the other figures are of the smoothed embedding. */
  unsmoothedAmi?: number;
}

export function cellOf(column: Column, method: Method): Cell | undefined {
  const outcomes = SEEDS.flatMap((seed) => column.memory.recall<Outcome>(nameOf(column, method, seed)) ?? []);
  if (outcomes.length === 0) return undefined;
  const scores = outcomes.map(({ smoothed, plain }) => smoothed ?? plain);
  const means = meanScores(scores);
  const squares = scores.reduce((sum, { ami }) => sum + (ami - means.ami) ** 2, 0);
  return {
    ...means,
    seeds: scores.length,
    amiDeviation: Math.sqrt(squares / (scores.length - 1 || 1)),
    unsmoothedAmi: outcomes[0].smoothed && meanScores(outcomes.map(({ plain }) => plain)).ami,
  };
}

export async function measure(column: Column, method: Method, seed: number): Promise<void> {
  const name = nameOf(column, method, seed);
  await column.memory.remember(name, async () => {
    const before = process.cpuUsage();
    const outcome = await column.run(method, seed);
    const { ami } = outcome.smoothed ?? outcome.plain;
    console.error(`${name}: AMI ${ami.toFixed(3)} in ${(process.cpuUsage(before).user / 1e6).toFixed(1)} s`);
    return outcome;
  });
}

function nameOf({ key }: Column, method: Method, seed: number): string {
  return `${key} ${keyOf(method)} seed=${seed}`;
}
