import { createHash, randomUUID } from "node:crypto";
import { createWriteStream, rmSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";

export interface Download {
  url: string;
  sha256: string;
  path: string;
  onBytes(received: number): void;
}

/** Downloads a file. It appears at `path` only when whole and as expected, so one that exists can be trusted. */
export async function downloadVerified({ url, sha256, path, onBytes }: Download): Promise<void> {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`the server answered ${response.status}`);
  await mkdir(dirname(path), { recursive: true });
  const partial = `${path}.${randomUUID()}.partial`;
  const hash = createHash("sha256");
  async function* watch(chunks: AsyncIterable<Uint8Array>): AsyncGenerator<Uint8Array> {
    let received = 0;
    for await (const chunk of chunks) {
      hash.update(chunk);
      received += chunk.length;
      onBytes(received);
      yield chunk;
    }
  }
  const discard = (): void => rmSync(partial, { force: true });
  // Ctrl-C ends the process without waiting for the download.
  process.once("exit", discard);
  try {
    await pipeline(response.body, watch, createWriteStream(partial));
    if (hash.digest("hex") !== sha256) throw new Error("the file does not match its checksum");
    await rename(partial, path);
  } finally {
    process.off("exit", discard);
    discard();
  }
}
