import type { Cluster, Contingency } from "./contingencyOf.ts";
import { expectedMutualInformation } from "./expectedMutualInformation.ts";
import { sumOf } from "./sumOf.ts";

/** NMI and AMI, normalised by the arithmetic mean of the two entropies, as in scikit-learn. */
export function mutualInformationScores(table: Contingency): { nmi: number; ami: number } {
  const { total, labels, events, cells } = table;
  // Equal partitions, which include every case where the formulas divide 0 by 0.
  if (cells.length === labels.length && cells.length === events.length) return { nmi: 1, ami: 1 };
  const mutual = sumOf(
    cells,
    ({ label, event, count }) => (count / total) * Math.log((total * count) / (label.size * event.size)),
  );
  const meanEntropy = (entropyOf(labels, total) + entropyOf(events, total)) / 2;
  const expected = expectedMutualInformation(table);
  return { nmi: mutual / meanEntropy, ami: (mutual - expected) / (meanEntropy - expected) };
}

function entropyOf(clusters: Cluster[], total: number): number {
  return sumOf(clusters, ({ size }) => (size / total) * Math.log(total / size));
}
