import type { IncomingMessage } from "node:http";
import { WebSocket } from "ws";
import type { SourceError } from "../sourceError.ts";
import { type Access, USER_AGENT } from "./access.ts";
import { explainFailure } from "./explainFailure.ts";
import { explainStatus } from "./explainStatus.ts";
import { FrameQueue, PACE, type Pace } from "./FrameQueue.ts";
import { guardHost } from "./guardHost.ts";

const LARGEST_FRAME_BYTES = 4 * 2 ** 20;
const HANDSHAKE_MS = 30_000;

export interface SocketOptions extends Access {
  headers?: Record<string, string>;
  pace?: Pace;
}

/** Opens a guarded WebSocket, or throws a SourceError. It follows no redirect. The caller closes it. */
export async function openSocket(
  url: URL,
  { isAllowed, signal, headers, pace = PACE }: SocketOptions,
): Promise<FrameQueue> {
  signal.throwIfAborted();
  const socket = new WebSocket(url, {
    lookup: guardHost(url.hostname, isAllowed),
    headers: { "user-agent": USER_AGENT, ...headers },
    maxPayload: LARGEST_FRAME_BYTES,
    handshakeTimeout: HANDSHAKE_MS,
    perMessageDeflate: false,
  } as WebSocket.ClientOptions);
  // Frames can come in the same packet as the handshake, so the queue listens from the start.
  const queue = new FrameQueue(socket, url, pace, signal);
  try {
    await new Promise((resolve, reject) => {
      socket.once("open", resolve).once("error", reject);
      socket.once("unexpected-response", (_request, response) =>
        refusalOf(url, response).then(reject, reject),
      );
    });
    return queue;
  } catch (error) {
    queue.close();
    signal.throwIfAborted();
    throw explainFailure(url, error);
  }
}

async function refusalOf(url: URL, response: IncomingMessage): Promise<SourceError> {
  let start = "";
  for await (const chunk of response) {
    start += chunk;
    if (start.length > 1000) break;
  }
  const headers = { get: (name: string): string | null => response.headers[name]?.toString() ?? null };
  return explainStatus(url, response.statusCode ?? 0, headers, /"error"\s*:\s*"(\w+)"/.exec(start)?.[1]);
}
