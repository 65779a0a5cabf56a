import { type Headline, headlinesOf } from "./headlinesOf.ts";
import { polish } from "./polish.ts";
import type { Profile, Term } from "./profileOf.ts";
import type { Wording } from "./wording.ts";

/** How much better a new title must be, or how much commoner a new language, so that titles do not flicker. */
const TITLE_EDGE = 1.1;
const LANGUAGE_EDGE = 1.5;
/** A clause with fewer content words gains nothing by its brevity. */
const FULL_STATEMENT_WORDS = 7;

export interface Title {
  title: string;
  /** The message that the title comes from. */
  headliner: Wording;
}

/** The clause that best combines being central to the event with reading as a headline, in its main language. */
export function chooseTitle(profile: Profile, incumbent: Wording | null): Title {
  const language = mainLanguageOf(profile, incumbent?.language);
  let best = { clause: "", headliner: profile.texts[0].message, score: -1 };
  const consider = (message: Wording, terms: (Term | undefined)[], edge: number): void => {
    if (message.language !== language) return;
    // No clause can beat this, and cleaning a text costs far more than adding up its words.
    let ceiling = 0;
    for (const term of terms) ceiling += worthOf(term) / Math.sqrt(FULL_STATEMENT_WORDS);
    if (edge * ceiling <= best.score) return;
    message.headlines ??= headlinesOf(message);
    for (const headline of message.headlines) {
      const score = edge * headline.quality * centralityOf(headline, terms);
      if (score > best.score) best = { clause: headline.clause, headliner: message, score };
    }
  };
  if (incumbent !== null) {
    const terms = incumbent.words.map(({ key }) => profile.terms.get(key));
    consider(incumbent, terms, TITLE_EDGE);
  }
  for (const { message, terms } of profile.texts) consider(message, terms, 1);
  return { title: polish(best.clause), headliner: best.headliner };
}

function centralityOf({ wordIndices }: Headline, terms: (Term | undefined)[]): number {
  let worth = 0;
  for (const index of wordIndices) worth += worthOf(terms[index]);
  return worth / Math.sqrt(Math.max(wordIndices.length, FULL_STATEMENT_WORDS));
}

/** The root keeps the two or three names that every message has from outweighing what happened. */
function worthOf(term: Term | undefined): number {
  return term === undefined ? 0 : Math.sqrt(term.share);
}

function mainLanguageOf({ texts }: Profile, current: string | undefined): string {
  const weights = new Map<string, number>();
  let main = "und";
  for (const { message, weight } of texts) {
    const { language } = message;
    if (language === "und") continue;
    const sum = (weights.get(language) ?? 0) + weight * (language === current ? LANGUAGE_EDGE : 1);
    weights.set(language, sum);
    if (sum > (weights.get(main) ?? 0)) main = language;
  }
  return main;
}
