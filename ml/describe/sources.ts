// Tells how independent an event's sources are. The tracker counts accounts and distinct texts exactly, but a pasted
// headline is a distinct text as soon as a site adds its name or a tag. Such near copies are found here, by the runs of
// words that they share with earlier texts (shingles, after Broder).

import type { Profile, Word } from "./profile.ts";
import { byTime } from "./profile.ts";

export interface Independence {
  /** The profile's texts that are no replies, and the accounts that first posted them. */
  texts: number;
  accounts: number;
  /** The accounts with a text that is no near copy. */
  sources: number;
  /** By the index of each term, how many texts use it that are no near copies. */
  uses: number[];
}

export function measureIndependence({ texts, terms }: Profile): Independence {
  const told = texts
    .filter(({ message, weight }) => message.source !== null && weight > 0)
    .sort((a, b) => byTime(a.message, b.message));
  const [accounts, independent, isCopy] = [new Set<string>(), new Set<string>(), createCopyTest()];
  const uses = terms.map(() => 0);
  for (const text of told) {
    const { source, foldKey, words } = text.message;
    accounts.add(source || foldKey);
    if (isCopy(words)) continue;
    independent.add(source || foldKey);
    for (const { index } of text.terms) uses[index]++;
  }
  return { texts: told.length, accounts: accounts.size, sources: independent.size, uses };
}

/** Gives a test that takes texts in the order of time, and tells of each whether it is a near copy of earlier ones. */
export function createCopyTest(): (words: readonly Pick<Word, "key">[]) => boolean {
  const runs = new Set<number>();
  return (words) => {
    const own = listRuns(words);
    let copied = 0;
    for (const run of own) if (runs.has(run)) copied++;
    for (const run of own) runs.add(run);
    return copied > 0 && copied >= Math.min(FEWEST_COPIED, own.length) && copied >= COPIED_SHARE * own.length;
  };
}

const RUN_WORDS = 4;
/** People who write on their own do share one run, such as "Port Alden warehouse fire". */
const FEWEST_COPIED = 2;
const COPIED_SHARE = 1 / 3;

function listRuns(words: readonly Pick<Word, "key">[]): number[] {
  const runs: number[] = [];
  for (let start = 0; start + RUN_WORDS <= words.length; start++) {
    let run = 0;
    for (let index = start; index < start + RUN_WORDS; index++)
      run = (Math.imul(run, 31) + words[index].key) & 0x3fffffff;
    runs.push(run);
  }
  return runs;
}
