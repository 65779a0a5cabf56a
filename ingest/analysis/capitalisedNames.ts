import type { Span } from "./findNames.ts";
import { isContentWord } from "./isContentWord.ts";
import type { Token } from "./tokenise.ts";
import { wordSet } from "./wordSet.ts";

const PARTICLES = wordSet("of de du al el bin ben van von da di");
/** Capitalised by custom, or to draw the eye. */
const NOT_NAMES =
  wordSet(`monday tuesday wednesday thursday friday saturday sunday january february march april june
  july august september october november december mr mrs ms dr mme president breaking news update updated live video
  videos photo photos pic watch urgent alert alerte flash info direct exclusive exclusif rip wow god am pm tv`);
const LONGEST_NAME = 4;
const LONGEST_ACRONYM = 5;

/**
 * Runs of capitalised words. In a Title Case or ALL CAPS sentence capitals tell nothing, so it yields only
 * its acronyms, and its tokens are returned as `uninformative`.
 */
export function capitalisedNames(
  tokens: Token[],
  language: string,
): { names: Span[]; uninformative: Span[] } {
  const names: Span[] = [];
  const uninformative: Span[] = [];
  const fits = tokens.map((token) => token.word.casing !== "lower" && mayBeName(token, language));
  for (const sentence of sentencesOf(tokens)) {
    const style = styleOf(tokens.slice(sentence.start, sentence.end), language);
    if (style !== "prose") uninformative.push(sentence);
    if (style === "shouted") continue;
    const proseEnd = startOfTrailingTags(tokens, sentence);
    for (let start = sentence.start; start < proseEnd; start++) {
      if (!fits[start]) continue;
      const end = style === "prose" ? endOfRun(tokens, fits, start) : start + 1;
      const opensSentence = start === sentence.start && !tokens[start].inHashtag;
      const isPlain =
        style === "title" || (end === start + 1 && (opensSentence || tokens[start].word.casing === "upper"));
      if (isPlain ? isAcronym(tokens[start]) : end - start <= LONGEST_NAME) names.push({ start, end });
      start = end - 1;
    }
  }
  return { names, uninformative };
}

export function mayBeName(token: Token, language: string): boolean {
  return (
    token.word.script !== "digits" && !NOT_NAMES.has(token.word.folded) && isContentWord(token, language)
  );
}

function sentencesOf(tokens: Token[]): Span[] {
  const sentences: Span[] = [];
  for (let start = 0, end = 1; end <= tokens.length; end++) {
    if (end < tokens.length && tokens[end].after !== "stop") continue;
    sentences.push({ start, end });
    start = end;
  }
  return sentences;
}

/** Hashtags tacked on at the end have capitals whatever they mean, unlike the one of "a fire in #Amuay". */
function startOfTrailingTags(tokens: Token[], sentence: Span): number {
  let start = sentence.end;
  while (start > sentence.start && tokens[start - 1].inHashtag) start--;
  if (start === sentence.start || !tokens[start - 1].word.isStop) return start;
  let endOfFirst = start + 1;
  while (tokens[endOfFirst]?.after === "space") endOfFirst++;
  return Math.min(endOfFirst, sentence.end);
}

function styleOf(sentence: Token[], language: string): "prose" | "title" | "shouted" {
  const count = { lower: 0, capitalised: 0, upper: 0 };
  for (const token of sentence) {
    const { script, casing, isStop } = token.word;
    if (token.inHashtag || script === "digits") continue;
    // Headlines often leave their small words in lower case.
    if (casing !== "lower" || (!isStop && isContentWord(token, language))) count[casing]++;
  }
  if (count.upper >= 2 && count.upper > 2 * (count.lower + count.capitalised)) return "shouted";
  // French headlines have no such custom, and any sentence has a capital to start with.
  const isTitle = language !== "fr" && count.capitalised >= 4 && count.capitalised - 1 > 4 * count.lower;
  return isTitle ? "title" : "prose";
}

function endOfRun(tokens: Token[], fits: boolean[], start: number): number {
  let end = start + 1;
  while (follows(tokens, end)) {
    const opensSentence = end === start + 1 && tokens[start].after === "stop";
    if (fits[end]) end++;
    else if (
      !opensSentence &&
      PARTICLES.has(tokens[end].word.folded) &&
      follows(tokens, end + 1) &&
      fits[end + 1]
    )
      end += 2;
    else break;
  }
  return end;
}

function follows(tokens: Token[], index: number): boolean {
  const after = tokens[index]?.after;
  return (after === "space" || after === "hyphen") && tokens[index].inHashtag === tokens[index - 1].inHashtag;
}

function isAcronym({ word }: Token): boolean {
  return word.casing === "upper" && word.form.length <= LONGEST_ACRONYM;
}
