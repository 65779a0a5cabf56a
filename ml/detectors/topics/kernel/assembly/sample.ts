import { drawTopic } from "./drawTopic";
import { fourOf, setFour } from "./lanes";
import { redraw } from "./redraw";
import {
  alpha,
  base,
  counts,
  hashtagOf,
  hashtagSwitch,
  hashtags,
  NONE,
  own,
  perPlace,
  perWord,
  placeOf,
  placeSwitch,
  places,
  relativePlaces,
  topicCount,
  topicOf,
  totalsAt,
  unit,
  wordOf,
} from "./state";

/** Draws anew for each token of a document, from `first` up to `end`, and returns the document's fit. */
export function sample(document: i32, first: i32, end: i32): f64 {
  const hasHashtag = hashtags[0][document] < hashtags[0][document + 1];
  const hasPlace = places[0][document] < places[0][document + 1];
  const isRelative = hasPlace && relativePlaces;
  // With a hashtag, the message's own counts stay flat, and so drop out.
  const ownStep: f32 = hasHashtag ? 0 : 1;
  startDocument(first, end, ownStep, isRelative);
  const perOwn: f32 = 1 / (f32(end - first - 1) + f32(topicCount) * alpha);
  let fit: f64 = 0;
  let likelihood: f64 = 1;

  for (let token = first; token < end; token++) {
    const wordAt = wordOf[token] * (topicCount + 1);
    const last = topicOf[token];
    if (last !== NONE) count(wordAt, last, -unit, -ownStep, isRelative);
    const hashtagAt = hasHashtag ? redraw(hashtags, hashtagOf, hashtagSwitch, document, token) : NONE;
    const placeAt = hasPlace ? redraw(places, placeOf, placeSwitch, document, token) : NONE;
    const topic = drawTopic(wordAt, hashtagAt, placeAt, max(last, 0));

    topicOf[token] = topic;
    likelihood *= f32(counts[wordAt + topic]) * perWord[topic];
    likelihood *= hasHashtag ? join(hashtagAt, topic) : (own[topic] + alpha) * perOwn;
    if (hasPlace) likelihood *= join(placeAt, topic);
    // A logarithm for every token would be a large part of the sweep.
    if (likelihood < 1e-250) {
      fit += Math.log(likelihood);
      likelihood = 1;
    }
    count(wordAt, topic, unit, ownStep, isRelative);
  }
  return fit + Math.log(likelihood);
}

function startDocument(first: i32, end: i32, ownStep: f32, isRelative: bool): void {
  for (let topic = 0; topic < topicCount; topic += 4) setFour(own, topic, f32x4.splat(0));
  for (let token = first; token < end; token++) if (topicOf[token] !== NONE) own[topicOf[token]] += ownStep;
  for (let topic = 0; topic < topicCount; topic += 4) {
    const four = f32x4.mul(f32x4.add(fourOf(own, topic), f32x4.splat(alpha)), fourOf(perWord, topic));
    setFour(base, topic, isRelative ? f32x4.mul(four, fourOf(perPlace, topic)) : four);
  }
}

/** Puts a token in a topic or, with negative amounts, takes it out. */
function count(wordAt: i32, topic: i32, units: i32, ownStep: f32, isRelative: bool): void {
  counts[wordAt + topic] += units;
  counts[totalsAt + topic] += units;
  perWord[topic] = 1 / f32(counts[totalsAt + topic]);
  own[topic] += ownStep;
  let factor = (own[topic] + alpha) * perWord[topic];
  if (isRelative) {
    counts[totalsAt + topicCount + topic] += units;
    perPlace[topic] = 1 / f32(counts[totalsAt + topicCount + topic]);
    factor *= perPlace[topic];
  }
  base[topic] = factor;
}

/** Adds a token to a hashtag's or a place's row, and returns the share that its topic had there. */
function join(rowAt: i32, topic: i32): f32 {
  const share = f32(counts[rowAt + topic]) / f32(counts[rowAt + topicCount]);
  counts[rowAt + topic] += unit;
  counts[rowAt + topicCount] += unit;
  return share;
}
