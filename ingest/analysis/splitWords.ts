/** Thai, Lao, Myanmar, Khmer, kana and Han. */
const UNSPACED_SCRIPT = /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff]/;
const HASHTAG_JOINT =
  /_+|(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})|(?<=\p{L}{2})(?=\p{Nd})|(?<=\p{Nd})(?=\p{Lu})/u;

const segmenter = new Intl.Segmenter("und", { granularity: "word" });

/** "RussianMeteor", "UKFloods2014" and "حفر_الباطن" as words. */
export function splitHashtag(hashtag: string): string[] {
  return hashtag.split(HASHTAG_JOINT).filter(Boolean).flatMap(splitUnspaced);
}

/** The segmenter is slow, so only scripts that are written without spaces go through it. */
export function splitUnspaced(letters: string): string[] {
  if (!UNSPACED_SCRIPT.test(letters)) return [letters];
  return Array.from(segmenter.segment(letters), ({ segment }) => segment);
}
