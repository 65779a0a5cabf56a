// Tells from one message, in any language, whether it reads like news or like some kind of chatter. It is logistic
// regression over features.ts, and model.md says what it was trained on and where it fails. One message says little,
// so the default detector acts on the mean over a group's posts, or over an account's.

import { readFileSync } from "node:fs";
import { dot } from "#ml/vectors/matrix.ts";
import { type Features, type Readable, readFeatures, weighEach } from "./features.ts";

/**
 * `news` is anything about a happening, with reactions, calls for help and offers of it. `talk` is everyday life and
 * greetings. `weather` is ordinary readings and forecasts. `routine` is what else programs post, such as horoscopes,
 * check-ins and follower counts. `advert` includes job offers.
 */
export const REGISTERS = ["news", "talk", "weather", "routine", "advert"] as const;
export type Register = (typeof REGISTERS)[number];

/** The probability of each register, with what else the rules against spam need to know. */
export interface Reading extends Record<Register, number>, Pick<Features, "isVital" | "wording"> {
  hasLink: boolean;
}

/** Each list has a row or a number for each register. */
export interface Weights {
  dense: Float32Array[];
  words: Map<string, number[]>;
}

export const WEIGHTS_FILE: URL = new URL("./weights.json", import.meta.url);

/** A text in a script that the static model lacks is given the benefit of the doubt. */
const UNREADABLE: number[] = [0.6, 0.4, 0, 0, 0];

let shipped: Weights | undefined;
let spare: Float32Array | undefined;

export function classifyMessage(message: Readable): Reading {
  shipped ??= readWeights();
  const features = readFeatures(message, spare);
  spare = features.dense;
  const { isUnreadable, isUnfamiliar, isVital, wording } = features;
  const [news, talk, weather, routine, advert] = isUnreadable ? UNREADABLE : predict(shipped, features);
  const hasLink = message.text.includes("http");
  const reading = {
    news,
    talk,
    weather,
    routine,
    advert,
    isVital: isVital || isUnreadable,
    wording,
    hasLink,
  };
  if (!isUnfamiliar) return reading;
  // Prices and measurements show in any language, but news is told from talk only by its words.
  const likelyNews = Math.max(news, UNREADABLE[0] * (news + talk));
  return { ...reading, news: likelyNews, talk: news + talk - likelyNews };
}

/** Whether a message reads more like an advert than like anything else. A few in a thousand real reports do. */
export function readsAsAdvert({ advert }: Reading): boolean {
  return advert > 0.5;
}

function readWeights(): Weights {
  const { dense, words } = JSON.parse(readFileSync(WEIGHTS_FILE, "utf8"));
  return { dense: dense.map((row: number[]) => Float32Array.from(row)), words: new Map(words) };
}

/** Gives the probability of each register, in the order of `REGISTERS`. */
export function predict(weights: Weights, { dense, words }: Pick<Features, "dense" | "words">): number[] {
  const scores = weights.dense.map((row) => dot(row, dense));
  const share = weighEach(words);
  for (const word of words) {
    const row = weights.words.get(word);
    if (row)
      for (let register = 0; register < row.length; register++) scores[register] += share * row[register];
  }
  const odds = scores.map(Math.exp);
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
