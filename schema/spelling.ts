// Gives one spelling to words and account names that people type in several ways.

const PLAIN = /^[\w ]*$/;
/** Accents, Hebrew and Arabic vowel signs, hamza, tatweel, keycaps and joiners. Indic vowel signs stay. */
const ORNAMENTS =
  /[\u0300-\u036f\u0591-\u05c7\u064b-\u065f\u0670\u06d6-\u06ed]|\u20e3|[\u0640\p{Cf}\p{VS}'’]/gu;
const ARABIC_DIGITS = /[٠-٩۰-۹]/g;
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
const VARIANT_LETTERS = new RegExp(`[${Object.keys(PLAIN_LETTERS).join("")}]`, "g");

/** One spelling for all the ways in which people type a word: no case, accents or Arabic letter variants. */
export function fold(text: string): string {
  if (PLAIN.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(ORNAMENTS, "")
    .replace(VARIANT_LETTERS, (letter) => PLAIN_LETTERS[letter])
    .replace(ARABIC_DIGITS, (digit) => String(digit.charCodeAt(0) % 16))
    .normalize("NFC");
}

/** "@Ana" and "ana" are one account. */
export function toAccountKey(author: string): string {
  return author.replace(/^@/, "").toLowerCase();
}

/** "#Port_Fire" and "#portfire" are one hashtag. It is given without its "#". */
export function toHashtagKey(hashtag: string): string {
  return fold(hashtag).replaceAll("_", "");
}

/** The pattern of an account's name after its "@": "name", "name@host.example" or "name.host.example". */
export const ACCOUNT: string = String.raw`\w+(?:@[\w-]+(?:\.[\w-]+)+|(?:\.[a-z\d-]+){2,})?`;

/** Whether one text holds more than half of the other's words. */
export function shareMostWords(text: string, other: string): boolean {
  const [own, others] = [text, other].map((each) => new Set(each.toLowerCase().split(/\s+/)));
  return 2 * [...own].filter((word) => others.has(word)).length > Math.min(own.size, others.size);
}
