import type { TextEncoder } from "#ml/vectors/loadTextEncoder.ts";
import { fetchEncoderFiles } from "./fetchEncoderFiles.ts";

let loading: Promise<TextEncoder> | undefined;

/**
 * The multilingual model. Its files are fetched now, so that a run cannot fail halfway for lack of them,
 * but a process loads it only once a second language turns up.
 */
export async function openEncoder(onProgress?: (line: string) => void): Promise<TextEncoder> {
  const files = await fetchEncoderFiles(onProgress);
  return {
    async encode(texts: readonly string[]): Promise<Float32Array[]> {
      if (texts.length === 0) return [];
      loading ??= import("#ml/vectors/loadTextEncoder.ts").then(({ loadTextEncoder }) =>
        loadTextEncoder(files),
      );
      return (await loading).encode(texts);
    },
  };
}
