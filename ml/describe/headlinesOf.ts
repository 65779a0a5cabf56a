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
const WITHOUT_LINK = 0.8;

/** The titles that a message could supply. There is always one. */
export function headlinesOf({ text, words }: Pick<Wording, "text" | "words">): Headline[] {
  const trust = HAS_LINK.test(text) ? 1 : WITHOUT_LINK;
  const headlines = clausesOf(text)
    .flatMap(withParts)
    .flatMap(withoutLeadingTag)
    .map(shorten)
    .map((clause) => ({
      text: polish(clause),
      wordIndices: words.flatMap(({ form }, index) => (clause.includes(form) ? index : [])),
      quality: trust * headlineQuality(clause),
    }))
    .filter((headline) => headline.text !== "");
  return headlines.length > 0 ? headlines : [{ text: UNTITLED, wordIndices: [], quality: 0 }];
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

function polish(clause: string): string {
  const plain = withoutStrayQuotes(clause)
    .replace(/[#@]([\p{L}\p{M}\p{N}_]+)/gu, (_, tag: string) => spellOut(tag))
    .replace(/(?<!\.)\.{2,}$/, "…")
    .replace(/(?<!\.\p{L})\.$|\s?!+$/u, "")
    .trim();
  // "iPhone" keeps its spelling.
  return plain.replace(/^\p{Ll}(?!\p{Lu})/u, (letter) => letter.toUpperCase());
}

/** "PortAlden" and "port_alden" are two words, and "McAlden" is one. */
function spellOut(tag: string): string {
  return tag.replaceAll("_", " ").replace(/(?<=\p{L}\p{Ll})(?<!Mc)(?=\p{Lu})/gu, " ");
}

function withoutStrayQuotes(clause: string): string {
  const quotes = clause.match(/["“”«»]/g) ?? [];
  return quotes.length % 2 === 1 ? clause.replace(/["“”«»]/g, "") : clause;
}
