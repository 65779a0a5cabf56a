import { createServer } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { listenLocally } from "#test/sources/servers/listenLocally.ts";
import { scratchDirectory, scratchFile } from "#test/support/scratchDirectory.ts";
import { borrowEmptyGraph } from "#test/support/testGraph.ts";
import { BIN, newUser } from "./launch.ts";
import { sampleMessages } from "./sampleMessages.ts";
import { served } from "./served.ts";

test("a start whose detector cannot download its model says so, and serves what is stored", async () => {
  const graph = await borrowEmptyGraph();
  onTestFinished(() => graph.close());
  const store = { NEO4J_URI: graph.address.uri, NEO4J_PASSWORD: graph.address.password };
  const [first, second] = sampleMessages().map((message) => () => scratchFile([message]));
  const user = newUser(store);
  expect((await user.run("import", first())).status).toBe(0);
  expect((await user.run("redetect", "--detector", "clkd")).status).toBe(0);

  const hub = createServer((_request, response) => response.writeHead(403).end());
  onTestFinished(() => void hub.close());
  const offline = {
    GROUNDSWELL_CACHE: scratchDirectory(),
    HF_ENDPOINT: `http://${await listenLocally(hub)}`,
  };
  const start = newUser({ ...store, ...offline }).launch(...BIN, "start", second());
  const { query } = await served(start);
  await start.printed(/in no event yet\. This needs the multilingual model.*403/);
  expect((await query("{ messages { totalCount } }")).messages.totalCount).toBe(2);
});
