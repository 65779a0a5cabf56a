// Chooses an event's summary: a few reports that differ from each other, and whose words many sources use. After
// SumBasic (Nenkova and Vanderwende), with each text counted once however often it was reposted, since a hoax or a
// scam is one text that is reposted a great deal.

import { getStyle } from "./genre.ts";
import { getHeadlines, rateTrust } from "./headlines.ts";
import type { FoldedText, Profile, Wording } from "./profile.ts";
import { byTime, givesToll } from "./profile.ts";

const LENGTH = 4;
/** What a word is still worth once the summary has it. */
const REPEAT_WORTH = 0.1;
/** A text that shares more of its words with the summary adds nothing to it. */
const MOST_OVERLAP = 0.7;
const SHORTEST_WORDS = 6;
/** What a word of one text alone counts for, where any other counts for the other texts that use it. */
const LONE_WORD = 0.2;
/** What a report is worth if its writer's feelings are in it. */
const PERSONAL = 0.45;
/** What a text is worth if it lacks the first toll, or gives a second. */
const UNWANTED = 0.65;

/** Gives the summary, earliest first. It has reports only, if there are any, and replies only if there is nothing else. `uses` is as in `Independence`. */
export function summarise({ texts }: Profile, uses: number[]): Wording[] {
  const told = texts.filter(({ message }) => message.source !== null);
  const reports = told.filter(({ message }) => getStyle(message).genre === "report");
  const candidates = [reports, told].find(({ length }) => length > 0) ?? texts;
  const chosen: Wording[] = [];
  const worths = uses.map((count) => (count > 1 ? Math.sqrt(count - 1) : LONE_WORD));
  const covered: boolean[] = new Array(uses.length).fill(false);
  // The most that each text could be worth when its words were last added up. That only falls as the summary grows.
  const ceilings = candidates.map(() => Number.POSITIVE_INFINITY);
  while (chosen.length < LENGTH) {
    const hasToll = chosen.some(givesToll);
    let best: FoldedText | undefined;
    let bestWorth = chosen.length === 0 ? -1 : 0;
    for (let place = 0; place < candidates.length; place++) {
      if (ceilings[place] <= bestWorth) continue;
      const text = candidates[place];
      // Listing a text's headlines costs far more than all else, and they can only lower its worth.
      const content = scoreWords(text, worths, covered);
      ceilings[place] = content * (rateTrust(text.message) * rateTone(text.message));
      if (ceilings[place] <= bestWorth) continue;
      const worth = content * rateForm(text.message, hasToll);
      if (worth <= bestWorth) continue;
      best = text;
      bestWorth = worth;
    }
    if (best === undefined) break;
    chosen.push(best.message);
    for (const term of best.terms) covered[term] = true;
  }
  return chosen.sort(byTime);
}

function scoreWords({ terms }: FoldedText, worths: number[], covered: boolean[]): number {
  let worth = 0;
  let repeats = 0;
  for (let index = 0; index < terms.length; index++) {
    const term = terms[index];
    worth += covered[term] ? worths[term] * REPEAT_WORTH : worths[term];
    if (covered[term]) repeats++;
  }
  return repeats > MOST_OVERLAP * terms.length
    ? 0
    : worth / Math.sqrt(Math.max(terms.length, SHORTEST_WORDS));
}

/** A summary should give one toll, and then tell of other things. */
function rateForm(message: Wording, hasToll: boolean): number {
  const best = getHeadlines(message).reduce((most, { quality }) => Math.max(most, quality), 0);
  return best * rateTone(message) * (givesToll(message) === hasToll ? UNWANTED : 1);
}

function rateTone(message: Wording): number {
  return getStyle(message).isPlain ? 1 : PERSONAL;
}
