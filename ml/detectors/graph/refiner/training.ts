// Trains and scores refiners. The questions do not depend on the weights, so a stream is detected once, and any number
// of refiners are then trained and scored on its transcript.

import { greatest, rollup } from "d3-array";
import type { GroupKey } from "#ml/detectors/detector.ts";
import { seedRandom } from "#ml/random.ts";
import { createPause } from "#ml/step.ts";
import { cutTicks, startOfStream } from "#ml/ticks.ts";
import type { Labels } from "#schema/message.ts";
import type { Granularity } from "#schema/run.ts";
import type { Snapshot } from "#schema/snapshot.ts";
import { createGraphDetector } from "../graphDetector.ts";
import { type Post, SIGNALS } from "../state.ts";
import type { Example } from "./network.ts";
import { choose, optimise, startWeights } from "./network.ts";
import { overruleNothing, type Question } from "./questions.ts";

/** The event of each message's micro-cluster, by the message's id, and the last question that decides where it goes. */
export type Transcript = Map<string, Entry>;

interface Entry {
  group: GroupKey | null;
  question: Question;
  /** It is a repost, a copy or a reply, and the question is about the post that it follows. */
  isFollower: boolean;
}

export async function transcribe(
  snapshot: Snapshot,
  granularity: Granularity,
  signal?: AbortSignal,
): Promise<Transcript> {
  const questions = new Map<Post, Question>();
  const detector = createGraphDetector(granularity, SIGNALS, (question, post) => {
    questions.set(post, question);
    return overruleNothing(question);
  });
  const state = detector.initialState();
  const successors = new Map<GroupKey | null, GroupKey>();
  const pause = createPause();
  for (const tick of cutTicks(startOfStream(), snapshot)) {
    for (const { from, into } of (await detector.advance(state, tick)).joins) successors.set(from, into);
    await pause();
    signal?.throwIfAborted();
  }
  const follow = (key: GroupKey | null): GroupKey | null =>
    successors.has(key) ? follow(successors.get(key) as GroupKey) : key;
  const transcript: Transcript = new Map();
  for (const [post, question] of questions) {
    question.candidates = question.candidates.map(follow);
    for (const { arrival } of [post, ...post.folded])
      transcript.set(snapshot.ids[arrival], {
        group: question.candidates[0],
        question,
        isFollower: arrival !== post.arrival,
      });
  }
  return transcript;
}

/** The event of each of some messages with a refiner, or with null where its micro-cluster is. */
export function replay(
  transcript: Transcript,
  ids: Iterable<string>,
  weights: Float32Array | null,
): (string | null)[] {
  return Array.from(ids, (id) => {
    const { group, question } = transcript.get(id) as Entry;
    const chosen = weights ? choose(weights, question) : group;
    return chosen === null ? null : String(chosen);
  });
}

export interface Lesson {
  transcript: Transcript;
  labels: Labels;
  /** Whether a label may only repeat the detector's choice, as it does for each message of a confirmed event. */
  isFromCorrections?(id: string): boolean;
  teacher?: Float32Array;
  /** The weights to go on from. Without them, the teacher's, or ones that overrule nothing. */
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
  // Only a label on an open question makes an example.
  const worth = (TEACHER_WORTH * questions.length) / transcript.size;
  return optimise(lesson.start ?? teacher ?? startWeights(random), listExamples(lesson), {
    teacher: teacher && { weights: teacher, questions, worth },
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
  meanings.set(null, null);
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
function isOpen({ isFollower, question }: Entry): boolean {
  return !isFollower && question.candidates.length > 1;
}
