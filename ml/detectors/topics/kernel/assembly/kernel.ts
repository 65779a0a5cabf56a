// AssemblyScript, which `npm run codegen` compiles to WebAssembly for its vector instructions.
import { sample } from "./sample";
import { counts, perPlace, perWord, topicCount, totalsAt, wordOffsets } from "./state";
import { seed } from "./uniform";

export * from "./state";

/** The memory from here on is the caller's. */
export const heapBase: usize = __heap_base;

const STRETCH: i32 = 32;

export function sweep(first: i32, end: i32, every: i32, bits: u32): f64 {
  seed(bits);
  for (let topic = 0; topic < topicCount; topic++) {
    perWord[topic] = 1 / f32(counts[totalsAt + topic]);
    perPlace[topic] = 1 / f32(counts[totalsAt + topicCount + topic]);
  }
  const skipped = wordOffsets[first];
  let fit: f64 = 0;
  for (let document = first; document < end; document++) {
    if (every > 1 && (document / STRETCH) % every !== 0) continue;
    fit += sample(document, wordOffsets[document] - skipped, wordOffsets[document + 1] - skipped);
  }
  return fit;
}
