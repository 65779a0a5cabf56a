import type { BackendChoice } from "./backend.ts";
import type { LossCurve } from "./job.ts";
import type { Instant } from "./message.ts";
import { DAY_MS } from "./time.ts";

/** A workspace numbers its models from 1. This number stands for the teacher that ships with the product. */
export const SHIPPED_VERSION = 0;

/** In order of authority. Those of the default detector are model-labelled. */
export const LABEL_SOURCES = ["corrections", "imported", "detector"] as const;
export type LabelSource = (typeof LABEL_SOURCES)[number];
export const DEFAULT_LABEL_SOURCES: LabelSource[] = ["corrections", "imported"];

/** The life cycle's block (section 3.4): a day of the stream, in UTC. */
export const BLOCK_MS: number = DAY_MS;

export interface Period {
  from?: Instant;
  until?: Instant;
}

export interface ClusterScores {
  nmi: number;
  ami: number;
  ari: number;
}

/** A new model and the then active one, on labelled messages that neither trained on. */
export interface Comparison {
  rivalVersion: number;
  messages: number;
  events: number;
  isModelLabelled: boolean;
  scores: ClusterScores;
  rivalScores: ClusterScores;
}

/** The AMI of detected events on people's labels that neither a new model nor the then active one trained on. */
export interface Refinement {
  messages: number;
  /** The default detector, refined by the new model. */
  ami: number;
  /** The same with the active model. */
  rivalAmi: number;
  /** The same with the shipped teacher, which is what the default detector has. */
  defaultAmi: number;
}

/** A gain must show in the three decimals that people are given. */
const LEAST_GAIN = 0.001;

/** Whether a model is offered in place of the shipped one. */
export function beatsDefault({ ami, defaultAmi }: Pick<Refinement, "ami" | "defaultAmi">): boolean {
  return ami >= defaultAmi + LEAST_GAIN;
}

export function describeRefinement({ ami, defaultAmi, messages }: Refinement): string {
  const scores = `an AMI of ${ami.toFixed(3)}, against ${defaultAmi.toFixed(3)} for graph`;
  return `the refined detector has ${scores}, on ${messages.toLocaleString("en")} held-out messages`;
}

/** What a workspace knows about a model without loading its weights. */
export interface ModelRecord {
  version: number;
  createdAt: Instant;
  origin: "trained" | "maintained" | "added";
  /** The version whose weights it started from, and the one that it was distilled from. */
  startVersion: number | null;
  teacherVersion: number | null;
  settings: Record<string, string | number>;
  data: {
    method: string;
    sources: string[];
    messages: number;
    labelled: number;
    events: number;
    languages: string[];
  };
  /** How many of its labels came from each source. Empty for a model that was trained elsewhere. */
  labelCounts: { source: LabelSource; count: number }[];
  validation: ClusterScores | null;
  curves: LossCurve[];
  comparison: Comparison | null;
  /** Missing in the records of earlier releases. */
  refinement?: Refinement | null;
}

export interface TrainingRequest {
  labels: LabelSource[];
  /** Null trains it alone. */
  teacherVersion: number | null;
  /** Maintenance: go on from the active model's weights. */
  continues?: boolean;
  period?: Period;
  settings: { seed?: number; epochs?: number; encoder?: "gat" | "temporal" };
  backend?: BackendChoice;
}

/** Trains again whenever `everyBlocks` more blocks are complete. */
export interface Maintenance {
  everyBlocks: number;
  labels: LabelSource[];
  /** Where the last scheduled training's messages ended; null before the first. */
  trainedUntil: Instant | null;
}

export interface Projection {
  version: number;
  createdAt: Instant;
  points: { messageId: string; x: number; y: number }[];
}

/** Section 5's check for one language: k-means with the true K, on the teacher's embedding and on two controls. */
export interface Transfer {
  language: string;
  messages: number;
  events: number;
  teacher: ClusterScores;
  untrained: ClusterScores;
  timeAlone: ClusterScores;
  outlook: "good" | "uncertain" | "poor";
}

export function describeModel(version: number): string {
  return version === SHIPPED_VERSION ? "the shipped teacher" : `model ${version}`;
}

export const MAPPING_METHODS = ["muse", "vecmap", "lnmap"] as const;
export type MappingMethod = (typeof MAPPING_METHODS)[number];

/** Where a mapping's first word pairs come from. "identical" takes the words that both languages spell alike. */
export const MAPPING_STARTS = ["dictionary", "identical", "adversarial"] as const;
export type MappingStart = (typeof MAPPING_STARTS)[number];

/** The size of trained word vectors: that of spaCy's and fastText's, so that the two can be aligned. */
export const VECTOR_SIZE = 300;
