import { seedRandom } from "#ml/random.ts";
import type { Matrix } from "#ml/vectors/matrix.ts";
import { sampleNeighbours } from "../input/sampleNeighbours.ts";
import { compute } from "./compute.ts";
import { encode } from "./encode.ts";
import type { Encoder } from "./layout.ts";
import { matricesOf } from "./matricesOf.ts";
import type { LoadedGraph } from "./withInputs.ts";

/** More than in training, since noise that helps a model to learn only blurs its answer. */
const DRAWS = 24;
const MOST_AT_ONCE = 50_000;

/** The encoder's output for some messages of a graph, or for all. The same call gives the same answer. */
export async function embedRows(
  encoder: Encoder,
  { graph, inputs }: LoadedGraph,
  rows: Int32Array = Int32Array.from(graph.days.keys()),
): Promise<Matrix> {
  const values = new Float32Array(rows.length * encoder.width);
  for (let first = 0; first < rows.length; first += MOST_AT_ONCE) {
    const sample = sampleNeighbours(
      graph,
      rows.subarray(first, first + MOST_AT_ONCE),
      DRAWS,
      seedRandom(first),
    );
    const output = await compute(() => encode(encoder.encoder, matricesOf(encoder, inputs), inputs, sample));
    values.set(output, first * encoder.width);
  }
  return { width: encoder.width, values };
}
