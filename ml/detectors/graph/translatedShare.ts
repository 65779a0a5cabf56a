import { dot } from "#ml/vectors/dense.ts";
import { foreignShare, type Pairing, restSize } from "./pairing.ts";
import { profileOf } from "./profileOf.ts";
import { soundOf } from "./soundOf.ts";
import { countOf, type Tally } from "./tally.ts";
import type { Term, Vocabulary } from "./vocabulary.ts";

/** The cosines that unrelated news reaches, and that two events of one kind reach, such as two floods. */
const ANY_NEWS = 0.42;
const SAME_KIND = 0.68;
const LEADING_TERMS = 12;
const LEADING_SHARE = 0.25;

/**
 * What the multilingual model finds in common between posts that could not share words, on the scale of
 * `carriedShare`. The model tells what happened much better than where, so names have to agree as well.
 */
export function translatedShare(vocabulary: Vocabulary, pairing: Pairing): number {
  const cosine = meaningCosine(pairing);
  if (cosine <= ANY_NEWS) return 0;
  const foreign = foreignShare(pairing);
  if (foreign === 0) return 0;
  return 1.2 * foreign * Math.max(0, cosine - (namesClash(vocabulary, pairing) ? SAME_KIND : ANY_NEWS));
}

function meaningCosine({ part: { meaning: part, read }, whole, isInside }: Pairing): number {
  if (part === null || whole.meaning === null || (isInside && whole.read === read)) return 0;
  const product = dot(part, whole.meaning);
  const [partSquare, wholeSquare] = [dot(part, part), dot(whole.meaning, whole.meaning)];
  if (!isInside) return product / Math.sqrt(partSquare * wholeSquare);
  return (product - partSquare) / Math.sqrt(partSquare * (wholeSquare - 2 * product + partSquare));
}

/** Whether one side keeps naming something, and neither side's names turn up in the other in any spelling. */
function namesClash(vocabulary: Vocabulary, pairing: Pairing): boolean {
  const { part, whole, isInside } = pairing;
  const leadersOf = (tally: Tally, size: number, count: (term: Term) => number): Term[] =>
    profileOf(vocabulary, tally)
      .terms.filter((term) => count(term) >= LEADING_SHARE * size)
      .slice(0, tally.size === 1 ? undefined : LEADING_TERMS);
  const inRest = (term: Term): number => countOf(whole, term) - (isInside ? countOf(part, term) : 0);
  const ours = leadersOf(part, part.size, (term) => countOf(part, term));
  const theirs = leadersOf(whole, restSize(pairing), inRest);
  // A post or two may well leave the place unsaid.
  if (!ours.some(isName) && (part.size < 3 || !theirs.some(isName))) return false;
  return !echoes(ours, theirs) && !echoes(theirs, ours);
}

function echoes(speaker: Term[], listener: Term[]): boolean {
  const sounds = new Set(listener.map(({ form }) => soundOf(form)).filter(({ length }) => length > 1));
  return speaker.some((term) => isName(term) && (listener.includes(term) || sounds.has(soundOf(term.form))));
}

function isName({ kind }: Term): boolean {
  return kind === "entities" || kind === "hashtags";
}
