import { readdirSync } from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { createDetector } from "./detect/createDetector.ts";
import { detectInMemory } from "./detect/inMemory.ts";
import { readAnalysed } from "./files/analysedFiles.ts";

afterEach(() => void vi.unstubAllEnvs());

async function emptyCacheWithHub(answer: RequestListener) {
  const hub = createServer(answer);
  await new Promise<void>((listening) => hub.listen(0, "127.0.0.1", listening));
  onTestFinished(() => void hub.close());
  const cache = scratchDirectory();
  vi.stubEnv("GROUNDSWELL_CACHE", cache);
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${(hub.address() as AddressInfo).port}`);
  return () => readdirSync(cache, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
}

test.each<[string, RequestListener, string]>([
  ["refuses", (_, response) => response.writeHead(403).end(), "the server answered 403"],
  ["sends another file", (_, response) => response.end("{}"), "does not match its checksum"],
])("when the hub %s, CLKD stops, says why and keeps no file", async (_, answer, cause) => {
  const files = await emptyCacheWithHub(answer);
  await expect(createDetector({ ...DEFAULT_RUN_SETTINGS, detector: "clkd" })).rejects.toMatchObject({
    name: "UserError",
    message: expect.stringMatching(`needs the multilingual model.*${cause}.*save http`),
  });
  expect(files()).toEqual([]);
});

test("the default detector asks the hub for nothing", async () => {
  const hub = vi.fn<RequestListener>((_, response) => response.writeHead(403).end());
  await emptyCacheWithHub(hub);
  const { messages } = await readAnalysed(["sample/sample.jsonl"]);
  const { events } = await detectInMemory(messages.slice(0, 200), DEFAULT_RUN_SETTINGS);
  expect([...events.values()].some(({ languages }) => languages.length > 1)).toBe(true);
  expect(hub).not.toHaveBeenCalled();
});
