// "Graph + CLKD": the default detector, with a small network, the refiner, that overrules it on single posts. The
// paper's k-means on an embedding scores well under the default detector, so here the student corrects that instead.
//
// 1. The default detector groups the tick, as it does alone. It never hears of the refiner's choices.
// 2. The survey counts which groups hold each word, hashtag, name, user and link of the window (survey.ts).
// 3. Each post that is new, has moved or is due a second look becomes a question: does it belong where it is, or in one
//    of the three events that hold most of its terms (questions.ts)?
// 4. The network answers (network.ts), and the post goes there with its reposts, copies and replies.
//
// The shipped teacher has learned to answer from English labels. A workspace's student is distilled from it on that
// workspace's questions, and tuned on its corrections (training.ts).

import { readsAsAdvert } from "#ml/chatter/classify.ts";
import type { Detector, Grouping, GroupKey, Placement } from "#ml/detectors/detector.ts";
import { createGraphDetector } from "#ml/detectors/graph/graphDetector.ts";
import type { GraphState } from "#ml/detectors/graph/state.ts";
import type { Arrival, Tick } from "#ml/ticks.ts";
import type { Reason } from "#schema/event.ts";
import type { Granularity } from "#schema/run.ts";
import { choose } from "./network.ts";
import type { Question } from "./questions.ts";
import { ask } from "./questions.ts";
import type { Post, Survey, SurveyedMessage } from "./survey.ts";
import { advanceSurvey, forgetInSurvey, NO_EVENT, startSurvey } from "./survey.ts";

export interface RefinedState {
  graph: GraphState;
  survey: Survey;
  /** The messages of the window that are not where the default detector has them. */
  overruled: Map<Arrival, GroupKey>;
}

export function createRefinedDetector(
  weights: Float32Array,
  granularity: Granularity,
): Detector<RefinedState> {
  const graph = createGraphDetector(granularity);
  return {
    ...graph,
    initialState: () => ({ graph: graph.initialState(), survey: startSurvey(), overruled: new Map() }),
    select: (state, offer) => graph.select?.(state.graph, offer) ?? null,
    forget(state, withdrawn): void {
      graph.forget(state.graph, withdrawn);
      forgetInSurvey(state.survey, withdrawn);
    },
    async advance(state, tick): Promise<Grouping> {
      const { grouping, due } = await surveyTick(graph, state, tick);
      const { survey, overruled } = state;
      for (const [arrival, group] of overruled) {
        const now = grouping.joins.reduce((key, { from, into }) => (key === from ? into : key), group);
        const post = survey.messages.get(arrival)?.post;
        if (post) overruled.set(arrival, now);
        else overruled.delete(arrival);
        // The event that it was taken to may have dissolved, or it may have turned out to be spam.
        if (post?.terms && (!survey.groups.has(now) || isSpam(state.graph, arrival))) due.add(post);
      }
      const choices = new Map([...due].map((post) => [post, choose(weights, askAbout(state, post))]));
      return { ...grouping, placements: overrule(state, tick, grouping.placements, choices) };
    },
  };
}

/** Steps 1 and 2. Gives the default detector's grouping, and the posts that are due to be judged. */
export async function surveyTick(
  detector: Detector<GraphState>,
  { graph, survey }: Omit<RefinedState, "overruled">,
  tick: Tick,
): Promise<{ grouping: Grouping; due: Set<Post> }> {
  const grouping = await detector.advance(graph, tick);
  return { grouping, due: advanceSurvey(survey, tick, grouping) };
}

/** Spam borrows an event's words, and so would be taken for a part of it. It is given no choice. */
export function askAbout({ graph, survey }: Omit<RefinedState, "overruled">, post: Post): Question {
  const [{ arrival, group }] = post.messages;
  if (isSpam(graph, arrival)) return { candidates: [group], features: new Float32Array() };
  return ask(survey, post);
}

/** The default detector marks an advert as spam only once it has joined a group. */
function isSpam({ posts }: GraphState, arrival: Arrival): boolean {
  const post = posts.get(arrival);
  return post !== undefined && (post.isSpam || (!post.cluster.group?.isEvent && readsAsAdvert(post.reading)));
}

/** Gives the default detector's placements, changed and added to as the refiner has chosen. */
function overrule(
  { survey, overruled }: RefinedState,
  { firstArrival, firstRow, endRow }: Tick,
  proposed: readonly Placement[],
  choices: Map<Post, GroupKey>,
): Placement[] {
  const placements = new Map(proposed.map((placement) => [placement.arrival, placement]));
  const touched = new Set(placements.keys());
  for (let row = firstRow; row < endRow; row++) touched.add(firstArrival + row - firstRow);
  for (const { messages } of choices.keys()) for (const { arrival } of messages) touched.add(arrival);
  for (const arrival of touched) {
    const message = survey.messages.get(arrival);
    if (!message) continue;
    const { post, group: own } = message;
    const [first] = post.messages;
    const follows = post.terms !== null && first.group === own;
    const group = follows ? (choices.get(post) ?? overruled.get(first.arrival) ?? own) : own;
    const shown = overruled.get(arrival) ?? (placements.has(arrival) ? undefined : own);
    if (group === own) overruled.delete(arrival);
    else overruled.set(arrival, group);
    if (group === shown) placements.delete(arrival);
    else if (group !== own || !placements.has(arrival)) {
      const isEvent = group !== NO_EVENT;
      const reason = isEvent ? explain(survey, message, group) : null;
      placements.set(arrival, { arrival, group: isEvent ? group : null, wasMisfiled: true, reason });
    }
  }
  return [...placements.values()].sort((a, b) => a.arrival - b.arrival);
}

const SHARED_TERMS = 4;

/** A post's reason is the terms that the event holds most of, in the post's own spelling. */
function explain({ holders }: Survey, { kind, post }: SurveyedMessage, group: GroupKey): Reason {
  if (kind !== "similar")
    return { kind, viaMessageId: post.terms && post.messages[0].id, sharedTerms: [], similarity: null };
  const weighed = [...(post.terms ?? [])].map(([term, form]) => {
    const counts = holders.get(term) as Map<GroupKey, number>;
    const all = [...counts.values()].reduce((sum, count) => sum + count);
    return { form, weight: (counts.get(group) ?? 0) / (all + 1) };
  });
  const forms = weighed
    .filter(({ form, weight }) => form !== "" && weight > 0)
    .sort((a, b) => b.weight - a.weight)
    .map(({ form }) => form);
  return {
    kind,
    viaMessageId: null,
    sharedTerms: [...new Set(forms)].slice(0, SHARED_TERMS),
    similarity: null,
  };
}
