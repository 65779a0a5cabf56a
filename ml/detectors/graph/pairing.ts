import type { Tally } from "./tally.ts";

/** Some posts, and a set at least as large that they may belong to. */
export interface Pairing {
  part: Tally;
  whole: Tally;
  /** The whole counts the part already, and every measure leaves it out again. */
  isInside: boolean;
}

/** How many posts the whole has besides the part. */
export function restSize({ part, whole, isInside }: Pairing): number {
  return isInside ? whole.size - part.size : whole.size;
}

/** The chance that a post from each side is in a different language. */
export function foreignShare(pairing: Pairing): number {
  const { part, whole, isInside } = pairing;
  let alike = 0;
  for (const [language, count] of part.languages) {
    alike += count * ((whole.languages.get(language) ?? 0) - (isInside ? count : 0));
  }
  return 1 - alike / (part.size * restSize(pairing));
}
