/** "And", then the article with any preposition on it, or a "bi" doubling the word's own first letter. */
const CLITICS = /^(?:[وف]?(?:[بك]?ال|لل)(?=..)|و?ب(?=ب...)|و(?=...))/;
/** The dual ending is left alone: far more words only look like one, such as لبنان and فيضان. */
const SUFFIXES = ["ها", "هم", "نا", "ات", "ون", "ين", "وا", "ا", "يه", "ه", "ي"];
const SHORTEST_STEM = 3;
/**
 * A word's own first letter can look like "and", "in" or "for". Without a lexicon the only way for بفيروس to
 * meet فيروس, and وزير to meet الوزير, is to strip such a letter from every word that is long enough.
 */
const CLITIC_LIKE = /^(?:و(?=...)|[بل](?=....))+/;

/** Light stemming of a folded word: it strips clitics and inflections, and does not look for the root. */
export function stemArabic(folded: string): string {
  let stem = withoutClitics(folded);
  for (const suffix of SUFFIXES) {
    if (stem.endsWith(suffix) && stem.length - suffix.length >= SHORTEST_STEM) {
      stem = stem.slice(0, -suffix.length);
    }
  }
  return stem.replace(CLITIC_LIKE, "");
}

export function withoutClitics(folded: string): string {
  return folded.replace(CLITICS, "");
}
