import { createHash } from "node:crypto";
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { connect } from "node:net";
import { dirname } from "node:path";
import { beforeEach, expect, onTestFinished, test, vi } from "vitest";
import { formatProgress } from "#schema/progress.ts";
import { listenLocally } from "#test/sources/servers/listenLocally.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { cacheDirectory } from "./cacheDirectory.ts";
import { fetchHubFile, toCachePath } from "./hub.ts";

const WEIGHTS = "abcdefghijklmnopqrstuvwxyz";
const UNPINNED = { model: "owner/model", revision: "main", name: "weights" };
const FILE = { ...UNPINNED, sha256: createHash("sha256").update(WEIGHTS).digest("hex") };

beforeEach(() => {
  vi.stubEnv("GROUNDSWELL_CACHE", scratchDirectory());
  for (const name of ["http_proxy", "HTTP_PROXY", "no_proxy", "NO_PROXY"]) vi.stubEnv(name, undefined);
});

async function startServer(server) {
  onTestFinished(() => void server.close().closeAllConnections());
  return listenLocally(server);
}

/** A hub that redirects to its files, as the real one does. Each request for one takes the next of `answers`. */
async function startHub(...answers) {
  const ranges = [];
  const hub = createServer((request, response) => {
    if (request.url !== "/stored") return void response.writeHead(302, { location: "/stored" }).end();
    ranges.push(request.headers.range);
    (answers.shift() ?? send())(request, response);
  });
  vi.stubEnv("HF_ENDPOINT", `http://${await startServer(hub)}`);
  return ranges;
}

/** Sends the range that was asked for, or only `count` bytes of it and then does `after`. */
const send =
  ({ count = 0, after = (response) => response.destroy(), text = WEIGHTS, hasRanges = true } = {}) =>
  ({ headers }, response) => {
    const etag = `"${text}"`;
    const isRange = hasRanges && (headers["if-range"] ?? etag) === etag;
    const rest = text.slice(isRange ? Number(/\d+/.exec(headers.range)[0]) : 0);
    response.writeHead(isRange ? 206 : 200, { etag, "content-length": rest.length });
    if (count) response.write(rest.slice(0, count), () => setTimeout(after, 50, response));
    else response.end(rest);
  };
const refuse = (status) => (_request, response) => response.writeHead(status).end();

const fetchText = async (file, onProgress) =>
  readFileSync(await fetchHubFile(file, "it", onProgress), "utf8");
const listFiles = () => readdirSync(dirname(toCachePath(FILE)));

test("a download goes on from where it broke off, however often it does", async () => {
  const ranges = await startHub(...Array(5).fill(send({ count: 2 })), refuse(503));
  expect(await fetchText(FILE)).toBe(WEIGHTS);
  expect(ranges).toEqual([0, 2, 4, 6, 8, 10, 10].map((start) => `bytes=${start}-`));
  expect(listFiles()).toEqual(["weights"]);
});

test("a server that stalls is asked again, and the user is told", async () => {
  vi.stubEnv("HF_HUB_DOWNLOAD_TIMEOUT", "0.1");
  await startHub(send({ count: 5, after: () => {} }));
  const lines = [];
  expect(await fetchText(FILE, (progress) => lines.push(formatProgress(progress)))).toBe(WEIGHTS);
  expect(lines).toContain("Asking again for it: the server stopped answering");
});

test("what came before a failure is not downloaded again by the next call", async () => {
  const ranges = await startHub(send({ count: 5 }), refuse(403));
  await expect(fetchText(FILE)).rejects.toThrow("could not be downloaded (the server answered 403)");
  expect(listFiles()).toEqual(["weights.partial"]);
  expect(await fetchText(FILE)).toBe(WEIGHTS);
  expect(ranges.at(-1)).toBe("bytes=5-");
});

test("a failure, which viewers read, names neither the cache's folder nor the mirror", async () => {
  await startHub(refuse(403));
  const failures = [await fetchText(FILE).catch(({ message }) => message)];
  const blocked = { ...FILE, name: "file/weights" };
  writeFileSync(dirname(toCachePath(blocked)), "");
  failures.push(await fetchText(blocked).catch(({ message }) => message));
  expect(failures[0]).toContain(`as models/${FILE.model}/${FILE.revision}/weights in the cache folder`);
  expect(failures[1]).toContain("(file already exists)");
  for (const hidden of [cacheDirectory(), process.env.HF_ENDPOINT])
    expect(failures.join()).not.toContain(hidden);
});

test("a server that knows no ranges is given up if it never gets further", async () => {
  const ranges = await startHub(...Array(9).fill(send({ count: 5, hasRanges: false })));
  await expect(fetchText(UNPINNED)).rejects.toThrow("could not be downloaded (other side closed)");
  expect(ranges).toHaveLength(5);
  expect(listFiles()).toEqual([]);
});

test("a file that changes under a download is not spliced", async () => {
  await startHub(send({ count: 5, text: "0123456789" }));
  expect(await fetchText(UNPINNED)).toBe(WEIGHTS);
});

test("a download goes through the proxy that the environment names", async () => {
  await startHub();
  const hub = new URL(process.env.HF_ENDPOINT);
  const tunnels = [];
  const proxy = createServer().on("connect", ({ url }, client) => {
    tunnels.push(url);
    const upstream = connect(Number(hub.port), hub.hostname, () => client.write("HTTP/1.1 200 OK\r\n\r\n"));
    for (const [from, to] of [
      [client, upstream],
      [upstream, client],
    ])
      from.on("error", () => {}).pipe(to);
  });
  vi.stubEnv("HTTP_PROXY", `http://${await startServer(proxy)}`);
  expect(await fetchText(FILE)).toBe(WEIGHTS);
  expect(tunnels).toContain(hub.host);
});
