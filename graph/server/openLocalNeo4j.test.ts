import { statSync } from "node:fs";
import { join } from "node:path";
import { expect, inject, test } from "vitest";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { testGraph } from "#test/support/testGraph.ts";
import { openLocalNeo4j } from "./openLocalNeo4j.ts";

const graph = await testGraph();
const directory = inject("neo4jDirectory");

test("the server listens on loopback only, over Bolt only, and reports to nobody", async () => {
  const rows = await graph.read<{ name: string; value: string }>("SHOW SETTINGS YIELD name, value");
  expect(Object.fromEntries(rows.map(({ name, value }) => [name, value]))).toMatchObject({
    "server.bolt.listen_address": expect.stringMatching(/^127\.0\.0\.1:\d+$/),
    "server.http.enabled": "false",
    "server.https.enabled": "false",
    "dbms.usage_report.enabled": "false",
    "dbms.security.auth_enabled": "true",
  });
});

test("the password is generated, and only its owner can read it", () => {
  expect(graph.address.password).toMatch(/^[0-9a-f]{48}$/);
  expect(statSync(join(directory, "password")).mode & 0o077).toBe(0);
});

test("a second user shares the server, and leaves it running for the first", async () => {
  const second = await openLocalNeo4j({ directory, cacheDirectory: cacheDirectory() });
  expect(second.address).toEqual(graph.address);
  await second.release();
  expect(await graph.read("RETURN 1 AS one")).toEqual([{ one: 1 }]);
});
