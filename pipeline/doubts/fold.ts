// Folds the doubts of a story that say the same, and puts first those that an editor most needs: denials before
// questions, and then those that are explicit, name a source, or are widely repeated.

import { greatest, group, intersection, min, sum } from "d3-array";
import type { Wording } from "#ingest/analysis/doubts/extract.ts";
import type { Doubt } from "#schema/doubt.ts";
import type { Instant } from "#schema/message.ts";
import type { AttachedDoubt } from "./attach.ts";

export function foldDoubts(attached: AttachedDoubt[]): Doubt[] {
  return [...group(attached, ({ kind, doubtedId }) => `${kind} ${doubtedId}`).values()]
    .flatMap(gatherRewordings)
    .map(toDoubt)
    .sort(
      (a, b) =>
        a.doubt.kind.localeCompare(b.doubt.kind) || b.need - a.need || a.doubt.firstAt - b.doubt.firstAt,
    )
    .map(({ doubt }) => doubt);
}

/** A doubt is compared with this many sets at most, so that a thread of thousands takes no longer than it must. */
const MOST_COMPARED = 100;

function gatherRewordings(doubts: AttachedDoubt[]): AttachedDoubt[][] {
  const sets: AttachedDoubt[][] = [];
  for (const own of group(doubts, ({ id, ownStoryId }) => JSON.stringify(ownStoryId ?? [id])).values()) {
    const same = sets.slice(0, MOST_COMPARED).find(([first]) => sayTheSame(first, own[0]));
    if (same) for (const doubt of own) same.push(doubt);
    else sets.push(own);
  }
  return sets;
}

const LEAST_SHARED = 0.6;

function sayTheSame({ statement: a }: AttachedDoubt, { statement: b }: AttachedDoubt): boolean {
  if (intersection(a.absent, b.absent).size > 0) return true;
  return intersection(a.terms, b.terms).size >= LEAST_SHARED * Math.max(1, a.terms.size, b.terms.size);
}

const EXPLICITNESS: Record<Wording, number> = {
  refutation: 2,
  correction: 2,
  negation: 1.5,
  contradiction: 1,
  challenge: 1,
  inquiry: 0,
};

/** Naming a source is worth as much as ten times the messages. */
function rateNeed({ statement: { wording, isAttributed } }: AttachedDoubt, messageCount: number): number {
  return EXPLICITNESS[wording as Wording] + Number(isAttributed) + Math.log10(messageCount);
}

function toDoubt(same: AttachedDoubt[]): { doubt: Doubt; need: number } {
  const best = greatest(same, (each) => rateNeed(each, countMessages([each]))) as AttachedDoubt;
  const messageCount = countMessages(same);
  return {
    doubt: {
      kind: best.kind,
      storyId: best.doubtedId,
      messageId: best.id,
      firstAt: min(same, ({ writtenAt }) => writtenAt) as Instant,
      messageCount,
      ownStoryId: best.ownStoryId ?? same.find(({ ownStoryId }) => ownStoryId !== null)?.ownStoryId ?? null,
    },
    need: rateNeed(best, messageCount),
  };
}

/** All the messages of one coordinated group count as one. */
function countMessages(doubts: AttachedDoubt[]): number {
  const groupIds = doubts.flatMap((doubt) => doubt.groupIds ?? []);
  return sum(doubts, ({ messageCount }) => messageCount) - groupIds.length + new Set(groupIds).size;
}
