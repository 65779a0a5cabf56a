import type { Contingency } from "./contingencyOf.ts";
import { sumOf } from "./sumOf.ts";

/** Agreement on pairs of messages, where chance scores 0 and full agreement 1. */
export function adjustedRandIndex({ total, labels, events, cells }: Contingency): number {
  const inBoth = sumOf(cells, ({ count }) => pairsAmong(count));
  const inLabels = sumOf(labels, ({ size }) => pairsAmong(size));
  const inEvents = sumOf(events, ({ size }) => pairsAmong(size));
  if (inBoth === inLabels && inBoth === inEvents) return 1;
  const expected = (inLabels * inEvents) / pairsAmong(total);
  return (inBoth - expected) / ((inLabels + inEvents) / 2 - expected);
}

function pairsAmong(count: number): number {
  return (count * (count - 1)) / 2;
}
