import type { Profile, Term } from "./profileOf.ts";
import type { Word } from "./wording.ts";

export interface Keyword extends Word {
  weight: number;
}

const NUMBER = /^[\p{Nd}.,]+$/u;

/** The words that most texts use, weightiest first. A weight is the word's share of `messageCount`. */
export function keywordsOf({ terms }: Profile, count: number, messageCount = 1): Keyword[] {
  const leaders: Term[] = [];
  for (const term of terms.values()) {
    let place = leaders.length;
    while (place > 0 && leaders[place - 1].share < term.share) place--;
    if (place >= count || NUMBER.test(term.form)) continue;
    leaders.splice(place, 0, term);
    if (leaders.length > count) leaders.pop();
  }
  return leaders.map(({ key, form, share }) => ({ key, form, weight: share * messageCount }));
}
