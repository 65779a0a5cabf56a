import type { Cluster, Contingency } from "./contingencyOf.ts";
import { sumOf } from "./sumOf.ts";

export interface BCubed {
  /** Over messages put in an event, the share of that event with the same label. Chatter scores 0. */
  precision: number;
  /** Over labelled messages, the share of their label in the same event. One with no event scores 0. */
  recall: number;
  f1: number;
}

/** B-cubed, with chatter. A mean over no messages is 0. */
export function bCubed({ labels, events, cells }: Contingency): BCubed {
  const matches = cells.filter(({ label, event }) => !label.isNull && !event.isNull);
  const precision = meanOver(
    events,
    sumOf(matches, ({ count, event }) => count ** 2 / event.size),
  );
  const recall = meanOver(
    labels,
    sumOf(matches, ({ count, label }) => count ** 2 / label.size),
  );
  return {
    precision,
    recall,
    f1: matches.length === 0 ? 0 : (2 * precision * recall) / (precision + recall),
  };
}

function meanOver(clusters: Cluster[], sum: number): number {
  return sum === 0 ? 0 : sum / sumOf(clusters, ({ size, isNull }) => (isNull ? 0 : size));
}
