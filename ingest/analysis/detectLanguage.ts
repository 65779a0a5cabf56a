import { eld } from "eld/extrasmall";
import type { Token } from "./tokenise.ts";
import { wordSet } from "./wordSet.ts";

/** Frequent words that hardly any other language has. */
const ENGLISH_MARKERS =
  wordSet(`the and of to for with that this from are have has had been be will would you your
  they their his she it its not but what who when how why about after says said just out up were there our if by at`);
const FRENCH_MARKERS =
  wordSet(`les des du est une dans pour sur avec qui pas au aux ce cette sont vous nous je ils
  elle été être fait ont mais très après leur ces aussi tout tous quand comme chez et qu ça plus`);
const PERSIAN_OR_URDU_LETTER = /[پچژگکیےٹڈڑںھہ]/;
const FEWEST_LETTERS = 8;

/** The language that the source states, or else the one that the words show. */
export function detectLanguage(stated: string | undefined, tokens: Token[]): string {
  const known = stated === undefined ? undefined : normaliseLanguage(stated);
  if (known !== undefined) return known;
  // Hashtags are often in another language than the sentence, so they speak only when nothing else does.
  const prose = tokens.filter(({ inHashtag }) => !inHashtag);
  return languageOf(prose) ?? (prose.length < tokens.length ? languageOf(tokens) : undefined) ?? "und";
}

/** "en-GB", "FR", "pt_BR" and "ara" name a language. Twitter's "und", "zxx" and "qme" do not. */
function normaliseLanguage(stated: string): string | undefined {
  const code = /^[a-z]{2,3}(?![a-z])/i.exec(stated.trim())?.[0];
  const language = code && new Intl.Locale(code).language;
  return language?.length === 2 ? language : undefined;
}

function languageOf(tokens: Token[]): string | undefined {
  return obviousLanguageOf(tokens) ?? likelyLanguageOf(tokens);
}

/** Settles most messages at a small part of the n-gram model's cost. */
function obviousLanguageOf(tokens: Token[]): string | undefined {
  let [english, french, arabic] = [0, 0, 0];
  for (const { word } of tokens) {
    if (word.script === "arabic") {
      if (PERSIAN_OR_URDU_LETTER.test(word.form)) return undefined;
      arabic++;
    } else if (ENGLISH_MARKERS.has(word.folded)) english++;
    else if (FRENCH_MARKERS.has(word.folded)) french++;
  }
  if (arabic * 2 > tokens.length) return "ar";
  const enough = Math.max(2, tokens.length / 10);
  if (english - 2 * french >= enough) return "en";
  return french - 2 * english >= enough ? "fr" : undefined;
}

function likelyLanguageOf(tokens: Token[]): string | undefined {
  const words = tokens.filter(({ word }) => word.script !== "digits");
  const text = words.map(({ word }) => word.form).join(" ");
  if (Buffer.byteLength(text) < FEWEST_LETTERS) return undefined;
  const result = eld.detect(text);
  return result.isReliable() ? result.language : undefined;
}
