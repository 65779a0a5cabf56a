// WebSockets to addresses that users chose, read in batches and with bounded memory.

import type { IncomingMessage } from "node:http";
import { WebSocket } from "ws";
import type { Instant } from "#schema/message.ts";
import type { Access } from "./addresses.ts";
import { guardHost, USER_AGENT } from "./addresses.ts";
import { explainFailure, explainStatus, readErrorName, SourceError } from "./failures.ts";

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
        explainRefusal(url, response).then(reject, reject),
      );
    });
    return queue;
  } catch (error) {
    queue.close();
    signal.throwIfAborted();
    throw explainFailure(url, error);
  }
}

async function explainRefusal(url: URL, response: IncomingMessage): Promise<SourceError> {
  const headers = { get: (name: string): string | null => response.headers[name]?.toString() ?? null };
  return explainStatus(url, response.statusCode ?? 0, headers, await readErrorName(response));
}

export interface Pace {
  /** Frames are gathered for this long, so that each does not cost a transaction. */
  batchMs: number;
  /** At this many frames, or bytes, a batch is full and goes at once. */
  frames: number;
  bytes: number;
  /** With this many bytes waiting to be taken, the connection is closed. */
  backlogBytes: number;
  /** A server that answers no ping for this long is taken for gone. */
  silenceMs: number;
}

export const PACE: Pace = {
  batchMs: 2000,
  frames: 2000,
  bytes: 8 * 2 ** 20,
  backlogBytes: 48 * 2 ** 20,
  silenceMs: 30_000,
};

/** The name of the error with which a socket ends that was closed because its reader fell behind. */
export const BACKLOG_FULL = "BacklogFull";

interface FrameBatch {
  frames: string[];
  /** All that had come from the server until then is in this batch or an earlier one. */
  heardAt: Instant;
}

/**
 * A socket's frames in batches. The socket is never paused, since a ping would then wait behind the unread frames, and
 * Jetstream allows five seconds for the pong. Memory is bounded by hanging up instead.
 */
class FrameQueue {
  private readonly socket: WebSocket;
  private readonly pace: Pace;
  private readonly signal: AbortSignal;
  private readonly frames: { data: Buffer; heardAt: Instant }[] = [];
  private bytes = 0;
  private heardAt: Instant = Date.now();
  private takenAt: Instant = Date.now();
  private end: SourceError | undefined;
  private wake = (): void => {};

  constructor(socket: WebSocket, url: URL, pace: Pace, signal: AbortSignal) {
    [this.socket, this.pace, this.signal] = [socket, pace, signal];
    let silentChecks = 0;
    const hear = (): void => {
      silentChecks = 0;
      this.heardAt = Date.now();
    };
    // Counting checks rather than time, a stall of our own is not taken for the server's.
    const watchdog = setInterval(() => {
      if (socket.readyState !== socket.OPEN) return;
      if (++silentChecks <= 3) return socket.ping();
      this.end ??= new SourceError(`${url.host} fell silent.`);
      socket.terminate();
    }, pace.silenceMs / 3);
    signal.addEventListener("abort", this.close);
    socket.on("open", hear).on("pong", hear);
    socket.on("message", (data: Buffer) => {
      hear();
      this.add(data, url);
    });
    socket.on("error", (error) => {
      this.end ??= explainFailure(url, error);
    });
    socket.on("close", () => {
      clearInterval(watchdog);
      signal.removeEventListener("abort", this.close);
      this.end ??= new SourceError(`${url.host} closed the connection.`);
      this.wake();
    });
  }

  /** The next batch, which may be empty. Once the socket has closed and all is taken, it throws the cause. */
  async take(): Promise<FrameBatch> {
    if (!this.end && !this.isFull()) {
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, Math.max(0, this.takenAt + this.pace.batchMs - Date.now()));
        this.wake = (): void => resolve(clearTimeout(timer));
      });
    }
    this.signal.throwIfAborted();
    if (this.end && this.frames.length === 0) throw this.end;
    let [count, bytes] = [0, 0];
    while (count < Math.min(this.frames.length, this.pace.frames) && bytes < this.pace.bytes)
      bytes += this.frames[count++].data.length;
    const taken = this.frames.splice(0, count);
    [this.bytes, this.takenAt] = [this.bytes - bytes, Date.now()];
    const heardAt = this.frames.length > 0 ? taken[count - 1].heardAt : this.heardAt;
    return { frames: taken.map(({ data }) => data.toString()), heardAt };
  }

  readonly close = (): void => this.socket.terminate();

  private add(data: Buffer, { host }: URL): void {
    this.frames.push({ data, heardAt: this.heardAt });
    this.bytes += data.length;
    if (this.isFull()) this.wake();
    if (this.bytes < this.pace.backlogBytes) return;
    this.end ??= new SourceError(`${host} sent faster than its messages could be stored.`, {
      errorName: BACKLOG_FULL,
    });
    this.close();
  }

  private isFull(): boolean {
    return this.frames.length >= this.pace.frames || this.bytes >= this.pace.bytes;
  }
}
