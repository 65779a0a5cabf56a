import type { WordVectors } from "#ml/alignment/wordVectors.ts";
import type { ClusterScores } from "#schema/model.ts";
import type { ClkdSettings } from "./settings.ts";

/** A trained CLKD model, as plain data. */
export interface ClkdModel {
  settings: ClkdSettings;
  /** One, or after mutual learning two: its own and then the peer's, whose outputs are concatenated. */
  networks: Network[];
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
