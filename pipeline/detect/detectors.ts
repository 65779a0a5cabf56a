// The registry of detectors. The command line, the API and the Models page all take their list of detectors, and what
// each can be told, from here. To add one, write its module in ml/detectors and give it an entry in `DETECTORS`.
//
// Every command loads this file, so each entry imports its detector only when it is opened.

import type { ClkdModel } from "#ml/detectors/clkd/model.ts";
import type { Detector } from "#ml/detectors/detector.ts";
import type { TopicModel } from "#ml/detectors/topics/settings.ts";
import type { ProgressListener } from "#schema/progress.ts";
import { DEFAULT_RUN_SETTINGS, type RunSettings } from "#schema/run.ts";
import type { SettingsChange } from "#schema/settings.ts";
import { MOST_TOPICS } from "#schema/topic.ts";
import { UserError } from "#schema/userError.ts";

export interface DetectorDefinition {
  /** The value of `--detector`, which is also stored with each run. */
  name: string;
  label: string;
  description: string;
  /** The options that change what it does. */
  options: readonly OptionName[];
  /** What its K counts, if it takes the option `topics`. */
  counts?: "topic" | "event";
  /** `model` is given only to a detector that takes that option. Without one it uses the shipped teacher. */
  open(settings: RunSettings, onProgress?: ProgressListener, model?: ClkdModel): Promise<Detector>;
}

export const DETECTORS: readonly DetectorDefinition[] = [
  {
    name: "graph",
    label: "Graph",
    description:
      "The default. Links related messages across languages and leaves out chatter. Needs no labels.",
    options: ["granularity"],
    async open({ granularity }) {
      const { createGraphDetector } = await import("#ml/detectors/graph/graphDetector.ts");
      return createGraphDetector(granularity);
    },
  },
  {
    name: "refined",
    label: "Graph + CLKD",
    description: "Graph, with a model that has learnt from your corrections in place of the shipped one.",
    options: ["granularity", "model"],
    async open({ granularity }, _onProgress, model) {
      const { createGraphDetector } = await import("#ml/detectors/graph/graphDetector.ts");
      const { createRefiner } = await import("#ml/detectors/graph/refiner/network.ts");
      return createGraphDetector(granularity, undefined, createRefiner(model?.refiner));
    },
  },
  {
    name: "clkd",
    label: "CLKD",
    description: "A neural network that can learn from your labels and corrections, in any language.",
    options: ["granularity", "topics", "seed", "backend", "model"],
    counts: "event",
    open: async (...given) =>
      (await import("#pipeline/train/openClkdDetector.ts")).openClkdDetector(...given),
  },
  defineTopicModel(
    "rl-lda",
    "RL-LDA",
    "A topic model of words, hashtags, places and retweets, trained hour by hour.",
  ),
  defineTopicModel("mge-lda", "MGe-LDA", "RL-LDA without places and retweets."),
  defineTopicModel("lda", "LDA", "The plain topic model, of words alone."),
];

function defineTopicModel(name: TopicModel, label: string, description: string): DetectorDefinition {
  return {
    name,
    label,
    description,
    options: ["granularity", "topics", "seed", "backend"],
    counts: "topic",
    async open({ topics: topicCount, seed, granularity, backend }) {
      const { chooseDevice } = await import("#ml/backends/devices.ts");
      const { createTopicDetector } = await import("#ml/detectors/topics/detector.ts");
      // A back end that was asked for and is missing fails now, and not at the first training.
      if (backend && backend !== "auto") await chooseDevice(backend);
      return createTopicDetector({ model: name, topicCount, seed, granularity, backend });
    },
  };
}

export type OptionName = "granularity" | "topics" | "seed" | "backend" | "model";

export interface OptionDefinition {
  label: string;
  /** A phrase that says what it sets. */
  description: string;
  /** In words, what it is until someone sets it. */
  initial: string;
  /** The range of an option that is a whole number. */
  min?: number;
  max?: number;
}

export const DETECTOR_OPTIONS = {
  granularity: {
    label: "Granularity",
    description: "how finely the stream is cut into events",
    initial: DEFAULT_RUN_SETTINGS.granularity,
  },
  topics: {
    label: "Number of topics",
    description: "the number of topics, or of CLKD's events",
    initial: "auto",
    min: 1,
    max: MOST_TOPICS,
  },
  seed: {
    label: "Seed",
    description: "the seed of its random choices",
    initial: String(DEFAULT_RUN_SETTINGS.seed),
    min: 0,
    max: 2 ** 32 - 1,
  },
  backend: {
    label: "Back end",
    description: "where models train",
    initial: "auto, which takes a GPU if there is one",
  },
  model: {
    label: "Model",
    description: "a trained model, such as one that `train` wrote",
    initial: "the shipped teacher",
  },
} satisfies Record<OptionName, OptionDefinition>;

export function findDetector(name: string): DetectorDefinition | undefined {
  return DETECTORS.find((detector) => detector.name === name);
}

/** Gives the names of all detectors, or of those that take an option, as a list for people. */
export function nameDetectors(option?: OptionName): string {
  return DETECTORS.flatMap(({ name, options }) => (!option || options.includes(option) ? name : [])).join(
    ", ",
  );
}

/** Whether a run with these settings is made with the workspace's active model. */
export function usesModel({ detector }: Pick<RunSettings, "detector">): boolean {
  return findDetector(detector)?.options.includes("model") ?? false;
}

/**
 * Gives `base` with a change applied. A new detector drops the old one's back end, and its K unless that counts the
 * same thing. It throws if the result does not fit together.
 */
export function changeSettings(base: RunSettings, change: SettingsChange): RunSettings {
  const { detector = base.detector, seed = base.seed, granularity = base.granularity, ...given } = change;
  const keepsTopics = findDetector(detector)?.counts === findDetector(base.detector)?.counts;
  const { topics = keepsTopics ? base.topics : undefined } = given;
  const { backend = detector === base.detector ? base.backend : undefined } = given;
  const settings = {
    ...given,
    detector,
    seed,
    granularity,
    backend,
    topics: topics === "auto" ? undefined : topics,
  };
  checkDetector(settings);
  return settings;
}

/**
 * Gives the detector that some settings name, or throws if they do not fit it. It loads nothing, so a command can fail
 * on a wrong choice before it reads or starts anything.
 */
export function checkDetector({ detector: name, topics, backend }: RunSettings): DetectorDefinition {
  const detector = findDetector(name);
  if (detector === undefined) {
    throw new UserError(`There is no detector named "${name}"; the choices are: ${nameDetectors()}.`);
  }
  if (!detector.options.includes("backend") && (backend === "tensorflow" || backend === "webgpu")) {
    throw new UserError(
      `The ${name} detector runs on the processor, so it cannot use the ${backend} back end.`,
    );
  }
  if (topics === undefined) return detector;
  if (!detector.options.includes("topics"))
    throw new UserError(`The ${name} detector takes no number of topics.`);
  const { min, max } = DETECTOR_OPTIONS.topics;
  if (!Number.isInteger(topics) || topics < min || topics > max) {
    throw new UserError(`The number of topics must be a whole number from ${min} to ${max}.`);
  }
  return detector;
}
