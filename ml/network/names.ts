// Finds what sets a community apart: the hashtags, names and words that its accounts use more than all others do.
//
// A term's score is its part in the Kullback-Leibler divergence of the community from the rest, p log(p / q), where p
// and q are the shares of their messages that hold it. Every account weighs the same, however much it posts.
// The score grows with the logarithm of the number of different texts, which tells a subject from a turn of phrase.

import { greatest, group, sum } from "d3-array";
import { POINTERS } from "#ml/describe/lexicon.ts";
import type { Traits } from "#schema/accountNetwork.ts";
import type { Feature } from "#schema/analysis.ts";
import { addCount } from "#schema/helpers.ts";
import { fold, toAccountKey } from "#schema/spelling.ts";
import type { TiedMessage, Wording } from "#schema/ties.ts";

const TERMS = 3;
/** A hashtag or a name tells more than a word that is used as often. */
const NAME_WEIGHT = 2;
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

/** One text, as one of its messages has it. */
interface Text {
  message: TiedMessage;
  terms: Map<string, { form: string; weight: number }>;
}

/** Of a community with more messages, this many are read, evenly spaced in time. */
const MOST_READ = 400;

/** Each of `groups` holds one community's messages by time, and `others` are those of the accounts in none. */
export function findTraits(groups: TiedMessage[][], others: TiedMessage[]): Traits[] {
  const texts = new Map<string, Text>();
  const samples = [...groups, others].map((messages) => {
    const stride = Math.ceil(messages.length / MOST_READ);
    const counts = new Map<Text, number>();
    const read = messages.filter((_, index) => index % stride === 0);
    for (const own of group(read, ({ author }) => toAccountKey(author)).values()) {
      for (const message of own) {
        const text = texts.get(message.wording.key) ?? { message, terms: listTerms(message.wording) };
        texts.set(message.wording.key, text);
        addCount(counts, text, stride / own.length);
      }
    }
    return { counts, stride };
  });
  const whole = new Map<Text, number>();
  for (const { counts } of samples) for (const [text, count] of counts) addCount(whole, text, count);
  const everywhere = { total: sum(whole.values()), terms: countTerms(whole) };
  const [usualLanguage] = findMainLanguage(whole);
  return samples.slice(0, -1).map(({ counts, stride }) => {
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
      for (const [key, { form, weight }] of terms)
        if (worths.has(key) && !chosen.some((term) => overlap(term.form, form)))
          addCount(scores, key, weight * count * (worths.get(key) as number));
    const [best] = greatest(scores, ([, score]) => score) ?? [];
    if (best === undefined) break;
    const holders = [...left].filter(([{ terms }]) => terms.has(best));
    const [{ message, terms }] = greatest(holders, ([, count]) => count) as [Text, number];
    chosen.push({ form: terms.get(best)?.form as string, messageId: message.id });
    worths.delete(best);
    for (const [text, count] of holders) left.set(text, TOLD_WEIGHT * count);
  }
  return chosen;
}

/** A word that is part of a hashtag or a name of the same text is left to that. */
function listTerms({ hashtags, entities, words }: Wording): Text["terms"] {
  const names: Feature[] = [
    ...hashtags.map(({ key, form }) => ({ key: `#${key}`, form: `#${form}` })),
    ...entities,
  ];
  const named = fold(names.map(({ form }) => form).join(" "));
  const others = words.filter(
    ({ form }) => form.length > 2 && !/^\d/.test(form) && !named.includes(fold(form)),
  );
  const terms: Text["terms"] = new Map();
  for (const term of [...others, ...names])
    if (!FILLERS.has(fold(term.form).replace("#", "")))
      terms.set(term.key, { form: term.form, weight: names.includes(term) ? NAME_WEIGHT : 1 });
  return terms;
}

/** "#WarMemorial" and "National War Memorial" say the same. */
function overlap(one: string, other: string): boolean {
  const [a, b] = [one, other].map((form) => fold(form).replace(/[#\s_-]/g, ""));
  return a.includes(b) || b.includes(a);
}

function countTerms(texts: Map<Text, number>): Map<string, number> {
  const counts = new Map<string, number>();
  for (const [{ terms }, count] of texts) for (const key of terms.keys()) addCount(counts, key, count);
  return counts;
}

function findMainLanguage(texts: Map<Text, number>): [language: string | null, count: number] {
  const counts = new Map<string, number>();
  for (const [{ message }, count] of texts) addCount(counts, message.wording.language, count);
  counts.delete("und");
  return greatest(counts, ([, count]) => count) ?? [null, 0];
}
