const SHORTEST_STEM = 4;

/**
 * Strips the inflections of English and French by one set of rules. A stemmer per language would give a
 * name two keys, and would change a word's key whenever a short message's language is misjudged.
 */
export function stemLatin(folded: string): string {
  const bare = withoutVerbEnding(singular(folded));
  const stem = bare.replace(/e{1,2}$/, "").replace(/y$/, "i");
  return (stem.length < SHORTEST_STEM ? bare : stem).replace(/(?<=..)([b-df-hj-np-rtv-z])\1$/, "$1");
}

function singular(word: string): string {
  if (word.length < SHORTEST_STEM || word === "news") return word;
  return word
    .replace(/(?<=..[^e])aux$/, "al")
    .replace(/(?<=eau|eu)x$/, "")
    .replace(/(?<!s)s$/, "");
}

function withoutVerbEnding(word: string): string {
  const root = /^(.*[aeiouy].*)(?:ing|(?<!e)ed)$/.exec(word)?.[1];
  if (root === undefined) return word.replace(/(?<=.{5})er$/, "");
  // A short root has lost its silent e: "fired", "voting", "died".
  return root.length < SHORTEST_STEM && /[^wxy]$/.test(root) ? `${root}e` : root;
}
