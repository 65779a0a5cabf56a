import { greatest, rollups } from "d3-array";
import type { Labels } from "#schema/message.ts";
import type { LabelSource } from "#schema/model.ts";

export interface SourcedLabels {
  labels: Labels;
  sourceOf: Map<string, LabelSource>;
}

/**
 * One labelling from several, the most trusted first, which has the last word on each of its messages. Each
 * source has its own names, so two events count as one if each is the other's largest overlap. Otherwise
 * training would push the halves of one event apart.
 */
export function combineLabels(sources: readonly { source: LabelSource; labels: Labels }[]): SourcedLabels {
  const combined: SourcedLabels = { labels: new Map(), sourceOf: new Map() };
  for (const { source, labels } of sources) {
    const overlaps = [...labels].flatMap(([id, name]): [string, string][] => {
      const known = combined.labels.get(id);
      return name !== null && typeof known === "string" ? [[name, known]] : [];
    });
    const knownAs = commonestPartners(overlaps);
    const namedAs = commonestPartners(overlaps.map(([name, known]) => [known, name]));
    const taken = new Set(combined.labels.values());
    const nameOf = (name: string): string => {
      const known = knownAs.get(name);
      if (known !== undefined && namedAs.get(known) === name) return known;
      return taken.has(name) ? `${source}/${name}` : name;
    };
    for (const [id, name] of labels) {
      if (combined.labels.has(id)) continue;
      combined.labels.set(id, name === null ? null : nameOf(name));
      combined.sourceOf.set(id, source);
    }
  }
  return combined;
}

function commonestPartners(pairs: readonly [string, string][]): Map<string, string | undefined> {
  const counts = rollups(
    pairs,
    ({ length }) => length,
    ([name]) => name,
    ([, partner]) => partner,
  );
  return new Map(counts.map(([name, partners]) => [name, greatest(partners, ([, count]) => count)?.[0]]));
}
