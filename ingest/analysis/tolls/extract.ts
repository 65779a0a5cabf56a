// Finds the counts of dead, injured, missing, evacuated and arrested people that a text states.
//
// The text is cut into terms, and each number is then tied to a cue word in one of three ways:
//
//   the cue follows it       "at least 14 people were killed", "14 morts"
//   the cue precedes it      "the blast injures 200", "مقتل 14"
//   a total is linked to it  "the death toll from the quake rises to 14"
//
// Only known words may stand between the two, which is what keeps out ages, years, dates and counts of things. A text
// is read with the vocabulary of every language, since the language of a short message is often misjudged.

import type { Instant } from "#schema/message.ts";
import { fold } from "#schema/spelling.ts";
import { DAY_MS } from "#schema/time.ts";
import type { DeniedToll, TollClaim, TollKind, TollQualifier } from "#schema/toll.ts";
import { TOLL_KINDS } from "#schema/toll.ts";
import { readStatement } from "../doubts/extract.ts";
import { toFactTerm } from "../doubts/terms.ts";
import { rulesOutArrest, tellsOfDeath } from "./implied.ts";
import type { Stance } from "./stance.ts";
import { findStance, findStanceOnQuotation, isNegated } from "./stance.ts";
import type { Lexicon, Term } from "./terms.ts";
import { cutIntoTerms, LEXICONS, splitWords } from "./terms.ts";

/**
 * Finds the tolls that a text reports, each once. A toll that it dates to an earlier year is another crisis's, and one
 * that it denies or questions is no report, so both are left out.
 */
export function extractTolls(text: string, writtenAt: Instant): TollClaim[] {
  return readCounts(text, writtenAt).flatMap(({ stance, ...claim }) => (stance === "reports" ? claim : []));
}

/** Whether a text reports that one person has died, with no count: "the soldier has died". */
export function reportsDeath(text: string, writtenAt: Instant): boolean {
  return (
    listSentences(text, writtenAt).some(([sentence, lexicon]) => tellsOfDeath(sentence, lexicon)) &&
    findStanceOnQuotation(text) === undefined
  );
}

/** Finds the tolls that a text denies. "No arrests" denies every count of its kind. */
export function extractDeniedTolls(text: string, writtenAt: Instant): DeniedToll[] {
  const words = splitWords(text);
  const lexicons = LEXICONS.filter((lexicon) => hasCue(words, lexicon));
  if (lexicons.length === 0) return [];
  const { wording, absent } = readStatement(text);
  if (wording === null) {
    const isRuledOut = lexicons.some((lexicon) => rulesOutArrest(cutIntoTerms(words, lexicon), lexicon));
    return isRuledOut ? [{ kind: "arrested", count: null }] : [];
  }
  const counts = readCounts(text, writtenAt);
  // "2 dead here, no deaths there" reports a toll.
  const absentKinds = TOLL_KINDS.filter(
    (kind) => absent.has(toFactTerm(kind)) && !counts.some((count) => count.kind === kind),
  );
  return [
    ...counts.flatMap(({ stance, kind, count }) => (stance === "denies" ? { kind, count } : [])),
    ...absentKinds.map((kind) => ({ kind, count: null })),
  ];
}

interface Count extends TollClaim {
  stance: Stance;
}

/** Each count is judged by its whole sentence, so the time that an endless text takes would grow with its square. */
const [MOST_CHARACTERS, MOST_TERMS] = [20_000, 300];

/** Gives each sentence that is about the present, once for each language of which the text has a cue. */
function listSentences(text: string, writtenAt: Instant): [Term[], Lexicon][] {
  // A crisis of late December is still reported in January.
  const year = new Date(writtenAt - 31 * DAY_MS).getUTCFullYear();
  const words = splitWords(text.slice(0, MOST_CHARACTERS));
  return LEXICONS.filter((lexicon) => hasCue(words, lexicon)).flatMap((lexicon) =>
    splitSentences(cutIntoTerms(words, lexicon))
      .filter((sentence) => !sentence.some((term, at) => term.otherTime || isPastYear(sentence, at, year)))
      .map((sentence): [Term[], Lexicon] => [sentence, lexicon]),
  );
}

function readCounts(text: string, writtenAt: Instant): Count[] {
  const counts = listSentences(text, writtenAt).flatMap(([sentence, lexicon]) =>
    readSentence(sentence, lexicon),
  );
  if (counts.length === 0) return [];
  // Arabic has one word for an injury and an infection.
  const isOutbreak = OUTBREAK.test(fold(text));
  const kept = counts.filter(({ kind }) => !(isOutbreak && kind === "injured"));
  const stance = findStanceOnQuotation(text);
  return [
    ...new Map(
      kept.map((count) => [`${count.kind} ${count.count}`, { ...count, stance: stance ?? count.stance }]),
    ).values(),
  ];
}

const OUTBREAK = /كورونا|كوفيد|فيروس|فايروس|كوليرا|انفلونزا/;

/** Every text that states a toll holds one of these words or phrases, so a search index can find the candidates. */
export const TOLL_CUES: string[] = LEXICONS.flatMap(({ cues }) => cues);

/** A text without a cue neither reports nor denies a toll. Most have none, and this is the quickest way to tell. */
export function hasTollCue(text: string): boolean {
  const words = splitWords(text);
  return LEXICONS.some((lexicon) => hasCue(words, lexicon));
}

function hasCue(words: string[], { cueWords }: Lexicon): boolean {
  return words.some((word) => cueWords.has(word));
}

function splitSentences(terms: Term[]): Term[][] {
  const sentences: Term[][] = [[]];
  for (const term of terms) {
    // A question keeps its mark.
    if (!/^[.!|;]$/.test(term.text)) sentences[sentences.length - 1].push(term);
    if (/^[.!?؟|;]$/.test(term.text) || sentences[sentences.length - 1].length >= MOST_TERMS)
      sentences.push([]);
  }
  return sentences;
}

/** Four digits with no separator are a year, unless they are said to be people or given as an estimate. */
function isYear(terms: Term[], at: number): boolean {
  const [before, { text }, after] = [terms[at - 1], terms[at], terms[at + 1]];
  if (!/^(?:19|20)\d\d$/.test(text) || before?.qualifier || after?.person || after?.people) return false;
  return !(text.endsWith("00") && (after?.following || before?.preceding || before?.link));
}

function isPastYear(terms: Term[], at: number, year: number): boolean {
  return (
    isYear(terms, at) &&
    Number(terms[at].text) < year &&
    !terms.slice(Math.max(0, at - 2), at).some(({ since }) => since)
  );
}

function readSentence(terms: Term[], lexicon: Lexicon): Count[] {
  const claims: Count[] = [];
  /** The cues up to this position belong to earlier numbers. */
  let taken = -1;
  for (const [at, term] of terms.entries()) {
    if (term.supposition) break;
    if (term.dual)
      claims.push({ kind: term.dual, count: 2, qualifier: "exactly", stance: findStance(terms, at, at) });
    if (!isCount(terms, at)) continue;
    const phrase = readNounPhrase(terms, at, lexicon);
    if (!phrase) continue;
    const start = terms[at - 1]?.qualifier ? at - 1 : at;
    const cueAt = findFollowingCue(terms, phrase, lexicon);
    // In "3 dead, not 12", the second number has the cue of the first.
    const corrected =
      isNegated(terms, start) && start - taken <= 4 && phrase.unknownWords === 0
        ? claims.at(-1)?.kind
        : undefined;
    const kind =
      cueAt === undefined
        ? (findPrecedingCue(terms, start, phrase, taken) ??
          findTotal(terms, start, phrase, taken) ??
          corrected)
        : terms[cueAt].following;
    if (!kind) continue;
    taken = cueAt ?? at;
    const isIncrement = terms[start - 1]?.increment || phrase.isIncrement || isNew(terms[taken + 1], lexicon);
    if (isIncrement || isSharedCount(terms, start, cueAt) || (phrase.areAttackers && kind !== "arrested"))
      continue;
    claims.push({
      kind,
      count: term.value as number,
      qualifier: findQualifier(terms, at, cueAt ?? phrase.end - 1),
      stance: findStance(terms, start, cueAt ?? phrase.end - 1),
    });
  }
  return claims;
}

/** In "killed and injured 30" or "30 dead or missing", one number covers two kinds. */
function isSharedCount(terms: Term[], start: number, cueAt: number | undefined): boolean {
  const [conjunction, other, beyond] = (cueAt === undefined ? [-2, -3, -4] : [1, 2, 3]).map(
    (offset) => terms[(cueAt ?? start) + offset],
  );
  if (!conjunction?.and && !/^(?:or|ou|o|او)$/.test(conjunction?.text)) return false;
  const isCounted =
    beyond?.value !== undefined || Boolean(beyond?.qualifier || beyond?.people || beyond?.person);
  return (
    !isCounted &&
    (cueAt === undefined ? Boolean(other?.preceding) : Boolean(other?.following && !other.preceding))
  );
}

/** An adjective follows its noun in Arabic: "5 وفيات جديدة". In English, "5 dead new figures show" is no increment. */
function isNew(term: Term | undefined, { isArabic }: Lexicon): boolean {
  return isArabic && Boolean(term?.increment);
}

const MOST_PEOPLE = 1e8;

function isCount(terms: Term[], at: number): boolean {
  const [before, { value, article }, after] = [terms[at - 1], terms[at], terms[at + 1]];
  if (!value || !Number.isInteger(value) || value > MOST_PEOPLE) return false;
  if (before?.notBefore || isYear(terms, at)) return false;
  return (
    !article ||
    Boolean(after?.person || (after?.following && after.text !== "corps") || after?.text === "autre")
  );
}

interface NounPhrase {
  /** The position after its last word. */
  end: number;
  hasNoun: boolean;
  /** The words after it that the vocabulary lacks. They may be a noun for people, as in "3 Israelis". */
  unknownWords: number;
  areAttackers: boolean;
  isIncrement: boolean;
}

const MOST_MODIFIERS = 2;

/** Reads what a number counts, as in "5 Dallas police officers". It gives nothing if that is a thing or a unit. */
function readNounPhrase(terms: Term[], at: number, { isRomance }: Lexicon): NounPhrase | undefined {
  const phrase: NounPhrase = {
    end: at + 1,
    hasNoun: false,
    unknownWords: 0,
    areAttackers: false,
    isIncrement: false,
  };
  for (let next = at + 1; next < terms.length && phrase.unknownWords <= MOST_MODIFIERS; next++) {
    const term = terms[next];
    if (term.thing && !phrase.hasNoun) return phrase.unknownWords === 0 ? undefined : phrase;
    if (term.person || term.people || term.attacker) {
      Object.assign(phrase, { end: next + 1, hasNoun: true, unknownWords: 0 });
      phrase.areAttackers ||= Boolean(term.attacker);
    } else if (term.increment && next === at + 1) {
      Object.assign(phrase, { end: next + 1, isIncrement: true });
    } else if (term.text === "+" || (/^de?$/.test(term.text) && (terms[at].value ?? 0) >= 1e6)) {
      phrase.end = next + 1;
    } else if (term.and && phrase.hasNoun && terms[next + 1]?.people) continue;
    else if (term.isKnown || (phrase.hasNoun && !isRomance)) break;
    else phrase.unknownWords++;
  }
  return phrase;
}

const HUMAN_PARTICIPLE =
  /^(?:killed|dead|injured|wounded|arrested|detained|(?:tue|blesse|interpelle)e?s|(?:muert|herid|fallecid|detenid)[oa]s)$/;

/** Finds the cue after a noun phrase, unless that is a verb with an object: "two men killed 12", "3 dead dogs". */
function findFollowingCue(terms: Term[], phrase: NounPhrase, lexicon: Lexicon): number | undefined {
  const from = phrase.end + phrase.unknownWords;
  let at = from;
  while (terms[at] && !terms[at].following && (terms[at].filler || terms[at].qualifier)) at++;
  const [cue, next] = [terms[at], terms[at + 1]];
  if (!cue?.following || (next?.thing && !next.following)) return undefined;
  const isActive = cue.preceding && at === from;
  if (phrase.unknownWords > 0 && !phrase.hasNoun) {
    // Things also go missing and are evacuated, but a plural that is killed, hurt or arrested is people.
    const isPlural = terms[from - 1].text.endsWith("s") && phrase.unknownWords <= MOST_MODIFIERS;
    const hasObject =
      isActive && next && (!next.isKnown || next.people || /^(?:an?|the|\d.*)$/.test(next.text));
    return isPlural && HUMAN_PARTICIPLE.test(cue.text) && !hasObject ? at : undefined;
  }
  if (!isActive) return at;
  const objectAt = next?.qualifier ? at + 2 : at + 1;
  const object = terms[objectAt] && isCount(terms, objectAt) && readNounPhrase(terms, objectAt, lexicon);
  return object && findFollowingCue(terms, object, lexicon) === undefined ? undefined : at;
}

function findPrecedingCue(
  terms: Term[],
  start: number,
  phrase: NounPhrase,
  taken: number,
): TollKind | undefined {
  // Spanish puts "a" before a person who is an object: "mata a 3".
  const at = terms[start - 1]?.text === "a" ? start - 2 : start - 1;
  // "Kill two birds" and "tuer deux services" are figures of speech.
  const isDoubtful = !phrase.hasNoun && phrase.unknownWords > 0 && (terms[phrase.end - 1].value ?? 0) <= 2;
  return at > taken && !isDoubtful && !isCutShort(terms, phrase) ? terms[at].preceding : undefined;
}

/** A text that ends in "kills 1…" may have lost some digits. */
function isCutShort(terms: Term[], { end, hasNoun }: NounPhrase): boolean {
  return !hasNoun && terms[end]?.text === "…";
}

const MOST_WORDS_TO_TOTAL = 10;
const MOST_WORDS_TO_MARKER = 3;

function findTotal(terms: Term[], start: number, phrase: NounPhrase, taken: number): TollKind | undefined {
  if (isCutShort(terms, phrase)) return undefined;
  const isLabelled = terms[start - 1]?.text === ":" && start - 2 > taken && phrase.unknownWords === 0;
  const label = isLabelled ? (terms[start - 2].following ?? terms[start - 2].total) : undefined;
  if (label) return label;
  const isLinked = terms[start - 1]?.link || terms[start]?.qualifier;
  const farthest = Math.max(taken + 1, start - (isLinked ? MOST_WORDS_TO_TOTAL : 1));
  for (let at = start - 1; at >= farthest; at--) {
    const { total, text } = terms[at];
    if (!total) continue;
    const isMarked = terms
      .slice(Math.max(0, at - MOST_WORDS_TO_MARKER), start)
      .some(({ totalMarker }) => totalMarker);
    const isOfThings =
      text === "toll" && /^(?:structure|damage|property|home|a|its)$/.test(terms[at - 1]?.text);
    return isMarked && !isOfThings ? total : undefined;
  }
  return undefined;
}

/** A qualifier stands before the number, or in Arabic and French also after its noun: "14 morts au moins". */
function findQualifier(terms: Term[], at: number, last: number): TollQualifier {
  const before = terms[at - 1];
  if (before?.qualifier) return before.qualifier;
  // The number may be the upper end of a range, as in "5-15 dead".
  if (terms[at].isEstimate || (before?.value ?? Infinity) < (terms[at].value ?? 0)) return "about";
  if (terms[at + 1]?.text === "+" || /^(?:tops?|passes|crosses|exceeds|surpasses|past)$/.test(before?.text))
    return "more_than";
  if (before?.text === "nears") return "about";
  const isTrailing = terms[last + 1]?.qualifier === "at_least" && terms[last + 2]?.value === undefined;
  return isTrailing ? "at_least" : "exactly";
}
