// Trains and scores refiners. The questions do not depend on the weights, so a stream is detected once, and any number
// of refiners are then trained and scored on its transcript.

import { greatest, rollup } from "d3-array";
import type { GroupKey } from "#ml/detectors/detector.ts";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import { seedRandom } from "#ml/random.ts";
import { createPause } from "#ml/step.ts";
import { cutTicks, startOfStream } from "#ml/ticks.ts";
import type { Labels } from "#schema/message.ts";
import type { Granularity } from "#schema/run.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { askAbout, surveyTick } from "./detector.ts";
import type { Example } from "./network.ts";
import { choose, optimise, startWeights } from "./network.ts";
import type { Question } from "./questions.ts";
import { NO_EVENT, startSurvey } from "./survey.ts";

/** Where the default detector leaves each message, by its id, and the last question that decides where it goes. */
export type Transcript = Map<string, Entry>;

interface Entry {
  group: GroupKey;
  question?: Question;
  /** It is a repost, a copy or a reply, and the question is about the post that it follows. */
  isFollower: boolean;
}

export async function transcribe(
  snapshot: Snapshot,
  granularity: Granularity,
  signal?: AbortSignal,
): Promise<Transcript> {
  const detector = createGraphDetector(granularity);
  const state = { graph: detector.initialState(), survey: startSurvey() };
  const [groups, firsts, questions]: [GroupKey[], number[], Question[]] = [[], [], []];
  const successors = new Map<GroupKey, GroupKey>();
  const pause = createPause();
  for (const tick of cutTicks(startOfStream(), snapshot)) {
    const { grouping, due } = await surveyTick(detector, state, tick);
    for (const { from, into } of grouping.joins) successors.set(from, into);
    for (const { arrival, group } of grouping.placements) groups[arrival] = group ?? NO_EVENT;
    for (const post of due) questions[post.messages[0].arrival] = askAbout(state, post);
    for (let row = tick.firstRow; row < tick.endRow; row++)
      firsts[row] = state.survey.messages.get(row)?.post.messages[0].arrival ?? row;
    await pause();
    signal?.throwIfAborted();
  }
  const follow = (key: GroupKey = NO_EVENT): GroupKey =>
    successors.has(key) ? follow(successors.get(key)) : key;
  for (const question of questions) if (question) question.candidates = question.candidates.map(follow);
  return new Map(
    snapshot.ids.map((id, row) => {
      const [group, first] = [follow(groups[row]), firsts[row]];
      const question = follow(groups[first]) === group ? questions[first] : undefined;
      return [id, { group, question, isFollower: first !== row }];
    }),
  );
}

/** The event of each of some messages with a refiner, or with null by the default detector alone. */
export function replay(
  transcript: Transcript,
  ids: Iterable<string>,
  weights: Float32Array | null,
): (string | null)[] {
  return Array.from(ids, (id) => {
    const { group, question } = transcript.get(id) as Entry;
    const chosen = weights && question ? choose(weights, question) : group;
    return chosen === NO_EVENT ? null : String(chosen);
  });
}

export interface Lesson {
  transcript: Transcript;
  labels: Labels;
  /** Whether a label may only repeat the detector's choice, as it does for each message of a confirmed event. */
  isFromCorrections?(id: string): boolean;
  teacher?: Float32Array;
  /** The weights to go on from. Without them, the teacher's, or ones that always agree with the default detector. */
  start?: Float32Array;
  seed: number;
}

/** The teacher's answers count as much as this many labels, so a few labels nudge a student and many decide. */
const TEACHER_WORTH = 50;
const STUDENT_STEPS = 100;

/** Eq. 6 for a refiner: the loss on the labels, plus the distance from the teacher's answers on all questions. */
export function trainStudent(lesson: Lesson): Float32Array {
  const { transcript, teacher, seed } = lesson;
  const random = seedRandom(seed);
  const questions = [...transcript.values()].flatMap((entry) => (isOpen(entry) ? entry.question : []));
  return optimise(lesson.start ?? teacher ?? startWeights(random), listExamples(lesson), {
    teacher: teacher && { weights: teacher, questions, worth: TEACHER_WORTH },
    steps: STUDENT_STEPS,
    // With no teacher, it has further to go.
    rate: teacher ? 0.01 : 0.03,
    random,
  });
}

/** About this share of the default detector's placements are wrong on labelled streams. */
const USUAL_ERRORS = 0.04;

/**
 * A group stands for the commonest label among its messages, and a candidate is right if it stands for the post's label.
 *
 * An analyst who confirms an event has not read all of it. Taken at their word, such labels would teach a student never
 * to overrule the detector. So the fewer messages the corrections move, the less it counts that one was left in place.
 */
export function listExamples({
  transcript,
  labels,
  isFromCorrections = () => false,
}: Pick<Lesson, "transcript" | "labels" | "isFromCorrections">): Example[] {
  const labelled = [...labels].flatMap(([id, label]) => {
    const entry = transcript.get(id);
    return entry ? { ...entry, label, isUnsure: isFromCorrections(id) } : [];
  });
  const counts = rollup(
    labelled,
    ({ length }) => length,
    ({ group }) => group,
    ({ label }) => label,
  );
  const meanings = new Map(
    [...counts].map(([group, each]) => [group, greatest(each, ([, count]) => count)?.[0]]),
  );
  meanings.set(NO_EVENT, null);
  const unsure = labelled.filter(({ isUnsure }) => isUnsure);
  const moved = unsure.filter(({ group, label }) => meanings.get(group) !== label);
  const overlooked = Math.max(0, 1 - moved.length / (USUAL_ERRORS * unsure.length));
  return labelled.flatMap((entry) => {
    if (!isOpen(entry)) return [];
    const { question, label, isUnsure } = entry;
    const isRight = question.candidates.map((group) => meanings.get(group) === label);
    const doubt = isUnsure && isRight[0] ? overlooked : 0;
    return isRight.includes(true) && doubt < 1
      ? { question, support: isRight.map((right) => (right ? 1 : doubt)) }
      : [];
  });
}

/** Whether a message has a question of its own, with more than one answer. */
function isOpen<Some extends Entry>(entry: Some): entry is Some & { question: Question } {
  return !entry.isFollower && (entry.question?.candidates.length ?? 0) > 1;
}
