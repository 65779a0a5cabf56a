import { type Random, uniform } from "#ml/random.ts";
import type { MessageGraph } from "./messageGraph.ts";

/** The part of the graph that two layers need in order to embed some targets. */
export interface Sample {
  /** The targets, then their neighbours, then those's neighbours. The layers' indexes are into this list. */
  rows: Int32Array;
  /** The input's layer first. */
  layers: [Neighbourhoods, Neighbourhoods];
}

/** `slots` places for each of the first rows of a Sample: itself, its neighbours, and then -1. */
export interface Neighbourhoods {
  slots: number;
  neighbours: Int32Array;
  /** The days between a message and each neighbour. */
  gaps: Float32Array;
}

interface Growth {
  rows: Int32Array;
  size: number;
  /** Each row's place in `rows`, plus one. */
  placeOf: Int32Array;
  /** Where each hub's delegates begin, as a share of its members. */
  phases: Float32Array;
}

/**
 * Draws up to `draws` distinct neighbours for each message, each by way of one of its hubs. A hub sends the
 * same few delegates, evenly spread over its members, to all who ask, which keeps the sample small.
 */
export function sampleNeighbours(
  graph: MessageGraph,
  targets: Int32Array,
  draws: number,
  random: Random,
): Sample {
  const [rows, placeOf] = [new Int32Array(graph.days.length), new Int32Array(graph.days.length)];
  rows.set(targets);
  for (let index = 0; index < targets.length; index++) placeOf[targets[index]] = index + 1;
  const growth = {
    rows,
    size: targets.length,
    placeOf,
    phases: new Float32Array(graph.members.offsets.length),
  };
  const last = expand(graph, growth, draws, random);
  // A neighbour's neighbours matter less, and are most of the work.
  const first = expand(graph, growth, Math.ceil(draws / 2), random);
  return { rows: rows.slice(0, growth.size), layers: [first, last] };
}

function expand(
  { days, hubs, members }: MessageGraph,
  growth: Growth,
  draws: number,
  random: Random,
): Neighbourhoods {
  const { rows, placeOf, phases, size: count } = growth;
  const slots = draws + 1;
  const neighbours = new Int32Array(count * slots).fill(-1);
  const gaps = new Float32Array(count * slots);
  for (let index = 0; index < count; index++) {
    const row = rows[index];
    const hubCount = hubs.offsets[row + 1] - hubs.offsets[row];
    const first = index * slots;
    let end = first;
    neighbours[end++] = index;
    // The hubs take turns, and so do each one's delegates.
    const turn = (uniform(random) * hubCount * draws) | 0;
    for (let draw = turn; draw < turn + draws && hubCount > 0; draw++) {
      const hub = hubs.items[hubs.offsets[row] + (draw % hubCount)];
      const hubSize = members.offsets[hub + 1] - members.offsets[hub];
      const delegates = Math.min(draws, hubSize);
      phases[hub] ||= uniform(random);
      const place = (((((draw / hubCount) | 0) % delegates) + phases[hub]) * hubSize) / delegates;
      const other = members.items[members.offsets[hub] + ((place | 0) % hubSize)];
      if (placeOf[other] === 0) {
        rows[growth.size++] = other;
        placeOf[other] = growth.size;
      }
      const neighbour = placeOf[other] - 1;
      let slot = first;
      while (slot < end && neighbours[slot] !== neighbour) slot++;
      if (slot < end) continue;
      gaps[end] = Math.abs(days[other] - days[row]);
      neighbours[end++] = neighbour;
    }
  }
  return { slots, neighbours, gaps };
}
