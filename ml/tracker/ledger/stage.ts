import { bisector } from "d3-array";
import { type Keyword, keywordsOf } from "#ml/describe/keywordsOf.ts";
import { profileOf } from "#ml/describe/profileOf.ts";
import type { StageFacts } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";
import { digestOf, type Pool } from "../pool/pool.ts";
import { countOf } from "../pool/tally.ts";
import { slotOf } from "../slotOf.ts";
import type { Turn } from "../turn.ts";
import type { Book } from "./book.ts";

/** An event's own messages in one slot. */
export interface Stage {
  slot: Instant;
  /** Null once its messages have all left the window, until a late one comes. */
  pool: Pool | null;
  /** All that remains of earlier pools. */
  sealed: StageContent | null;
  /** Null when it has to be worked out again. */
  content: StageContent | null;
  /** The words that it added to its book's vocabulary. */
  introduced: number[];
  /** The slot that its CONTINUES edge comes from. */
  continues: Instant | null;
  published: StageFacts | null;
}

export interface StageContent {
  messageCount: number;
  authorCount: number;
  words: Keyword[];
}

/** More than are shown, so that a word which was merely less prominent does not pass for new later. */
const LEADING_WORDS = 16;

const bySlot = bisector((stage: Stage) => stage.slot);

/** The index of the first stage at or after a slot. */
export function stageIndex({ stages }: Book, slot: Instant): number {
  return bySlot.left(stages, slot);
}

export function stageAt(book: Book, time: Instant): Stage | undefined {
  const stage = book.stages.at(stageIndex(book, slotOf(time)));
  return stage?.slot === slotOf(time) ? stage : undefined;
}

/** A stage that is about to change. It is created if need be. */
export function touchStage(turn: Turn, book: Book, slot: Instant): Stage {
  const index = stageIndex(book, slot);
  if (book.stages[index]?.slot !== slot) {
    const stage = {
      slot,
      pool: null,
      sealed: null,
      content: null,
      introduced: [],
      continues: null,
      published: null,
    };
    book.stages.splice(index, 0, stage);
  }
  turn.stagesFrom.set(book, Math.min(slot, turn.stagesFrom.get(book) ?? slot));
  book.stages[index].content = null;
  return book.stages[index];
}

export function holdsMessages({ pool, sealed }: Stage): boolean {
  return sealed !== null || (pool !== null && pool.size > 0);
}

export function contentOf(stage: Stage): StageContent {
  const { pool, sealed } = stage;
  stage.content ??= {
    messageCount: (sealed?.messageCount ?? 0) + (pool?.size ?? 0),
    authorCount: (sealed?.authorCount ?? 0) + (pool ? countOf(pool.authors) : 0),
    words: joinWords(sealed?.words ?? [], pool ? wordsOf(pool) : []),
  };
  return stage.content;
}

function wordsOf(pool: Pool): Keyword[] {
  return keywordsOf(profileOf(digestOf(pool).sample), LEADING_WORDS, pool.size);
}

function joinWords(earlier: Keyword[], later: Keyword[]): Keyword[] {
  if (earlier.length === 0) return later;
  const byKey = new Map(earlier.map((word) => [word.key, word]));
  for (const word of later)
    byKey.set(word.key, { ...word, weight: word.weight + (byKey.get(word.key)?.weight ?? 0) });
  return [...byKey.values()].sort((a, b) => b.weight - a.weight).slice(0, LEADING_WORDS);
}
