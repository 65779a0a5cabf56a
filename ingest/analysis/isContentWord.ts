import { isStopWordIn } from "./stopWords.ts";
import type { Token } from "./tokenise.ts";

const ACRONYMS_LIKE_STOP_WORDS = new Set(["US", "UN", "EU", "WHO", "LA", "AI"]);

export function isContentWord({ word }: Token, language: string): boolean {
  if (word.casing === "upper" && language === "en" && ACRONYMS_LIKE_STOP_WORDS.has(word.form)) return true;
  return !word.isStop && !isStopWordIn(language, word.folded);
}
