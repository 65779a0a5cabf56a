import { fold } from "#schema/fold.ts";

/** `fold` would drop it, and "hôpital" must find "l'hôpital". */
const APOSTROPHE = /['’]/g;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const ARABIC_ARTICLE = /^(?:[وف]?[بك]?ال|[وف]?لل)(?=.{3})/u;

/**
 * The words of a text with a space between them, and with case, accents and Arabic spellings folded.
 * Stored text and queries both pass through here, because no one Lucene analyzer folds all three.
 */
export function toSearchText(text: string): string {
  const words = fold(text.replace(APOSTROPHE, " ")).match(WORD) ?? [];
  return words.map((word: string): string => word.replace(ARABIC_ARTICLE, "")).join(" ");
}
