import { rollup } from "d3-array";
import type { Cluster, Contingency } from "./contingencyOf.ts";

/**
 * The mutual information of two random partitions with these cluster sizes. A pair of clusters adds a
 * term that depends on their sizes alone, so each pair of sizes is worked out once.
 */
export function expectedMutualInformation({ total, labels, events }: Contingency): number {
  const logFactorial = new Float64Array(total + 1);
  for (let n = 2; n <= total; n++) logFactorial[n] = logFactorial[n - 1] + Math.log(n);
  const logChoose = (n: number, k: number): number => logFactorial[n] - logFactorial[k] - logFactorial[n - k];

  const eventSizes = countBySize(events);
  let expected = 0;
  for (const [labelSize, labelCount] of countBySize(labels)) {
    for (const [eventSize, eventCount] of eventSizes) {
      const mostShared = Math.min(labelSize, eventSize);
      for (let shared = Math.max(1, labelSize + eventSize - total); shared <= mostShared; shared++) {
        const hypergeometric = Math.exp(
          logChoose(labelSize, shared) +
            logChoose(total - labelSize, eventSize - shared) -
            logChoose(total, eventSize),
        );
        const information = (shared / total) * Math.log((total * shared) / (labelSize * eventSize));
        expected += labelCount * eventCount * hypergeometric * information;
      }
    }
  }
  return expected;
}

function countBySize(clusters: Cluster[]): Map<number, number> {
  return rollup(
    clusters,
    ({ length }) => length,
    ({ size }) => size,
  );
}
