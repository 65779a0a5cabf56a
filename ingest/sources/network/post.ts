import { fetch } from "undici";
import { type Access, USER_AGENT } from "./access.ts";
import { explainStatus } from "./explainStatus.ts";
import { withGuardedAgent } from "./withGuardedAgent.ts";

const TIMEOUT_MS = 15_000;

/** A guarded POST of JSON that succeeds, or throws a SourceError. A redirect is a failure, and the answer is not read. */
export function post(url: URL, headers: Record<string, string>, body: string, access: Access): Promise<void> {
  return withGuardedAgent(url, access, async (dispatcher): Promise<void> => {
    const response = await fetch(url, {
      method: "POST",
      dispatcher,
      redirect: "manual",
      headers: { "user-agent": USER_AGENT, "content-type": "application/json", ...headers },
      body,
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    if (!response.ok) throw explainStatus(url, response.status, response.headers);
  });
}
