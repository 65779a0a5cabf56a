import { OnnxGraph } from "./OnnxGraph.ts";
import { quantisedLinear } from "./quantisedLinear.ts";
import type { Weights } from "./readSafetensors.ts";

export const WIDTH = 384;
const LAYERS = 12;
const HEADS = 12;

/**
 * MiniLM's encoder as an ONNX model. It takes the summed embeddings of texts of one length, as
 * [texts, tokens, WIDTH], so it needs no padding or mask, and gives each text's mean token vector.
 */
export function buildBertModel(weights: Weights, input: string): Uint8Array {
  const graph = new OnnxGraph();
  const linear = (name: string, value: string): string =>
    quantisedLinear(graph, value, weights.tensor(`${name}.weight`), weights.tensor(`${name}.bias`));
  const normalise = (name: string, value: string): string => {
    const parameters = ["weight", "bias"].map((part) =>
      graph.constant(weights.tensor(`${name}.LayerNorm.${part}`)),
    );
    return graph.apply("LayerNormalization", [value, ...parameters], { epsilon: { float: 1e-12 } });
  };
  const projectOnto = (name: string, value: string, residual: string): string =>
    normalise(name, graph.apply("Add", [linear(`${name}.dense`, value), residual]));

  let hidden = normalise("embeddings", input);
  for (let layer = 0; layer < LAYERS; layer++) {
    const name = `encoder.layer.${layer}`;
    const projections = ["query", "key", "value"].map((part) =>
      linear(`${name}.attention.self.${part}`, hidden),
    );
    const attended = graph.apply("com.microsoft:MultiHeadAttention", projections, { num_heads: HEADS });
    hidden = projectOnto(`${name}.attention.output`, attended, hidden);
    const expanded = graph.apply("com.microsoft:Gelu", [linear(`${name}.intermediate.dense`, hidden)]);
    hidden = projectOnto(`${name}.output`, expanded, hidden);
  }
  return graph.encode(input, graph.apply("ReduceMean", [hidden], { axes: [1], keepdims: 0 }));
}
