// Tells how independent an event's sources are. The tracker counts accounts and distinct texts exactly, but a pasted
// headline is a distinct text as soon as a site adds its name or a tag. Such near copies are found here, by the runs of
// words that they share with earlier texts (shingles, after Broder).

import { clearTally, emptyTally, ensurePlace, type Tally } from "#ml/tally.ts";
import type { Profile, Word } from "./profile.ts";
import { byTime } from "./profile.ts";

export interface Independence {
  /** The profile's texts that are no replies, and the accounts that first posted them. */
  texts: number;
  accounts: number;
  /** The accounts with a text that is no near copy. */
  sources: number;
  /** By term, how many texts use it that are no near copies. */
  uses: number[];
}

/** Every description reuses this, for the hashes of its runs. */
const describedRuns: Tally = emptyTally();

export function measureIndependence({ texts, words }: Profile): Independence {
  const told = texts
    .filter(({ message, weight }) => message.source !== null && weight > 0)
    .sort((a, b) => byTime(a.message, b.message));
  const isIndependent = new Map<string, boolean>();
  const uses: number[] = new Array(words.length).fill(0);
  let sources = 0;
  clearTally(describedRuns);
  for (const { message, terms } of told) {
    const account = message.source || message.foldKey;
    const wasIndependent = isIndependent.get(account) === true;
    const isOwn = !enterRuns(describedRuns, message.words);
    if (!wasIndependent) isIndependent.set(account, isOwn);
    if (!isOwn) continue;
    if (!wasIndependent) sources++;
    for (let index = 0; index < terms.length; index++) uses[terms[index]]++;
  }
  return { texts: told.length, accounts: isIndependent.size, sources, uses };
}

/** Gives a test that takes texts in the order of time, and tells of each whether it is a near copy of earlier ones. */
export function createCopyTest(): (words: readonly Pick<Word, "key">[]) => boolean {
  const runs = emptyTally();
  return (words) => enterRuns(runs, words);
}

const RUN_WORDS = 4;
/** People who write on their own do share one run, such as "Port Alden warehouse fire". */
const FEWEST_COPIED = 2;
const COPIED_SHARE = 1 / 3;

/** Notes a text's runs, and tells whether it is a near copy of the texts before it. */
function enterRuns(runs: Tally, words: readonly Pick<Word, "key">[]): boolean {
  const earlier = runs.keys.length;
  const count = words.length - RUN_WORDS + 1;
  let copied = 0;
  for (let start = 0; start < count; start++) {
    let run = 0;
    for (let index = start; index < start + RUN_WORDS; index++)
      run = (Math.imul(run, 31) + words[index].key) & 0x3fffffff;
    if (ensurePlace(runs, run) < earlier) copied++;
  }
  return copied > 0 && copied >= Math.min(FEWEST_COPIED, count) && copied >= COPIED_SHARE * count;
}
