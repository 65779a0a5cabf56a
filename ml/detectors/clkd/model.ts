// A trained model and the settings of its training, as plain data.

import type { WordVectors } from "#ml/alignment/wordVectors.ts";
import type { ClusterScores } from "#schema/model.ts";

/** A trained CLKD model, as plain data. */
export interface ClkdModel {
  settings: ClkdSettings;
  /** One, or after mutual learning two: its own and then the peer's, whose outputs are concatenated. */
  networks: Network[];
  /** The weights with which it overrules the default detector (refiner/). Only a workspace's training makes them. */
  refiner?: Float32Array;
  data: TrainingData;
  /** On the messages held back for validation, by k-means with the true K. Null if there were too few. */
  scores: ClusterScores | null;
  history: EpochReport[];
  /** From `learnedMarks`: lets a comparison leave out the messages that it trained on. */
  learned: Uint32Array;
}

export interface Network {
  /** All of the encoder's weights, as `layoutOf` lays them out. */
  weights: Float32Array;
  /** The word vectors that it reads messages with. Null for the product's multilingual ones. */
  vectors: WordVectors | null;
}

export interface TrainingData {
  method: "alone" | "teacher" | "mutual";
  /** Where the messages and labels came from, in words. */
  sources: string[];
  messages: number;
  labelled: number;
  heldBack: number;
  events: number;
  /** The commonest first. */
  languages: string[];
}

/** The losses are means over the epoch's steps. */
export interface EpochReport {
  /** From 1. */
  epoch: number;
  loss: number;
  tripletLoss: number;
  featureLoss: number;
  relationLoss: number;
  validationAmi: number | null;
}

export const ENCODER_KINDS = ["gat", "temporal"] as const;
export type EncoderKind = (typeof ENCODER_KINDS)[number];

/** Everything besides the data that decides what training gives. */
export interface ClkdSettings {
  seed: number;
  encoder: EncoderKind;
  /** The size of the hidden layer and of the embedding. */
  width: number;
  epochs: number;
  /** Training stops after this many epochs without a better validation AMI. */
  patience: number;
  batchSize: number;
  /** An epoch takes at least this many steps, however few the labels. */
  leastSteps: number;
  /** The rate in the first epoch. It falls evenly from there. */
  learningRate: number;
  weightDecay: number;
  /** How many neighbours a message of a batch draws. Each of those draws half as many. */
  neighbours: number;
  /** How many messages of its own event an anchor is paired with. */
  positives: number;
  /** λ1 of Eqs. 6–8. */
  featureWeight: number;
  /** λ2 of Eqs. 6–8. */
  relationWeight: number;
}

/** docs/methods/clkd.md says where and why these differ from the paper's. */
export const DEFAULT_SETTINGS: ClkdSettings = {
  seed: 1,
  encoder: "gat",
  width: 32,
  epochs: 5,
  patience: 3,
  batchSize: 400,
  leastSteps: 10,
  learningRate: 1e-2,
  weightDecay: 1e-4,
  neighbours: 4,
  positives: 4,
  featureWeight: 0.5,
  relationWeight: 0.1,
};

/** A peer is as untrained as the student, so it is believed less than a teacher. */
export const MUTUAL_FEATURE_WEIGHT = 0.1;
