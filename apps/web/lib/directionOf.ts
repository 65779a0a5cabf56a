const NOT_PROSE = /https?:\/\/\S+|@\w+|^RT\b/g;
const RIGHT_TO_LEFT = /[\p{sc=Arabic}\p{sc=Hebrew}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}]/gu;

/** By the script of most letters. `dir="auto"` goes by the first, which in "RT @name: …" is always Latin. */
export function directionOf(text: string): "rtl" | "ltr" {
  const letters = text.replace(NOT_PROSE, "").replace(/\P{L}/gu, "");
  return (letters.match(RIGHT_TO_LEFT)?.length ?? 0) * 2 > letters.length ? "rtl" : "ltr";
}
