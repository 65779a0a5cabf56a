import { fetch } from "undici";
import { type Access, USER_AGENT } from "./access.ts";
import { explainFailure } from "./explainFailure.ts";
import { explainStatus } from "./explainStatus.ts";
import { guardedAgent } from "./guardedAgent.ts";

const TIMEOUT_MS = 15_000;

/** A guarded POST of JSON that succeeds, or throws a SourceError. A redirect is a failure, and the answer is not read. */
export async function post(
  url: URL,
  headers: Record<string, string>,
  body: string,
  access: Access,
): Promise<void> {
  access.signal.throwIfAborted();
  const dispatcher = guardedAgent(access.isAllowed);
  const stop = (): Promise<void> => dispatcher.destroy();
  access.signal.addEventListener("abort", stop);
  try {
    const response = await fetch(url, {
      method: "POST",
      dispatcher,
      redirect: "manual",
      headers: { "user-agent": USER_AGENT, "content-type": "application/json", ...headers },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw explainStatus(url, response.status, response.headers);
  } catch (error) {
    throw explainFailure(url, error);
  } finally {
    access.signal.removeEventListener("abort", stop);
    await stop();
  }
}
