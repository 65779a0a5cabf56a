// Opens the multilingual model that turns texts into vectors, and downloads its files when they are first needed.

import { existsSync } from "node:fs";
import type { TextEncoder } from "#ml/vectors/encoder.ts";
import type { EncoderFiles } from "#ml/vectors/miniLm.ts";
import { needPackages } from "#schema/packages.ts";
import type { ProgressListener } from "#schema/progress.ts";
import { UserError } from "#schema/userError.ts";
import type { HubFile } from "./hub.ts";
import { fetchHubFile, toCachePath } from "./hub.ts";

let loading: Promise<TextEncoder> | undefined;
let kept: ReadonlyMap<string, Float32Array> = new Map();

/**
 * The multilingual model. Its files are fetched now, so that a run cannot fail halfway for lack of them,
 * but a process loads it only once it has a text to read.
 */
export async function openEncoder(onProgress?: ProgressListener): Promise<TextEncoder> {
  const threads = readThreadsSetting();
  await needPackages("ONNX Runtime");
  const files = await fetchEncoderFiles(onProgress);
  const read = async (texts: string[]): Promise<Float32Array[]> => {
    if (texts.length === 0) return [];
    loading ??= import("#ml/vectors/miniLm.ts").then(({ loadTextEncoder }) =>
      loadTextEncoder(files, threads),
    );
    return (await loading).encode(texts);
  };
  return {
    async encode(texts: readonly string[]): Promise<Float32Array[]> {
      const known = texts.map((text) => kept.get(text)?.slice());
      const others = await read(texts.filter((_, index) => known[index] === undefined));
      let next = 0;
      return known.map((vector) => vector ?? others[next++]);
    },
  };
}

/** Until the next call, this process's encoders answer from these rather than read the texts again. */
export function keepVectors(vectors: ReadonlyMap<string, Float32Array>): void {
  kept = vectors;
}

function readThreadsSetting(): number | undefined {
  const text = process.env.GROUNDSWELL_ENCODER_THREADS?.trim();
  if (!text) return undefined;
  if (!/^[1-9]\d{0,2}$/.test(text)) {
    throw new UserError(`GROUNDSWELL_ENCODER_THREADS must be a number from 1 to 999, not "${text}".`);
  }
  return Number(text);
}

const MODEL = "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2";
/** Pinned, because saved runs hold vectors from exactly these weights. */
const REVISION = "e8f8c211226b894fcb81acc59f3b34ba3efd5f42";

const TOKENIZER: HubFile = {
  model: MODEL,
  revision: REVISION,
  name: "tokenizer.json",
  megabytes: 9,
  sha256: "2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8",
};
const WEIGHTS: HubFile = {
  model: MODEL,
  revision: REVISION,
  name: "model.safetensors",
  megabytes: 471,
  sha256: "eaa086f0ffee582aeb45b36e34cdd1fe2d6de2bef61f8a559a1bbc9bd955917b",
};

/** The multilingual model's files, downloaded on first use. */
export async function fetchEncoderFiles(onProgress?: ProgressListener): Promise<EncoderFiles> {
  return { tokenizer: await fetchFile(TOKENIZER, onProgress), weights: await fetchFile(WEIGHTS, onProgress) };
}

export function hasEncoderFiles(): boolean {
  return [TOKENIZER, WEIGHTS].every((file) => existsSync(toCachePath(file)));
}

let tokenizerAttempt: Promise<unknown> | undefined;

/** Downloads the tokenizer's file alone, for a caller that can do without it. A process tries only once. */
export async function tryFetchingTokenizer(): Promise<void> {
  tokenizerAttempt ??= fetchFile(TOKENIZER).catch(() => {});
  await tokenizerAttempt;
}

/** The tokenizer's file, if it has been downloaded. */
export function findTokenizerFile(): string | undefined {
  return existsSync(toCachePath(TOKENIZER)) ? toCachePath(TOKENIZER) : undefined;
}

function fetchFile(file: HubFile, onProgress?: ProgressListener): Promise<string> {
  return fetchHubFile(file, "the multilingual model", onProgress);
}
