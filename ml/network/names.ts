// Finds what sets a community apart: the hashtags, names and phrases that its accounts use more than all others do.
//
// A term's score is its part in the Kullback-Leibler divergence of the community from the rest, p log(p / q), where p
// and q are the shares of their messages that hold it. Every account weighs the same, however much it posts.
// The score grows with the logarithm of the number of different texts, which tells a subject from a turn of phrase.

import { greatest, group, sum } from "d3-array";
import { POINTERS } from "#ml/describe/lexicon.ts";
import type { Traits } from "#schema/accountNetwork.ts";
import { addCount } from "#schema/helpers.ts";
import { fold, toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage, Wording } from "#schema/ties.ts";

const TERMS = 3;
/** A word alone, such as "taking" or "six", seldom tells a reader anything. */
const WEIGHTS = { name: 2, phrase: 1.5, word: 0.4 };
/** What a text still counts for once a chosen term stands for it, so that the next tends to come from another. */
const TOLD_WEIGHT = 0.5;
/** A term must be so many times commoner in the community than in the rest. */
const LEAST_RATIO = 2.5;
/** A higher ratio earns nothing more, or the oddest word of one popular post would always win. */
const MOST_RATIO = 20;

/** A newsroom's habits set its audience apart too, and say nothing about it. */
const FILLERS: Set<string> = new Set(
  `${POINTERS} breaking breakingnews urgent update developing news report reports retweeted least two three عاجل`.split(
    /\*?\s+/,
  ),
);

/** Gives the wordings of those of the messages that are still held. */
export type WordingReader = (ids: string[]) => Promise<Map<string, Wording>>;

/** One text, as one of its messages has it. */
interface Text {
  message: TiedMessage;
  language: string;
  /** By their folded spellings. */
  terms: Map<string, { form: string; weight: number }>;
}

/** Of a community with more messages, this many are read, evenly spaced in time. */
const MOST_READ = 200;
/** Only so many of the largest communities have their texts read, so that no network needs more. */
const MOST_NAMED = 200;

/** Each of `groups`, largest first, holds one community's messages by time. `others` are those of the accounts in none. */
export async function findTraits(
  groups: TiedMessage[][],
  others: TiedMessage[],
  readWordings: WordingReader,
): Promise<Traits[]> {
  const texts = new Map<string, Text>();
  const named = [...groups.slice(0, MOST_NAMED), others].map((messages) => takeSample(messages, texts));
  const wordings = await readWordings(Array.from(texts.values(), ({ message }) => message.id));
  for (const text of texts.values()) {
    const wording = wordings.get(text.message.id);
    if (wording) Object.assign(text, { language: wording.language, terms: listTerms(wording) });
  }
  const whole = new Map<Text, number>();
  for (const { counts } of named) for (const [text, count] of counts) addCount(whole, text, count);
  const everywhere = { total: sum(whole.values()), terms: countTerms(whole) };
  const [usualLanguage] = findMainLanguage(whole);
  return groups.map((messages, place) => {
    const { counts, stride } = place < MOST_NAMED ? named[place] : takeSample(messages, new Map());
    const [language, count] = findMainLanguage(counts);
    const typical = greatest(counts, ([, accounts]) => accounts)?.[0].message;
    const original = typical?.ties.find(({ kind }) => kind === "repost")?.targetMessageId;
    return {
      terms: chooseTerms(counts, stride, everywhere),
      language: language !== usualLanguage && 2 * count > sum(counts.values()) ? language : null,
      typicalMessageId: original ?? typical?.id ?? null,
    };
  });
}

/** Tells about how many accounts posted each text, and adds the new ones to `texts`, as yet unread. */
function takeSample(
  messages: TiedMessage[],
  texts: Map<string, Text>,
): { counts: Map<Text, number>; stride: number } {
  const stride = Math.ceil(messages.length / MOST_READ);
  const counts = new Map<Text, number>();
  const taken = messages.filter((_, index) => index % stride === 0);
  for (const own of group(taken, ({ author }) => toAccountKey(author)).values()) {
    for (const message of own) {
      const text = texts.get(message.copyKey) ?? { message, language: "und", terms: new Map() };
      texts.set(message.copyKey, text);
      addCount(counts, text, stride / own.length);
    }
  }
  return { counts, stride };
}

/** Each account that was read weighs `stride`, and a term needs more than one account. */
function chooseTerms(
  own: Map<Text, number>,
  stride: number,
  everywhere: { total: number; terms: Map<string, number> },
): Traits["terms"] {
  const total = sum(own.values());
  const counts = countTerms(own);
  const spreads = countTerms(new Map([...own.keys()].map((text) => [text, 1])));
  const worths = new Map<string, number>();
  for (const [key, count] of counts) {
    const elsewhere = ((everywhere.terms.get(key) ?? 0) - count + 1) / (everywhere.total - total + 2);
    const ratio = count / total / elsewhere;
    if (count > 1.01 * stride && ratio >= LEAST_RATIO)
      worths.set(key, Math.log(Math.min(ratio, MOST_RATIO)) * Math.log(1 + (spreads.get(key) as number)));
  }

  const left = new Map(own);
  const chosen: Traits["terms"] = [];
  while (chosen.length < TERMS) {
    const scores = new Map<string, number>();
    for (const [{ terms }, count] of left)
      for (const [key, { weight }] of terms)
        if (worths.has(key)) addCount(scores, key, weight * count * (worths.get(key) as number));
    const [best] = greatest(scores, ([, score]) => score) ?? [];
    if (best === undefined) break;
    const holders = [...left].filter(([{ terms }]) => terms.has(best));
    const [{ message, terms }] = greatest(holders, ([, count]) => count) as [Text, number];
    chosen.push({ form: terms.get(best)?.form as string, messageId: message.id });
    for (const key of worths.keys()) if (overlap(best, key)) worths.delete(key);
    for (const [text, count] of holders) left.set(text, TOLD_WEIGHT * count);
  }
  return chosen;
}

/** A phrase is two telling words in a row. A word that is part of a hashtag or a name is left to that. */
function listTerms({ text, hashtags, entities, words }: Wording): Text["terms"] {
  const names = [...hashtags.map((form) => `#${form}`), ...entities];
  const named = fold(names.join(" "));
  const isTelling = (form: string): boolean => !FILLERS.has(fold(form).replace("#", ""));
  const loose = words.filter(
    (form) => form.length > 2 && !/^\d/.test(form) && !named.includes(fold(form)) && isTelling(form),
  );
  const terms: Text["terms"] = new Map();
  const add = (form: string, weight: number): unknown => terms.set(fold(form), { form, weight });
  for (const [index, word] of loose.entries()) {
    add(word, WEIGHTS.word);
    const phrase = `${word} ${loose[index + 1]}`;
    if (index + 1 < loose.length && text.includes(phrase)) add(phrase, WEIGHTS.phrase);
  }
  for (const name of names.filter(isTelling)) add(name, WEIGHTS.name);
  return terms;
}

/** "#WarMemorial" and "National War Memorial" say the same, and so do "satirical magazine" and "magazine offices". */
function overlap(oneKey: string, otherKey: string): boolean {
  const [a, b] = [oneKey, otherKey].map((key) => key.replace(/[#\s_-]/g, ""));
  return (
    a.includes(b) || b.includes(a) || oneKey.split(" ").some((word) => otherKey.split(" ").includes(word))
  );
}

function countTerms(texts: Map<Text, number>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [{ terms }, count] of texts) for (const key of terms.keys()) addCount(counts, key, count);
  return counts;
}

function findMainLanguage(texts: Map<Text, number>): [language: string | null, count: number] {
  const counts = new Map<string, number>();
  for (const [{ language }, count] of texts) addCount(counts, language, count);
  counts.delete("und");
  return greatest(counts, ([, count]) => count) ?? [null, 0];
}
