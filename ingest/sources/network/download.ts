import { fetch, type Response } from "undici";
import { SourceError } from "../sourceError.ts";
import { type Access, USER_AGENT } from "./access.ts";
import { explainStatus, type HeaderReader } from "./explainStatus.ts";
import { withGuardedAgent } from "./withGuardedAgent.ts";

const LARGEST_BODY_MB = 20;
const TIMEOUT_MS = 60_000;

export interface Download {
  status: number;
  headers: HeaderReader;
  body: Buffer;
}

/**
 * A GET that gives a success or a 304, or throws a SourceError. Every connection is guarded, a redirect's too,
 * and `fetch` drops the Authorization header when a redirect leaves the origin.
 */
export function download(url: URL, headers: Record<string, string>, access: Access): Promise<Download> {
  return withGuardedAgent(url, access, async (dispatcher): Promise<Download> => {
    const response = await fetch(url, {
      dispatcher,
      headers: { "user-agent": USER_AGENT, ...headers },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    const { ok, status } = response;
    if (!ok && status !== 304) throw explainStatus(url, status, response.headers);
    return { status, headers: response.headers, body: await readBody(url, response) };
  });
}

async function readBody({ host }: URL, { body }: Response): Promise<Buffer> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of body ?? []) {
    size += chunk.length;
    if (size > LARGEST_BODY_MB * 2 ** 20) {
      throw new SourceError(`${host} sent more than ${LARGEST_BODY_MB} MB.`, { isLasting: true });
    }
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}
