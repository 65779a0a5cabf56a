import type { Instant } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import { toScopeQuery } from "./searchScope.ts";
import { toSearchText } from "./toSearchText.ts";

const MAX_WORDS = 20;
const MAX_WORD_LENGTH = 100;
/** Shorter words begin too many others, as "war" does "warm". */
const SHORTEST_PREFIX = 4;
const SPACED_SCRIPT = /^[\p{N}\p{sc=Latin}\p{sc=Arabic}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Hebrew}]+$/u;

/** A query's words hold only lower-case letters, marks and digits, so none can be read as Lucene syntax. */
export function searchWords(query: string): string[] {
  const words = [...new Set(toSearchText(query).split(" "))];
  if (words[0] === "") throw new UserError("A search needs at least one word or number.");
  if (words.length > MAX_WORDS || words.some((word) => word.length > MAX_WORD_LENGTH)) {
    throw new UserError(
      `A search takes at most ${MAX_WORDS} words, each of at most ${MAX_WORD_LENGTH} letters.`,
    );
  }
  return words;
}

/** Asks for all the words. A phrase finds one inside Chinese or Japanese text, which has no spaces. */
export function toLuceneQuery(
  workspace: string,
  words: readonly string[],
  period?: [Instant, Instant],
): string {
  const terms = words.map((word) => `+searchText:${isPrefix(word) ? `${word}*` : `"${word}"`}`);
  return [...terms, toScopeQuery(workspace, period)].join(" ");
}

/** The same test of one word, for a search text that has a space at each end and no index. */
export function toSubstring(word: string): string {
  if (!SPACED_SCRIPT.test(word)) return word;
  return isPrefix(word) ? ` ${word}` : ` ${word} `;
}

function isPrefix(word: string): boolean {
  return word.length >= SHORTEST_PREFIX && SPACED_SCRIPT.test(word);
}
