/** Unicode's codes, where the language model and most platforms use another. */
const USUAL_CODES: Record<string, string> = { fil: "tl", nb: "no" };

/** ISO 639-1 for "en-GB", "FR", "pt_BR" or "ara". Twitter's "und", "zxx" and "qme" name no language. */
export function normaliseLanguage(tag: string): string | undefined {
  const code = /^[a-z]{2,3}(?![a-z])/i.exec(tag.trim())?.[0];
  const unicode = code && new Intl.Locale(code).language;
  const language = unicode && (USUAL_CODES[unicode] ?? unicode);
  return language?.length === 2 ? language : undefined;
}
