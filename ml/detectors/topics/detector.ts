// RL-LDA, from Chen, Zhou, Sellis and Li, "Social event detection with retweeting behavior correlation" (2018).
// It is a topic model whose topics make up events. Section and equation numbers in this folder are that paper's.
//
// The model (section 3.1) says that a word's topic depends on one hashtag and one place. Each is usually the
// message's own. Otherwise it is a neighbour of one: a hashtag that is used beside it, or a place that exchanges
// retweets with it. MGe-LDA is the same model without places, and LDA has neither places nor hashtags.
//
// The stream is cut into slots of an hour, and each tick brings some of a slot's messages (section 3.2):
//
// 1. Add the messages to the open slot, as words, hashtags and places (state.ts).
// 2. Measure how far the slot's hashtags diverge from the last slot's (Eqs. 8 and 9, below). If that is less
//    than ε, keep the model, sample only the new messages' words, and place them as in steps 6 and 7.
// 3. Otherwise start a new chain (corpus.ts, chain.ts), with the counts of the last trainings as its priors
//    (Eqs. 5–7, retraining.ts).
// 4. For each word, draw a hashtag (Eq. 1), a place (Eq. 2) and a topic (Eq. 3), and repeat until the fit stops
//    rising, or ten times if most messages could start in the topics that they had (sampling/).
// 5. Give each topic the id of the earlier topic that it most resembles (topics.ts).
// 6. Put each message in its likeliest topic (Eqs. 3 and 4, placement.ts).
// 7. Link the topics that are about one thing into an event (linking.ts), and put each message in its topic's.
//
// docs/methods/rl-lda.md lists what the paper leaves open, and where this departs from it.

import type { Detector } from "#ml/detectors/detector.ts";
import { WINDOW_MESSAGES, WINDOW_MS } from "#ml/ticks.ts";
import type { Device } from "#schema/backend.ts";
import { SLOT_MS } from "#schema/run.ts";
import { foldIn, retrain } from "./retraining.ts";
import type { TopicSettings } from "./settings.ts";
import { DEFAULT_TOPIC_SETTINGS } from "./settings.ts";
import type { TopicState } from "./state.ts";
import { admit, forget, forgetWithdrawn, startTopicState } from "./state.ts";

/** Creates the detector for one of the three models. Each of its groups is one or more topics. */
export function createTopicDetector(chosen: Partial<TopicSettings>): Detector<TopicState> {
  const settings = { ...DEFAULT_TOPIC_SETTINGS, ...chosen };
  const training = { ...settings, onDevice: (device: Device) => Object.assign(detector, { device }) };
  // Placing one tick's messages is too little work for a GPU.
  const placing = { ...settings, backend: "wasm" as const };
  const detector: Detector<TopicState> = {
    tickMs: SLOT_MS,
    usesPlaces: settings.model === "rl-lda",
    initialState: startTopicState,
    forget: forgetWithdrawn,
    async advance(state, tick) {
      const arrived = admit(state, tick, settings);
      forget(state, tick.windowStart, settings.leastDocuments);
      const { slot } = state;
      const messageCount = tick.firstArrival + tick.endRow - tick.firstRow - slot.firstArrival;
      const distance = divergence(state.earlierHashtags, slot.hashtags);
      const hasMoved = !settings.incremental || distance === null || distance >= settings.threshold;
      const trains =
        !hasModel(state) || ((hasMoved || slot.trainedOn > 0) && hasGrown(slot.trainedOn, messageCount));
      const grouping = trains ? await retrain(state, training) : await foldIn(state, arrived, placing);
      if (trains && hasModel(state)) slot.trainedOn = messageCount;
      const topicSlot = {
        slot: slot.start,
        messageCount,
        divergence: distance,
        retrained: slot.trainedOn > 0,
        topicCount: state.topics.length,
        topics: state.topics
          .filter(({ share }) => share > 0)
          .map(({ id, group, share, words, hashtags, places }) => ({
            id,
            group,
            share,
            words,
            hashtags,
            places,
          })),
      };
      return { ...grouping, topicSlot };
    },
  };
  return detector;
}

/** A model as old as the window describes none of the messages in it. */
function hasModel({ history, slot }: TopicState): boolean {
  return history.some((past) => past.slot >= slot.start - WINDOW_MS);
}

/** A slot comes in many ticks. It is trained on again only once it has grown by half, which keeps the cost linear. */
function hasGrown(trainedOn: number, messageCount: number): boolean {
  return messageCount - trainedOn >= Math.min(trainedOn, WINDOW_MESSAGES) / 2;
}

/**
 * Eqs. 8 and 9: the symmetric Kullback–Leibler divergence between two slots' hashtag counts. Each hashtag
 * of either slot is counted once more in both, or one that only one slot has would make it infinite.
 * Null when a slot has no hashtag, and so no distribution.
 */
export function divergence(one: Map<string, number>, other: Map<string, number>): number | null {
  if (one.size === 0 || other.size === 0) return null;
  const hashtags = [...new Set([...one.keys(), ...other.keys()])];
  const [p, q] = [one, other].map((counts) => {
    const smoothed = hashtags.map((hashtag) => (counts.get(hashtag) ?? 0) + 1);
    const total = smoothed.reduce((sum, count) => sum + count);
    return smoothed.map((count) => count / total);
  });
  return p.reduce((sum, share, index) => sum + (share - q[index]) * Math.log(share / q[index]), 0) / 2;
}
