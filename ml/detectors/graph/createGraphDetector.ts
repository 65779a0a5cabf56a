import type { Detector, Grouping } from "#ml/detectors/detector.ts";
import { featuresOf } from "#ml/snapshot/featuresOf.ts";

interface Group {
  key: number;
  sums: Map<string, number>;
  squaredNorm: number;
  unplaced: number[];
  size: number;
}

interface State {
  seen: number;
  frequencies: Map<string, number>;
  groupsOf: Map<string, Group[]>;
  nextKey: number;
}

/** Puts each message in the group whose words are closest, in one pass. */
export function createGraphDetector(): Detector<State> {
  return {
    initialState: () => ({ seen: 0, frequencies: new Map(), groupsOf: new Map(), nextKey: 0 }),
    advance(state, { snapshot, firstRow, endRow, firstArrival, windowStart }): Grouping {
      const grouping: Grouping = { joins: [], placements: [], retired: [] };
      for (let row = firstRow; row < endRow; row++) {
        state.seen++;
        const words = new Map(featuresOf(snapshot.words, row).map(({ key, form }) => [key, form]));
        const weights = new Map<string, number>();
        for (const key of words.keys()) {
          state.frequencies.set(key, (state.frequencies.get(key) ?? 0) + 1);
          weights.set(key, Math.log((state.seen + 1000) / ((state.frequencies.get(key) ?? 0) + 10)));
        }
        const norm = Math.hypot(...weights.values());
        const dots = new Map<Group, number>();
        for (const [key, weight] of weights) {
          for (const group of state.groupsOf.get(key)?.slice(-50) ?? []) {
            dots.set(group, (dots.get(group) ?? 0) + ((group.sums.get(key) ?? 0) * weight) / norm);
          }
        }
        let best: Group = { key: state.nextKey++, sums: new Map(), squaredNorm: 0, unplaced: [], size: 0 };
        let similarity = 0.17;
        for (const [group, dot] of dots) {
          const cosine = dot / Math.sqrt(group.squaredNorm);
          if (cosine > similarity) [best, similarity] = [group, cosine];
        }
        for (const [key, weight] of weights) {
          const before = best.sums.get(key) ?? 0;
          if (before === 0 && !state.groupsOf.get(key)?.push(best)) state.groupsOf.set(key, [best]);
          best.sums.set(key, before + weight / norm);
          best.squaredNorm += (before + weight / norm) ** 2 - before ** 2;
        }
        best.unplaced.push(firstArrival + row - firstRow);
        if (++best.size < 3) continue;
        for (const arrival of best.unplaced.splice(0).filter((each) => each >= windowStart)) {
          const sharedTerms = [...words.values()].slice(0, 3);
          const reason = { kind: "similar" as const, viaMessageId: null, sharedTerms, similarity };
          grouping.placements.push({ arrival, group: best.key, subgroup: null, reason });
        }
      }
      return grouping;
    },
  };
}
