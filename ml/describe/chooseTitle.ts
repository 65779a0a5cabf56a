import { type Headline, headlinesOf } from "./headlinesOf.ts";
import type { Profile, Term } from "./profileOf.ts";
import type { Wording } from "./wording.ts";

/** How much better a new title must be, so that titles do not flicker. */
const INCUMBENT_EDGE = 1.2;
/** A clause with fewer content words gains nothing by its brevity. */
const FULL_STATEMENT_WORDS = 7;
const OTHER_LANGUAGE = 0.3;

/** The clause that best combines being central to the event with reading as a headline, in its main language. */
export function chooseTitle(
  profile: Profile,
  incumbent: Wording | null,
): { title: string; headliner: Wording } {
  const language = mainLanguageOf(profile);
  let best = { title: "", headliner: profile.texts[0].message, score: -1 };
  const consider = (message: Wording, terms: (Term | undefined)[], edge: number): void => {
    const factor = edge * (message.language === language ? 1 : OTHER_LANGUAGE);
    // No clause can beat this, and cleaning a text costs far more than adding up its words.
    const ceiling = terms.reduce((sum, term) => sum + worthOf(term), 0) / Math.sqrt(FULL_STATEMENT_WORDS);
    if (factor * ceiling <= best.score) return;
    message.headlines ??= headlinesOf(message);
    for (const headline of message.headlines) {
      const score = factor * headline.quality * centralityOf(headline, terms);
      if (score > best.score) best = { title: headline.text, headliner: message, score };
    }
  };
  if (incumbent !== null) {
    consider(
      incumbent,
      incumbent.words.map(({ key }) => profile.terms.get(key)),
      INCUMBENT_EDGE,
    );
  }
  for (const { message, terms } of profile.texts) consider(message, terms, 1);
  return best;
}

function centralityOf({ wordIndices }: Headline, terms: (Term | undefined)[]): number {
  const worth = wordIndices.reduce((sum, index) => sum + worthOf(terms[index]), 0);
  return worth / Math.sqrt(Math.max(wordIndices.length, FULL_STATEMENT_WORDS));
}

/** The root keeps the two or three names that every message has from outweighing what happened. */
function worthOf(term: Term | undefined): number {
  return term === undefined ? 0 : Math.sqrt(term.share);
}

function mainLanguageOf({ texts }: Profile): string {
  const weights = new Map<string, number>();
  let main = "und";
  for (const {
    message: { language },
    weight,
  } of texts) {
    if (language === "und") continue;
    const sum = (weights.get(language) ?? 0) + weight;
    weights.set(language, sum);
    if (sum > (weights.get(main) ?? 0)) main = language;
  }
  return main;
}
