// The settings of the topic detectors, with their defaults.

import { availableParallelism } from "node:os";
import type { BackendChoice } from "#schema/backend.ts";
import type { Granularity } from "#schema/run.ts";
import { DEFAULT_PARAMETERS, type Parameters } from "./chain.ts";

export const TOPIC_MODELS = ["rl-lda", "mge-lda", "lda"] as const;
export type TopicModel = (typeof TOPIC_MODELS)[number];

/** A run chooses the first five. The rest are there for the paper's experiments. */
export interface TopicSettings {
  model: TopicModel;
  /** K, or undefined to choose it at each training. */
  topicCount: number | undefined;
  seed: number;
  granularity: Granularity;
  backend?: BackendChoice;
  /** Section 3.2: priors from earlier slots, and the gate. Without it, every slot trains from nothing. */
  incremental: boolean;
  /** ε: a slot whose hashtags diverge less than this from the last one's keeps the model. */
  threshold: number;
  /** A slot with fewer documents is trained together with the latest earlier ones. The paper's is 0. */
  leastDocuments: number;
  /** A message, its reposts and its replies are placed by their mean shares. The paper places each alone. */
  poolsCascades: boolean;
  /** Topics that are alike make one event, and a very small one makes none. In the paper each is an event. */
  linksTopics: boolean;
  /** How alike they must be, if not as the granularity has it. */
  leastSimilarity?: number;
  /** A training on mostly known messages starts from their topics and is brief, as is placing under a kept model. */
  resumes: boolean;
  parameters: Parameters;
  threads: number;
}

export const DEFAULT_TOPIC_SETTINGS: TopicSettings = {
  model: "rl-lda",
  topicCount: undefined,
  seed: 1,
  granularity: "normal",
  incremental: true,
  threshold: 0.2,
  leastDocuments: 1000,
  poolsCascades: true,
  linksTopics: true,
  resumes: true,
  parameters: DEFAULT_PARAMETERS,
  threads: availableParallelism(),
};
