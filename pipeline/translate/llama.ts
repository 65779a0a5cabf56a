// Runs a GGUF model with llama.cpp. Only the child process imports this, since it loads native code.

import { availableParallelism } from "node:os";
import { basename } from "node:path";
import type { LlamaChat } from "node-llama-cpp";
import type { Reply, Request } from "./engine.ts";

export type Answer = Reply | { problem: string };

const CONTEXT_TOKENS = 4096;
/** The other cores are left to the API and to Neo4j. */
const THREADS: number = Math.min(8, Math.ceil(availableParallelism() / 2));

let loading: Promise<LlamaChat> | undefined;

/** Each request is a conversation of its own, so that no text can colour the next. */
export async function answerRequest(path: string, { prompt, mostTokens }: Request): Promise<Answer> {
  try {
    loading ??= loadModel(path);
    const chat = await loading;
    // Decoding is greedy, so a text is always translated alike. The penalty is the one that the default's makers advise.
    const { response, metadata } = await chat.generateResponse([{ type: "user", text: prompt }], {
      maxTokens: mostTokens,
      temperature: 0,
      repeatPenalty: { penalty: 1.05 },
      budgets: { thoughtTokens: 0 },
    });
    return { text: response, isCutOff: metadata.stopReason === "maxTokens" };
  } catch (error) {
    // Viewers read this, so the model is named without its folder.
    const [problem] = (error as Error).message.replaceAll(path, basename(path)).split("\n");
    return { problem: problem.replace(/\.$/, "") };
  }
}

async function loadModel(modelPath: string): Promise<LlamaChat> {
  const { getLlama, LlamaChat, LlamaLogLevel } = await import("node-llama-cpp");
  // Left to itself, the library would fetch and compile llama.cpp where none of its binaries fits.
  const llama = await getLlama({ build: "never", maxThreads: THREADS, logLevel: LlamaLogLevel.error });
  const model = await llama.loadModel({
    modelPath,
    gpuLayers: { fitContext: { contextSize: CONTEXT_TOKENS } },
  });
  const context = await model.createContext({ contextSize: CONTEXT_TOKENS, threads: THREADS });
  return new LlamaChat({ contextSequence: context.getSequence() });
}
