import { seedRandom } from "#ml/random.ts";
import { joinColumns, type Matrix } from "#ml/vectors/matrix.ts";
import type { ClusterScores } from "#schema/model.ts";
import { scoreKMeans } from "../clustering/scoreEmbedding.ts";
import { embedRows } from "../encoder/embedRows.ts";
import { type Encoder, randomWeights } from "../encoder/layout.ts";
import { type Load, withInputs } from "../encoder/withInputs.ts";
import { TIME_INPUTS } from "../input/inputsOf.ts";
import type { EpochReport } from "../model/model.ts";
import type { ClkdSettings } from "../model/settings.ts";
import { type Learner, startLearner } from "./adam.ts";
import type { Corpus } from "./corpus.ts";
import { type MeanLosses, trainEpoch } from "./trainEpoch.ts";

export interface Course {
  corpus: Corpus;
  settings: ClkdSettings;
  /** Algorithm 1. */
  teacher?: Encoder;
  /** Algorithm 2. */
  peer?: Corpus;
  /** Weights to go on from, as in maintenance (section 3.4): the student's, and then the peer's. */
  start?: Float32Array[];
  resume?: Progress;
  signal?: AbortSignal;
  onEpoch?(progress: Progress): void | Promise<void>;
}

/** All that training needs to go on. Each epoch's random draws follow from the seed and its number. */
export interface Progress {
  learners: Learner[];
  history: EpochReport[];
  best: { epoch: number; weights: Float32Array[]; scores: ClusterScores | null };
}

/** Trains until the validation AMI stops rising. The result's `best` holds the weights to keep. */
export function train(course: Course): Promise<Progress> {
  const { corpus, teacher, peer, settings, signal } = course;
  const progress = course.resume ?? startProgress(course);
  const { learners, history } = progress;
  const encoderOf = ({ weights }: Learner): Encoder => ({ ...settings, weights });

  return withInputs(async (load) => {
    const guideFor = ({ graph, mappedText }: Corpus, encoder: Encoder): Promise<Matrix> =>
      embedRows(encoder, load(graph, mappedText));
    const study = (index: number, own: Corpus, guide: Matrix | null): Promise<MeanLosses> => {
      const random = seedRandom(settings.seed, history.length + 1, index);
      const lesson = { ...own, ...load(own.graph, own.text), guide };
      // A falling rate settles in a few epochs where a steady one would wander.
      const learningRate = settings.learningRate * (1 - history.length / settings.epochs);
      return trainEpoch(learners[index], lesson, { ...settings, learningRate }, random, signal);
    };
    let guide = teacher ? await guideFor(corpus, teacher) : null;

    while (history.length < Math.min(settings.epochs, progress.best.epoch + settings.patience)) {
      if (peer) {
        await study(1, peer, await guideFor(peer, encoderOf(learners[0])));
        guide = await guideFor(corpus, encoderOf(learners[1]));
      }
      const losses = await study(0, corpus, guide);
      const scores = await validate(learners.map(encoderOf), corpus, load);
      const epoch = history.push({
        epoch: history.length + 1,
        ...losses,
        validationAmi: scores?.ami ?? null,
      });
      if (!scores || !progress.best.scores || scores.ami > progress.best.scores.ami) {
        progress.best = { epoch, scores, weights: learners.map(({ weights }) => weights.slice()) };
      }
      await course.onEpoch?.(progress);
    }
    return progress;
  });
}

function startProgress({ corpus, peer, start, settings: { seed, width } }: Course): Progress {
  const weights = (peer ? [corpus, peer] : [corpus]).map(({ text }, index) => {
    const fresh = randomWeights(text.width + TIME_INPUTS, width, seedRandom(seed, 0, index));
    // An earlier peer may have read other vectors.
    return start?.[index]?.length === fresh.length ? start[index] : fresh;
  });
  return { learners: weights.map(startLearner), history: [], best: { epoch: 0, weights, scores: null } };
}

async function validate(encoders: Encoder[], corpus: Corpus, load: Load): Promise<ClusterScores | null> {
  const { graph, text, mappedText, validation, events } = corpus;
  if (validation.length === 0) return null;
  const outputs: Matrix[] = [];
  for (const [index, encoder] of encoders.entries()) {
    outputs.push(await embedRows(encoder, load(graph, index === 0 ? text : mappedText), validation));
  }
  const labels = Array.from(validation, (row) => String(events[row]));
  return scoreKMeans(joinColumns(outputs), labels);
}
