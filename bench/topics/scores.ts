// How the topic models are scored, and how scores are summed up over seeds.

import type { Cluster } from "#ml/metrics.ts";
import { buildContingencyTable, scoreBCubed, sumBy } from "#ml/metrics.ts";

export interface Score {
  bCubed: number;
  f1: number;
  miss: number;
  falseAlarm: number;
}

/**
 * B-cubed F1, and the paper's F1, P_miss and P_false (Eqs. 10–12). For those, each true event is matched
 * with the detected one that gives it the best F1, and the events are averaged in proportion to their size.
 */
export function score(labels: (string | undefined)[], events: (string | null)[]): Score {
  const table = buildContingencyTable(
    labels.filter((label) => label !== undefined),
    events.filter((_, row) => labels[row] !== undefined),
  );
  const best = new Map<Cluster, { f1: number; hits: number; alarms: number }>();
  for (const { label, event, count } of table.cells) {
    const f1 = (2 * count) / (label.size + event.size);
    if (event.isNull || f1 <= (best.get(label)?.f1 ?? 0)) continue;
    best.set(label, { f1, hits: count, alarms: event.size - count });
  }
  const result = { bCubed: scoreBCubed(table).f1, f1: 0, miss: 1, falseAlarm: 0 };
  for (const [{ size }, { f1, hits, alarms }] of best) {
    const weight = size / table.total;
    result.f1 += weight * f1;
    result.miss -= hits / table.total;
    result.falseAlarm += (weight * alarms) / Math.max(1, table.total - size);
  }
  return result;
}

export const SEEDS: number[] = [1, 2, 3, 4, 5];
export const TOPIC_COUNT = 25;

export function meanBy<Item>(items: readonly Item[], figureOf: (item: Item) => number): number {
  return sumBy(items, figureOf) / items.length;
}

/** The mean and the standard deviation of one figure for each seed. */
export function withSpread(figures: number[]): string {
  const mean = meanBy(figures, (figure) => figure);
  const variance = sumBy(figures, (figure) => (figure - mean) ** 2) / (figures.length - 1);
  if (figures.length === 1) return mean.toFixed(3);
  return `${mean.toFixed(3)} ± ${Math.sqrt(variance).toFixed(3)}`;
}
