// Lists the titles that a message could supply, and rates how much each reads like a wire headline: a whole, plain
// statement of what happened, about something else than its writer.

import { splitClauses } from "./clauses.ts";
import { findTextCues, HAPPENING, OPINION, POINTER, PRONOUN, SYMPATHY, THANKS, VERB } from "./cues.ts";
import { getStyle } from "./genre.ts";
import type { Headline, Word, Wording } from "./profile.ts";

/** The titles that a message could supply. There is always one. */
export function getHeadlines(message: Wording): Headline[] {
  message.headlines ??= listHeadlines(message);
  return message.headlines;
}

const LONGEST = 140;
const UNTITLED = "Untitled event";
/** Messages that pass on a link tend to quote its headline. */
const WITHOUT_LINK = 0.85;
/** A later sentence often leans on the first. */
const LATER_SENTENCE = 0.9;
/** The end of a quoted message whose start went with its credit, and the remark that follows it. */
const AFTER_QUOTATION = /^([^"“”]{20,}[^\s"“”])["”] [^"“”]*$/;
const GENRE_WORTH = { report: 1, comment: 0.8, sympathy: 0.8, spam: 0.5 };

/** No headline of a message has a higher quality. It is far quicker to tell than they are to list. */
export function rateTrust(message: Wording): number {
  const { hasLink, genre } = getStyle(message);
  return (hasLink ? 1 : WITHOUT_LINK) * GENRE_WORTH[genre];
}

function listHeadlines(message: Wording): Headline[] {
  const { text, words, language } = message;
  const trust = rateTrust(message);
  const headlines = splitClauses(text).flatMap((sentence, place) =>
    withParts(sentence.replace(AFTER_QUOTATION, "$1"))
      .flatMap(withoutLeadingTag)
      .flatMap(withoutCutEnd)
      .map((clause) => {
        const cues = findTextCues(clause.replaceAll("#", ""), language);
        const quality = trust * (place === 0 ? 1 : LATER_SENTENCE) * rateForm(clause) * rateWords(cues);
        return { clause, wordIndices: findWordIndices(clause, words), cues, quality };
      }),
  );
  return headlines.length > 0 ? headlines : [{ clause: UNTITLED, wordIndices: [], cues: 0, quality: 0 }];
}

function findWordIndices(clause: string, words: Word[]): number[] {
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
  return [...parts.flatMap(splitClauses), ...(endsInStatement ? [clause] : [])];
}

/** A tag in front may be the sentence's subject, or only its topic. An acronym is taken for the subject. */
function withoutLeadingTag(clause: string): string[] {
  const [, rest] = clause.match(/^#(?![A-Z]{2,5} )\S+ ([\p{Lu}\p{Lo}"«].*)/u) ?? [];
  return rest === undefined ? [clause] : [clause, rest];
}

/** A clause that is too long, or that its platform has cut, may still be whole up to a comma. */
function withoutCutEnd(clause: string): string[] {
  const shortened = shorten(clause);
  if (!CUT_END.test(shortened)) return [clause];
  const [, whole] = shortened.match(/^(.{40,})[,;،] /u) ?? [];
  return whole === undefined ? [shortened] : [shortened, whole];
}

function shorten(clause: string): string {
  if (clause.length <= LONGEST) return clause;
  const start = [...clause].slice(0, LONGEST - 1).join("");
  return `${start.replace(/[\s,]+\S{0,30}$/, "")}…`;
}

const CUT_END = /(?:…|\.\.)$/;

/** What sets a clause apart from a headline, and what it is still worth with that fault. */
const FAULTS: [fault: RegExp, worth: number][] = [
  [CUT_END, 0.5],
  [/^(?:when|if|that|this|so|and|but|quand|si|et|mais|cuando|y|pero|لمن|لما|اذا) /iu, 0.75],
  [/ (?:at|of|to|for|from|the|an?|and|with|by|de|du|des|la|les?|et|el|في|من|على)$/u, 0.6],
  [/[?؟]/, 0.7],
  [/!/, 0.8],
  [/@\w/, 0.6],
  [/#/, 0.9],
  [/#.*#/, 0.85],
  [/#.*#.*#/, 0.75],
  [/^#(?![A-Z]{2,5} )\S+ [\p{Lu}\p{Lo}]/u, 0.8],
  [/(\p{L})\1\1(?<![IXw])/u, 0.7],
  [/^\p{Ll}/u, 0.75],
  [/^\P{Ll}*\p{Lu}{4}\P{Ll}*$/u, 0.7],
  [/:\s/, 0.9],
  [/\b(?:news|times|post|daily|info|tv|radio)\s?:\s/i, 0.7],
  [/^\S+(?: \S+){0,2}$/, 0.6],
  [/^.{101}/, 0.9],
];

function rateForm(clause: string): number {
  return FAULTS.reduce((quality, [fault, worth]) => (fault.test(clause) ? quality * worth : quality), 1);
}

function rateWords(cues: number): number {
  let quality = cues & VERB ? 1 : cues & HAPPENING ? 0.86 : 0.65;
  if (cues & (PRONOUN | OPINION | SYMPATHY | THANKS)) quality *= 0.65;
  if (cues & POINTER) quality *= 0.75;
  return quality;
}
