// Downloads a large file over a connection that may break, stall or pass through a proxy.

import { createHash, randomUUID } from "node:crypto";
import { createReadStream, renameSync, rmSync, statSync } from "node:fs";
import { type FileHandle, mkdir, open, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import retry, { AbortError } from "p-retry";
import { type Dispatcher, EnvHttpProxyAgent, fetch } from "undici";
import { describeSystemFault } from "#schema/systemFault.ts";

export interface Download {
  url: string;
  path: string;
  sha256?: string;
  /** A server that sends nothing for this long is given up, and asked again. */
  patienceMs: number;
  onBytes(received: number): void;
  onRetry(cause: string): void;
}

/** The waits are a half, one and two seconds. A try that brought more of the file is not counted. */
const RETRIES = { retries: 3, minTimeout: 500 };

/**
 * The file appears at `path` only when whole and as expected, so one that exists can be trusted. What came of a file
 * with a checksum is kept for the next call. Without one, nothing could tell that the file had changed in between.
 */
export async function download(request: Download): Promise<void> {
  const { path, sha256 } = request;
  const [kept, own] = [`${path}.partial`, `${path}.${randomUUID()}.partial`];
  const putAside = (): void => {
    if (sha256 && statSync(own, { throwIfNoEntry: false })?.size) renameSync(own, kept);
    rmSync(own, { force: true });
  };
  await mkdir(dirname(path), { recursive: true });
  // Of several processes that share the cache, one wins this renaming, and the others start from nothing.
  await rename(kept, own).catch(() => {});
  // Ctrl-C ends the process without waiting for the download.
  process.once("exit", putAside);
  try {
    await fillFile(own, request);
    if (sha256 && (await hashFile(own)) !== sha256) {
      rmSync(own);
      throw new Error("the file does not match its checksum");
    }
    await rename(own, path);
    rmSync(kept, { force: true });
  } finally {
    process.off("exit", putAside);
    putAside();
  }
}

/** Gives what went wrong, as the middle of a sentence. */
export function describeDownloadFailure(error: Error): string {
  const cause = (error.cause ?? error) as NodeJS.ErrnoException;
  return cause.code?.endsWith("_TIMEOUT")
    ? "the server stopped answering"
    : (describeSystemFault(cause) ?? cause.message);
}

interface Transfer extends Download {
  dispatcher: Dispatcher;
  file: FileHandle;
  /** The bytes in the file. */
  size: number;
  /** The version of the file that they belong to, if the server names one. */
  etag?: string | null;
}

async function fillFile(path: string, request: Download): Promise<void> {
  const { patienceMs, onRetry } = request;
  const dispatcher = new EnvHttpProxyAgent({ headersTimeout: patienceMs, bodyTimeout: patienceMs });
  const file = await open(path, "a");
  try {
    const transfer: Transfer = { ...request, dispatcher, file, size: (await file.stat()).size };
    let furthest = transfer.size;
    await retry(
      // The library would not try again after fetch's own errors, unless it knew their wording.
      () =>
        fetchRest(transfer).catch((error) =>
          Promise.reject(error instanceof TypeError ? (error.cause ?? error) : error),
        ),
      {
        ...RETRIES,
        shouldConsumeRetry: () => {
          const isStuck = transfer.size <= furthest;
          furthest = Math.max(furthest, transfer.size);
          return isStuck;
        },
        onFailedAttempt: ({ error, retriesLeft }) => {
          if (retriesLeft > 0) onRetry(describeDownloadFailure(error));
        },
      },
    );
  } finally {
    await Promise.all([file.close(), dispatcher.destroy()]);
  }
}

async function fetchRest(transfer: Transfer): Promise<void> {
  const { url, dispatcher, file, size, etag, onBytes } = transfer;
  const headers = { range: `bytes=${size}-`, ...(etag && { "if-range": etag }) };
  const response = await fetch(url, { dispatcher, headers });
  const { status } = response;
  // Nothing lies beyond the bytes that are here.
  if (status === 416) return;
  if (!response.ok) {
    const refusal = new Error(`the server answered ${status}`);
    throw status >= 500 || status === 408 || status === 429 ? refusal : new AbortError(refusal);
  }
  // The server sends the whole file if it knows no ranges, or if the file has changed.
  if (status !== 206) {
    await file.truncate();
    transfer.size = 0;
  }
  transfer.etag = response.headers.get("etag");
  for await (const chunk of response.body ?? []) {
    // A full disk is not mended by asking again.
    await file.appendFile(chunk).catch((error) => Promise.reject(new AbortError(error)));
    transfer.size += chunk.length;
    onBytes(transfer.size);
  }
}

async function hashFile(path: string): Promise<string> {
  const hash = createHash("sha256");
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex");
}
