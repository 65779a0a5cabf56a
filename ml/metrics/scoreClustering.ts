import { adjustedRandIndex } from "./adjustedRandIndex.ts";
import { type BCubed, bCubed } from "./bCubed.ts";
import { contingencyOf } from "./contingencyOf.ts";
import { mutualInformationScores } from "./mutualInformationScores.ts";

export interface Scores extends BCubed {
  nmi: number;
  ami: number;
  ari: number;
}

/** Scores each message's event against its label. A null label is chatter, and a null event is none. */
export function scoreClustering(
  labels: readonly (string | null)[],
  events: readonly (string | null)[],
): Scores {
  if (labels.length !== events.length) {
    throw new RangeError(`Cannot score ${events.length} events against ${labels.length} labels.`);
  }
  const table = contingencyOf(labels, events);
  return { ...mutualInformationScores(table), ari: adjustedRandIndex(table), ...bCubed(table) };
}
