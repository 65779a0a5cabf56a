/** "And", then the article with any preposition on it, or a "bi" doubling the word's own first letter. */
const CLITICS = /^(?:[وف]?(?:[بك]?ال|لل)(?=..)|و?ب(?=ب...)|و(?=...))/;
const SUFFIXES = ["ها", "هم", "ان", "ات", "ون", "ين", "وا", "يه", "ه", "ي"];
const SHORTEST_STEM = 3;

/** Light stemming of a folded word: it strips clitics and inflections, and does not look for the root. */
export function stemArabic(folded: string): string {
  // A word's own first waw looks like "and", so it also goes after an article: وزير and الوزير must meet.
  let stem = withoutClitics(folded).replace(/^و(?=...)/, "");
  for (const suffix of SUFFIXES) {
    if (stem.endsWith(suffix) && stem.length - suffix.length >= SHORTEST_STEM) {
      stem = stem.slice(0, -suffix.length);
    }
  }
  return stem;
}

export function withoutClitics(folded: string): string {
  return folded.replace(CLITICS, "");
}
