import { fold } from "#schema/fold.ts";

/** Consonants that stand in for each other when a name passes between Latin, Arabic and Cyrillic letters. */
const ALIKE = [
  "bpبپбп",
  "fvفڤфв",
  "tتطثт",
  "dدضذд",
  "szxسصشزظсзшщчц",
  "kqcكقخкх",
  "gjجغگгж",
  "lلл",
  "mمм",
  "nنн",
  "rرр",
];
const SOUNDS = new Map(ALIKE.flatMap((letters) => [...letters].map((letter) => [letter, letters[0]])));

/** A name's consonants, alike for "Beirut", "Beyrouth" and "بيروت". It is empty for other scripts. */
export function soundOf(name: string): string {
  const spelling = fold(name)
    .replace(/^#?(ال|al-|el-)/, "")
    .replaceAll("ph", "f")
    .replace(/c(?=[heiy])/g, "s");
  return [...spelling]
    .map((letter) => SOUNDS.get(letter) ?? "")
    .join("")
    .replace(/(.)\1+/g, "$1");
}
