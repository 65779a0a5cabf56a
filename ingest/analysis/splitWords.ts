/** Thai, Lao, Myanmar, Khmer, kana and Han. */
const UNSPACED_SCRIPT = /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff]/;
/** No word starts with these, so "NSWfires" is not "NS Wfires". */
const CONSONANT_CLUSTER = "[B-DF-HJ-LNP-RTV-XZ][bcdfgjkmpqstvxz]|Ss";
const HASHTAG_JOINT = new RegExp(
  [
    "_+",
    String.raw`(?<=\p{Ll})(?=\p{Lu})`,
    // UK|Floods and I|Stand
    String.raw`(?<=\p{Lu}{2}|[AIJL])(?=\p{Lu}\p{Ll}{2})(?!${CONSONANT_CLUSTER})`,
    // NSW|fires and CO|flood
    String.raw`(?<=\p{Lu}{2})(?=\p{Ll}{3})(?:(?<=(?=${CONSONANT_CLUSTER}).)|(?<!\p{Lu}{3}|[AIJL].))`,
    // Euro|2016, but TF1 and PS4 stay whole
    String.raw`(?<=\p{L}{2})(?=\p{Nd}{2})|(?<=\p{Nd})(?=\p{Lu})`,
  ].join("|"),
  "u",
);

/** The segmenter's time grows with the square of its input. */
const STRETCH = /.{1,500}/gu;
const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** "RussianMeteor", "UKFloods2014" and "حفر_الباطن" as words. */
export function splitHashtag(hashtag: string): string[] {
  return hashtag.split(HASHTAG_JOINT).filter(Boolean).flatMap(splitUnspaced);
}

/** The segmenter is slow, so only scripts that are written without spaces go through it. */
export function splitUnspaced(letters: string): string[] {
  if (!UNSPACED_SCRIPT.test(letters)) return [letters];
  const stretches = letters.match(STRETCH) ?? [];
  return stretches.flatMap((stretch) => Array.from(segmenter.segment(stretch), ({ segment }) => segment));
}
