import { loadTextEncoder, type TextEncoder } from "#ml/vectors/loadTextEncoder.ts";
import { fetchEncoderFiles } from "./fetchEncoderFiles.ts";

let encoder: TextEncoder | undefined;

/** The multilingual model, which a process loads once. */
export async function openEncoder(onProgress?: (line: string) => void): Promise<TextEncoder> {
  encoder ??= await loadTextEncoder(await fetchEncoderFiles(onProgress));
  return encoder;
}
