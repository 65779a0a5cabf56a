// HTTP requests to addresses that users chose, with every connection checked against the address rule.

import type { Response } from "undici";
import { Agent, buildConnector, fetch } from "undici";
import type { Access, AddressRule } from "./addresses.ts";
import { guardHost, USER_AGENT } from "./addresses.ts";
import type { HeaderReader } from "./failures.ts";
import { explainFailure, explainStatus, readErrorName, SourceError } from "./failures.ts";

const LARGEST_BODY_MB = 20;
const DOWNLOAD_TIMEOUT_MS = 60_000;

export interface Download {
  /** Where it came from, after any redirects. */
  url: string;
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
      signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS),
    });
    const { ok, status } = response;
    if (!ok && status !== 304) throw explainStatus(url, status, response.headers);
    return { url: response.url, status, headers: response.headers, body: await readBody(url, response) };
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

const POST_TIMEOUT_MS = 15_000;

/** A guarded POST of JSON that gives the headers of a success, or throws a SourceError. A redirect is a failure. */
export function post(
  url: URL,
  headers: Record<string, string>,
  body: string,
  access: Access,
): Promise<HeaderReader> {
  return withGuardedAgent(url, access, async (dispatcher): Promise<HeaderReader> => {
    const response = await fetch(url, {
      method: "POST",
      dispatcher,
      redirect: "manual",
      headers: { "user-agent": USER_AGENT, "content-type": "application/json", ...headers },
      body,
      signal: AbortSignal.timeout(POST_TIMEOUT_MS),
    });
    if (response.ok) return response.headers;
    const errorName = await readErrorName(response.body).catch(() => undefined);
    throw explainStatus(url, response.status, response.headers, errorName);
  });
}

/** Lends an agent for one request, which an abort cuts off. Any other failure is thrown as a SourceError. */
async function withGuardedAgent<Result>(
  url: URL,
  access: Access,
  request: (dispatcher: Agent) => Promise<Result>,
): Promise<Result> {
  access.signal.throwIfAborted();
  const dispatcher = createGuardedAgent(access.isAllowed);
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

/** Checks each connection that it makes, a redirect's too. */
function createGuardedAgent(isAllowed: AddressRule): Agent {
  return new Agent({
    connect(options, callback): void {
      try {
        buildConnector({ lookup: guardHost(options.hostname, isAllowed) })(options, callback);
      } catch (error) {
        callback(error as Error, null);
      }
    },
  });
}
