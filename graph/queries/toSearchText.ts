const ACCENTS_AND_ARABIC_MARKS =
  /[\u0300-\u036f]|[\u064b-\u065f]|\u0670|\u0640|\p{Default_Ignorable_Code_Point}/gu;
const WORD = /[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu;
const ARABIC_ARTICLE = /^(?:[وف]?[بك]?ال|[وف]?لل)(?=.{3})/u;
const ARABIC_DIGIT = /[٠-٩۰-۹]/g;
/** Letters that writers use for one another, and that Unicode does not decompose. */
const PLAIN_LETTERS: Record<string, string> = {
  œ: "oe",
  æ: "ae",
  ß: "ss",
  ø: "o",
  ł: "l",
  đ: "d",
  ı: "i",
  ς: "σ",
  ٱ: "ا",
  ى: "ي",
  ی: "ي",
  ک: "ك",
  ة: "ه",
};
const VARIANT_LETTER = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/**
 * The words of a text with a space between them, and with case, accents and Arabic spellings folded.
 * Stored text and queries both pass through here, because no one Lucene analyzer folds all three.
 */
export function toSearchText(text: string): string {
  const folded = text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ACCENTS_AND_ARABIC_MARKS, "")
    .replace(VARIANT_LETTER, (letter: string): string => PLAIN_LETTERS[letter])
    .replace(ARABIC_DIGIT, (digit: string): string => String(digit.charCodeAt(0) % 16))
    .normalize("NFC");
  return (folded.match(WORD) ?? []).map((word: string): string => word.replace(ARABIC_ARTICLE, "")).join(" ");
}
