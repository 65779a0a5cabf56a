import type { OnnxGraph } from "./OnnxGraph.ts";

/** With seven-bit weights, processors without VNNI cannot overflow, and so give the same integers. */
const WEIGHT_LIMIT = 63;
const INPUT_LIMIT = 127;

/**
 * Adds `input · weightᵀ + bias` in eight-bit arithmetic. Each token gets a scale of its own. The runtime's
 * built-in quantisation has one for the batch, which would make a text's vector depend on its neighbours.
 */
export function quantisedLinear(
  graph: OnnxGraph,
  input: string,
  weight: Float32Array,
  bias: Float32Array,
): string {
  const scalar = (value: number): string => graph.constant(Float32Array.of(value), []);
  const zeroPoint = graph.constant(Uint8Array.of(128), []);
  const { integers, scales } = quantiseTransposed(weight, bias.length);

  const largest = graph.apply("ReduceMax", [graph.apply("Abs", [input])], { axes: [-1] });
  const scaled = graph.apply("Mul", [input, graph.apply("Div", [scalar(INPUT_LIMIT), largest])]);
  const product = graph.apply("com.microsoft:MatMulIntegerToFloat", [
    graph.apply("QuantizeLinear", [scaled, scalar(1), zeroPoint]),
    graph.constant(integers, [weight.length / bias.length, bias.length]),
    scalar(1 / INPUT_LIMIT),
    graph.constant(scales),
    zeroPoint,
  ]);
  return graph.apply("Add", [graph.apply("Mul", [product, largest]), graph.constant(bias)]);
}

function quantiseTransposed(
  weight: Float32Array,
  outputs: number,
): { integers: Int8Array; scales: Float32Array } {
  const inputs = weight.length / outputs;
  const integers = new Int8Array(weight.length);
  const scales = new Float32Array(outputs);
  for (let output = 0; output < outputs; output++) {
    const row = weight.subarray(output * inputs, (output + 1) * inputs);
    let largest = Number.EPSILON;
    for (let i = 0; i < inputs; i++) largest = Math.max(largest, Math.abs(row[i]));
    const factor = WEIGHT_LIMIT / largest;
    for (let i = 0; i < inputs; i++) integers[i * outputs + output] = Math.floor(row[i] * factor + 0.5);
    scales[output] = 1 / factor;
  }
  return { integers, scales };
}
