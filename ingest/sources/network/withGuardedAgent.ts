import type { Agent } from "undici";
import type { Access } from "./access.ts";
import { explainFailure } from "./explainFailure.ts";
import { guardedAgent } from "./guardedAgent.ts";

/** Lends an agent for one request, which an abort cuts off. Any other failure is thrown as a SourceError. */
export async function withGuardedAgent<Result>(
  url: URL,
  access: Access,
  request: (dispatcher: Agent) => Promise<Result>,
): Promise<Result> {
  access.signal.throwIfAborted();
  const dispatcher = guardedAgent(access.isAllowed);
  const stop = (): Promise<void> => dispatcher.destroy();
  access.signal.addEventListener("abort", stop);
  try {
    return await request(dispatcher);
  } catch (error) {
    access.signal.throwIfAborted();
    throw explainFailure(url, error);
  } finally {
    access.signal.removeEventListener("abort", stop);
    await stop();
  }
}
