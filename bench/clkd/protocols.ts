// The CLKD paper's two protocols, offline and online, each of which scores one method with one seed.

import { scoreEmbedding } from "#ml/detectors/clkd/clustering.ts";
import { embedGraph, smooth } from "#ml/detectors/clkd/embedding.ts";
import { buildInputs } from "#ml/detectors/clkd/inputs.ts";
import type { ClkdSettings } from "#ml/detectors/clkd/model.ts";
import { DEFAULT_SETTINGS, MUTUAL_FEATURE_WEIGHT } from "#ml/detectors/clkd/model.ts";
import type { Corpus } from "#ml/detectors/clkd/training/corpus.ts";
import { shuffle, splitLabels } from "#ml/detectors/clkd/training/corpus.ts";
import { train } from "#ml/detectors/clkd/training/training.ts";
import type { Encoder } from "#ml/detectors/clkd/weights.ts";
import { seedRandom } from "#ml/random.ts";
import type { Matrix } from "#ml/vectors/matrix.ts";
import { shippedTeacher } from "#pipeline/train/modelFolder.ts";
import type { Labels } from "#schema/message.ts";
import type { ClusterScores } from "#schema/model.ts";
import { RESULTS } from "./caches.ts";
import type { Dataset, Part, Space } from "./datasets.ts";
import { loadDataset, namePart } from "./datasets.ts";
import { lifeCycle } from "./lifeCycle.ts";

const TEST_SHARE = 0.2;

/** Section 4.2.1: one graph, with 70% of its labels to train on, 10% to stop on and 20% to score on. */
export async function scoreOffline(part: Part, method: Method, seed: number): Promise<Outcome> {
  const dataset = await loadDataset(part, chooseOwnSpace(method));
  const { ids, labels } = dataset;
  const order = shuffle(Int32Array.from(ids.keys()), seedRandom(seed, 20));
  const pickLabels = (rows: Int32Array): Labels =>
    new Map(Array.from(rows, (row) => [ids[row], labels.get(ids[row]) ?? null]));
  const tested = Math.round(TEST_SHARE * ids.length);
  const given = Math.round((ids.length - tested) * (method.share ?? 1));
  const embedding = method.control
    ? buildControl(dataset, method.control)
    : await learn(part, method, seed, pickLabels(order.subarray(tested, tested + given)));
  return scoreOutcome({ ...dataset, labels: pickLabels(order.subarray(0, tested)) }, method, embedding, seed);
}

async function learn(part: Part, method: Method, seed: number, known: Labels): Promise<Matrix> {
  const teacher = method.english && (await loadTeacher(method));
  if (teacher && known.size === 0) {
    const { graph, text } = await loadDataset(part, method.space);
    return embedGraph([teacher], graph, [text]);
  }
  const corpus = await buildTrainingCorpus(part, method, seed, known);
  const settings = { ...DEFAULT_SETTINGS, ...method.settings, seed };
  const start = teacher && method.continues ? [teacher.weights] : undefined;
  const { best } = await train({ corpus, settings, teacher, start });
  return embedGraph([{ ...settings, weights: best.weights[0] }], corpus.graph, [corpus.text]);
}

/** One teacher serves all seeds. */
async function loadTeacher(method: Method): Promise<Encoder> {
  if (method.english === "shipped") {
    const { settings, networks } = await shippedTeacher();
    return { ...settings, weights: networks[0].weights };
  }
  const space = chooseOwnSpace(method);
  const settings = { ...DEFAULT_SETTINGS, encoder: method.settings?.encoder ?? DEFAULT_SETTINGS.encoder };
  return RESULTS.remember(`teacher ${space} ${settings.encoder}`, async () => {
    const { best } = await train({
      corpus: await buildTrainingCorpus({ corpus: "event2012" }, { space }, 1),
      settings,
    });
    return { ...settings, weights: best.weights[0] };
  });
}

const FIRST_DAYS = [2, 3, 4];
const LATER_DAYS = [5, 6, 7, 8, 9, 10, 11];
const WINDOW = 3;

interface EmbeddedBlock {
  part: Part;
  embedding: Matrix;
}

/** The mean over the days. */
export async function scoreOnline(every: number, method: Method, seed: number): Promise<Outcome> {
  const outcomes: Outcome[] = [];
  for await (const { part, embedding } of laterDays(every, method, seed)) {
    outcomes.push(scoreOutcome(await loadDataset(part, chooseOwnSpace(method)), method, embedding, seed));
  }
  return meanOutcome(outcomes);
}

/** Section 4.2.2: each later French day, embedded before it is trained on. The peer has the same English days. */
async function* laterDays(every: number, method: Method, seed: number): AsyncGenerator<EmbeddedBlock> {
  const { window = WINDOW, control, ...course } = method;
  const settings = { ...DEFAULT_SETTINGS, featureWeight: MUTUAL_FEATURE_WEIGHT, ...method.settings, seed };
  const blocks = [FIRST_DAYS, ...LATER_DAYS.map((day) => [day])].map(
    (days): Part => ({ corpus: "event2018", days, every }),
  );

  const learn = async (part: Part, start: Float32Array[] | undefined): Promise<Float32Array[]> => {
    if (control) return [];
    const stage = `weights ${namePart(part)} ${nameMethod(course)} ${start ? window : "first"} ${seed}`;
    return RESULTS.remember(stage, async () => {
      const peer =
        method.english && (await buildTrainingCorpus({ ...part, corpus: "event2012" }, method, seed));
      return (await train({ corpus: await buildTrainingCorpus(part, method, seed), peer, start, settings }))
        .best.weights;
    });
  };
  const detect = async (model: Float32Array[], part: Part): Promise<EmbeddedBlock> => {
    const [own, mapped] = [
      await loadDataset(part, chooseOwnSpace(method)),
      await loadDataset(part, method.space),
    ];
    if (control) return { part, embedding: buildControl(own, control) };
    const encoders = model.map((weights) => ({ ...settings, weights }));
    return { part, embedding: await embedGraph(encoders, own.graph, [own.text, mapped.text]) };
  };

  for await (const block of lifeCycle(blocks, window, { train: learn, detect })) {
    yield block;
    // Nothing would be scored after training on the last.
    if (block.part === blocks.at(-1)) return;
  }
}

/** A row of a table. */
export interface Method {
  /** How the teacher or the peer sees the messages. All but "multilingual" mean monolingual inputs. */
  space: Space;
  /** With no training, k-means on these. */
  control?: "inputs" | "time";
  /** Learns from English: from a teacher offline, and from a peer online. */
  english?: "event2012" | "shipped";
  /** Offline, the student starts from the teacher's weights. */
  continues?: boolean;
  settings?: Partial<ClkdSettings>;
  /** The share of the labels that it is given. With none, the teacher is scored as it is. */
  share?: number;
  window?: number;
}

/** Monolingual rows follow the paper, and so have no smoothed score. */
export interface Outcome {
  plain: ClusterScores;
  smoothed?: ClusterScores;
}

function chooseOwnSpace({ space }: Method): Space {
  return space === "multilingual" ? space : "monolingual";
}

/** The same for methods that are equal, however they were written. */
export function nameMethod({ settings, ...rest }: Method): string {
  return Object.entries({ ...rest, ...settings })
    .map((entry) => entry.join("="))
    .sort()
    .join(" ");
}

async function buildTrainingCorpus(
  part: Part,
  method: Method,
  seed: number,
  known?: Labels,
): Promise<Corpus> {
  const { ids, labels, graph, text } = await loadDataset(part, chooseOwnSpace(method));
  const { text: mappedText } = await loadDataset(part, method.space);
  return { graph, text, mappedText, ...splitLabels(ids, known ?? labels, seed) };
}

function buildControl({ graph, text }: Dataset, control: "inputs" | "time"): Matrix {
  if (control === "inputs") return buildInputs(graph, text);
  return { width: 1, values: Float32Array.from(graph.days, (day) => day - graph.days[0]) };
}

function scoreOutcome(
  { graph, ids, labels }: Dataset,
  method: Method,
  embedding: Matrix,
  seed: number,
): Outcome {
  const plain = scoreEmbedding(embedding, ids, labels, seed);
  if (method.space !== "multilingual" || method.control === "time") return { plain };
  return { plain, smoothed: scoreEmbedding(smooth(graph, embedding), ids, labels, seed) };
}

function meanOutcome(outcomes: readonly Outcome[]): Outcome {
  const smoothed = outcomes.flatMap((outcome) => outcome.smoothed ?? []);
  return {
    plain: meanScores(outcomes.map(({ plain }) => plain)),
    smoothed: smoothed.length > 0 ? meanScores(smoothed) : undefined,
  };
}

export function meanScores(scores: readonly ClusterScores[]): ClusterScores {
  const mean = (metric: keyof ClusterScores): number =>
    scores.reduce((sum, each) => sum + each[metric], 0) / scores.length;
  return { nmi: mean("nmi"), ami: mean("ami"), ari: mean("ari") };
}
