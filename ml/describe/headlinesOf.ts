import { clausesOf } from "./clausesOf.ts";
import { headlineQuality } from "./headlineQuality.ts";
import type { Word, Wording } from "./wording.ts";

/** A clause that could be a title. */
export interface Headline {
  clause: string;
  /** Which of the message's words it holds. */
  wordIndices: number[];
  /** From 0 to 1. */
  quality: number;
}

const LONGEST = 120;
const UNTITLED = "Untitled event";
const HAS_LINK = /https?:\/\//;
/** Messages that pass on a link tend to quote its headline. */
const WITHOUT_LINK = 0.8;

/** The titles that a message could supply. There is always one. */
export function headlinesOf({ text, words }: Pick<Wording, "text" | "words">): Headline[] {
  const trust = HAS_LINK.test(text) ? 1 : WITHOUT_LINK;
  const headlines = clausesOf(text)
    .flatMap(withParts)
    .flatMap(withoutLeadingTag)
    .map(shorten)
    .map((clause) => ({
      clause,
      wordIndices: indicesIn(clause, words),
      quality: trust * headlineQuality(clause),
    }));
  return headlines.length > 0 ? headlines : [{ clause: UNTITLED, wordIndices: [], quality: 0 }];
}

function indicesIn(clause: string, words: Word[]): number[] {
  const indices: number[] = [];
  for (let index = 0; index < words.length; index++)
    if (clause.includes(words[index].form)) indices.push(index);
  return indices;
}

/** A colon may follow a source's name, or lead from a headline to the article's dateline. */
function withParts(clause: string): string[] {
  const parts = clause.split(/\s?:\s/);
  if (parts.length === 1) return parts;
  const endsInStatement = parts[parts.length - 1].split(" ").length > 2;
  return [...parts.flatMap(clausesOf), ...(endsInStatement ? [clause] : [])];
}

/** A tag in front may be the sentence's subject, or only its topic. */
function withoutLeadingTag(clause: string): string[] {
  const [, rest] = clause.match(/^#\S+ ([\p{Lu}\p{Lo}"«].*)/u) ?? [];
  return rest === undefined ? [clause] : [clause, rest];
}

function shorten(clause: string): string {
  if (clause.length <= LONGEST) return clause;
  const start = [...clause].slice(0, LONGEST - 1).join("");
  return `${start.replace(/[\s,]+\S{0,30}$/, "")}…`;
}
