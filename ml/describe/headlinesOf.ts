import { clausesOf } from "./clausesOf.ts";
import { headlineQuality } from "./headlineQuality.ts";
import type { Wording } from "./wording.ts";

/** A clause that could be a title. */
export interface Headline {
  text: string;
  /** Which of the message's words it holds. */
  wordIndices: number[];
  /** From 0 to 1. */
  quality: number;
}

const LONGEST = 120;
const UNTITLED = "Untitled event";
const HAS_LINK = /https?:\/\//;
/** Messages that pass on a link tend to quote its headline. */
const WITHOUT_LINK = 0.85;

/** The titles that a message could supply. There is always one. */
export function headlinesOf({ text, words }: Pick<Wording, "text" | "words">): Headline[] {
  const trust = HAS_LINK.test(text) ? 1 : WITHOUT_LINK;
  const headlines = clausesOf(text)
    .flatMap(withParts)
    .map(shorten)
    .map((clause) => ({
      text: polish(clause),
      wordIndices: words.flatMap(({ form }, index) => (clause.includes(form) ? index : [])),
      quality: trust * headlineQuality(clause),
    }))
    .filter((headline) => headline.text !== "");
  return headlines.length > 0 ? headlines : [{ text: UNTITLED, wordIndices: [], quality: 0 }];
}

/** A colon may follow a source's name, or lead from a headline to the article's first words. */
function withParts(clause: string): string[] {
  const parts = clause.split(/\s?:\s/);
  return parts.length > 1 ? [...parts.flatMap(clausesOf), clause] : parts;
}

function shorten(clause: string): string {
  if (clause.length <= LONGEST) return clause;
  const start = [...clause].slice(0, LONGEST - 1).join("");
  return `${start.replace(/[\s,]+\S{0,30}$/, "")}…`;
}

function polish(clause: string): string {
  const plain = withoutStrayQuotes(clause)
    .replace(/[#@]([\p{L}\p{M}\p{N}_]+)/gu, (_, tag: string) => tag.replaceAll("_", " "))
    .replace(/(?<!\.)\.{2,}$/, "…")
    .replace(/(?<!\.\p{L})\.$|\s?!+$/u, "")
    .trim();
  // "iPhone" keeps its spelling.
  return plain.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

function withoutStrayQuotes(clause: string): string {
  const quotes = clause.match(/["“”«»]/g) ?? [];
  return quotes.length % 2 === 1 ? clause.replace(/["“”«»]/g, "") : clause;
}
