import { chooseTitle, type Title } from "./chooseTitle.ts";
import { isCoordinated } from "./isCoordinated.ts";
import { keywordsOf } from "./keywordsOf.ts";
import { profileOf } from "./profileOf.ts";
import { summarise } from "./summarise.ts";
import type { Wording } from "./wording.ts";

export interface Description extends Title {
  keywords: string[];
  summaryMessageIds: string[];
  coordinated: boolean;
}

const KEYWORDS = 8;

/** Describes an event from an even, non-empty sample of its messages and the one that supplied its last title. */
export function describe(sample: readonly Wording[], incumbent: Wording | null): Description {
  const profile = profileOf(sample);
  const { title, headliner } = chooseTitle(profile, incumbent);
  return {
    title,
    headliner,
    keywords: keywordsOf(profile, KEYWORDS).map(({ form }) => form),
    summaryMessageIds: summarise(profile).map(({ id }) => id),
    coordinated: isCoordinated(profile),
  };
}
