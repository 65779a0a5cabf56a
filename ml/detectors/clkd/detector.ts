// CLKD, cross-lingual knowledge distillation (Ren, Peng et al., ACM TKDD 2024). A graph neural network embeds
// messages so that those of one event lie close together, and the embeddings are clustered. A network that has
// learned from English labels can teach one for a language that has few. Section and equation numbers in this folder
// are that paper's.
//
// To embed some messages (section 3.1):
//
// 1. Link those that share a user, an entity or a hashtag (messageGraph.ts).
// 2. Describe each by the mean vector of its words and by its time (inputs.ts).
// 3. Pass that through two layers of graph attention (encoder.ts, embedding.ts).
//
// To train the network (training/):
//
// 4. The triplet loss draws two messages of one event together, and pushes a third from another event away (Eq. 1).
// 5. A teacher embeds the same messages. If it reads another language's word vectors, they are first mapped into
//    its space (section 3.2, ml/alignment). The student learns to match the teacher's embeddings (Eqs. 2 and 3), and
//    its distances wherever they are better than its own (Eq. 5).
// 6. Eq. 6 sums these losses for a fixed teacher (Algorithm 1), and Eqs. 7 and 8 for two peers that teach each
//    other (Algorithm 2).
//
// To detect events in a stream (section 3.4), as this module does:
//
// 7. Keep a window of the latest messages (window.ts). A new message joins the group of the one most like it.
// 8. When enough messages are new, embed and cluster the whole window (clustering.ts), and match the clusters to
//    the groups that were there before (grouping.ts).
//
// refiner/ holds a second student, which corrects the default detector instead of replacing it.
// docs/methods/clkd.md says where this departs from the paper.

import type { Detector, Grouping, Placement, Withdrawn } from "#ml/detectors/detector.ts";
import type { Tick } from "#ml/ticks.ts";
import { viewRow } from "#ml/vectors/matrix.ts";
import { SLOT_MS } from "#schema/run.ts";
import type { ClusterOptions } from "./grouping.ts";
import { clusterMessages, regroup } from "./grouping.ts";
import type { TextReader } from "./inputs.ts";
import { listDistinctWords } from "./inputs.ts";
import { listHubs } from "./messageGraph.ts";
import type { ClkdModel } from "./model.ts";
import type { ClkdState, EmbeddedMessage } from "./window.ts";
import { dotPacked, initialState, packText, settleOld } from "./window.ts";

/** The window is clustered anew when this share of the messages is new, or the first of those has waited so long. */
const NEW_SHARE = 0.1;
const LONGEST_WAIT_MS: number = 12 * SLOT_MS;

/** `readers` holds a reader for each of the model's networks. */
export function createClkdDetector(
  model: ClkdModel,
  readers: readonly TextReader[],
  options: ClusterOptions,
): Detector<ClkdState> {
  const { topics } = options;
  return {
    tickMs: SLOT_MS,
    initialState,
    forget(state: ClkdState, { arrivals, messageIds }: Withdrawn): void {
      state.window = state.window.filter(({ arrival }) => !arrivals.has(arrival));
      state.settled = state.settled.filter(({ messageId }) => !messageIds.has(messageId));
    },
    textsToEncode: ({ words }) =>
      model.networks.some(({ vectors }) => !vectors) ? listDistinctWords(words) : [],
    async advance(state: ClkdState, tick: Tick): Promise<Grouping> {
      settleOld(state, tick.windowStart, topics !== undefined);
      const arrived = await readArrivals(tick, readers);
      state.window.push(...arrived);
      const before = state.window.map(({ group }) => group);
      let joins: Grouping["joins"] = [];
      placeMeanwhile(state, arrived, topics !== undefined);
      if (isDue(state, tick)) {
        joins = regroup(
          state,
          await clusterMessages(model, [...state.settled, ...state.window], options),
          topics,
        );
        state.waiting = null;
      }

      const successors = new Map<number | null, number>(joins.map(({ from, into }) => [from, into]));
      const moved = state.window.filter(
        ({ group }, row) => group !== (successors.get(before[row]) ?? before[row]),
      );
      const groups = new Set([...state.settled, ...state.window].flatMap(({ group }) => group ?? []));
      const retired = [...state.groups].filter((group) => !groups.has(group) && !successors.has(group));
      state.groups = groups;
      return { joins, placements: toPlacements(state.window, moved), retired };
    },
  };
}

async function readArrivals(
  { snapshot, firstRow, endRow, firstArrival }: Tick,
  readers: readonly TextReader[],
): Promise<EmbeddedMessage[]> {
  const texts = [];
  for (const read of readers) texts.push(await read(snapshot.words, firstRow, endRow));
  const messages: EmbeddedMessage[] = [];
  for (let row = firstRow; row < endRow; row++) {
    messages.push({
      arrival: firstArrival + row - firstRow,
      messageId: snapshot.ids[row],
      createdAt: snapshot.createdAt[row],
      hubs: listHubs(snapshot, row),
      texts: texts.map((text) => packText(viewRow(text, row - firstRow))),
      group: null,
    });
  }
  return messages;
}

function isDue(state: ClkdState, { firstRow, endRow, firstArrival, clock }: Tick): boolean {
  state.waiting ??= { arrival: firstArrival, since: clock };
  const waiting = firstArrival + endRow - firstRow - state.waiting.arrival;
  return (
    waiting >= NEW_SHARE * (state.settled.length + state.window.length) ||
    clock - state.waiting.since >= LONGEST_WAIT_MS
  );
}

const CANDIDATES = 2000;

/**
 * Embedding the whole window at every tick would cost too much. Until the next clustering, a new message joins the
 * group of the recent neighbour whose text is most like its own. With `needsGroup`, a message that has no neighbour
 * is compared with all recent messages.
 */
function placeMeanwhile(
  { window, settled }: ClkdState,
  arrived: readonly EmbeddedMessage[],
  needsGroup: boolean,
): void {
  const candidates = [...settled.slice(-CANDIDATES), ...window.slice(-CANDIDATES - arrived.length)]
    .filter(({ group }) => group !== null)
    .slice(-CANDIDATES);
  const lengths = new Map(
    candidates.map((message) => [message, Math.sqrt(dotPacked(message.texts[0], message.texts[0])) || 1]),
  );
  for (const message of arrived) {
    const hubs = new Set(message.hubs.map(({ key }) => key));
    const neighbours = candidates.filter((other) => other.hubs.some(({ key }) => hubs.has(key)));
    let highest = Number.NEGATIVE_INFINITY;
    for (const other of neighbours.length === 0 && needsGroup ? candidates : neighbours) {
      const likeness = dotPacked(message.texts[0], other.texts[0]) / (lengths.get(other) as number);
      if (likeness > highest) [message.group, highest] = [other.group, likeness];
    }
  }
}

const MOST_TERMS = 5;

/** The reason given for a message's move is the hubs that it shares with its group, the commonest first. */
function toPlacements(window: readonly EmbeddedMessage[], moved: readonly EmbeddedMessage[]): Placement[] {
  const counts = new Map(moved.map(({ group }) => [group, new Map<string, number>()]));
  for (const { group, hubs } of window) {
    const ofGroup = counts.get(group);
    for (const { key } of hubs) ofGroup?.set(key, (ofGroup.get(key) ?? 0) + 1);
  }
  return moved.map(({ arrival, group, hubs }) => {
    const countInGroup = (key: string): number => counts.get(group)?.get(key) ?? 0;
    const shared = hubs
      .filter(({ key }) => countInGroup(key) > 1)
      .sort((a, b) => countInGroup(b.key) - countInGroup(a.key));
    const sharedTerms = shared.slice(0, MOST_TERMS).map(({ form }) => form);
    const reason = { kind: "similar", viaMessageId: null, sharedTerms, similarity: null } as const;
    return { arrival, group, reason: group === null ? null : reason };
  });
}
