import { once } from "node:events";
import type { AddressInfo, Socket } from "node:net";
import { createConnection, createServer } from "node:net";
import { expect, onTestFinished, test } from "vitest";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { connect } from "./connect.ts";

const graph = await testGraph();

test("whole numbers are integers in Cypher, at any depth, and come back as numbers", async () => {
  const rows = await graph.read(
    "RETURN valueType($rows[0].n) AS whole, valueType($half) AS half, $rows[0].n AS n LIMIT $limit",
    { rows: [{ n: Number.MAX_SAFE_INTEGER }], half: 0.5, limit: 1 },
  );
  expect(rows).toEqual([{ whole: "INTEGER NOT NULL", half: "FLOAT NOT NULL", n: Number.MAX_SAFE_INTEGER }]);
});

test("a transaction that fails leaves nothing behind", async () => {
  const name = freshWorkspace();
  const failing = graph.transaction(async ({ write }) => {
    await write("CREATE (:Workspace {name: $name})", { name });
    throw new Error("halfway");
  });
  await expect(failing).rejects.toThrow("halfway");
  expect(await graph.read("MATCH (w:Workspace {name: $name}) RETURN w", { name })).toEqual([]);
});

test("a read cannot write", async () => {
  await expect(graph.read("CREATE (:Stray)")).rejects.toThrow(/read access mode/);
});

test("a read whose connection breaks is sent again", async () => {
  const { hostname, port } = new URL(graph.address.uri);
  let breaks = 0;
  const relay = createServer((client: Socket) => {
    const server = createConnection(Number(port), hostname);
    server.pipe(client);
    client.on("close", () => server.destroy());
    client.on("data", (data) =>
      data.includes("survivor") && breaks++ === 0 ? client.destroy() : server.write(data),
    );
  }).listen(0, "127.0.0.1");
  await once(relay, "listening");
  const relayed = await connect({
    ...graph.address,
    uri: `bolt://127.0.0.1:${(relay.address() as AddressInfo).port}`,
  });
  onTestFinished(() => relayed.close().then(() => void relay.close()));
  expect(await relayed.read("RETURN 1 AS survivor")).toEqual([{ survivor: 1 }]);
  expect(breaks).toBe(2);
});

test("a wrong password is named as the cause", async () => {
  await expect(connect({ ...graph.address, password: "mistyped" })).rejects.toThrow(/refused the password/);
});

test("an address of another kind is named as the cause", async () => {
  await expect(connect({ ...graph.address, uri: "ftp://127.0.0.1" })).rejects.toThrow(/not a Neo4j address/);
});

test("a transaction that loses one deadlock after another is retried beyond the driver's patience", async () => {
  const impatient = await connect(graph.address, 1);
  const names = [freshWorkspace(), freshWorkspace()];
  await graph.write("UNWIND $names AS name CREATE (:Workspace {name: name})", { names });
  onTestFinished(async () => {
    await graph.write("MATCH (w:Workspace) WHERE w.name IN $names DELETE w", { names });
    await impatient.close();
  });
  const lock = ({ write }, name) => write("MATCH (w:Workspace {name: $name}) SET w.lastSeq = 0", { name });
  const rivals: Promise<unknown>[] = [];
  let attempts = 0;
  await impatient.transaction(async (transaction) => {
    await Promise.all(rivals);
    await lock(transaction, names[0]);
    if (++attempts <= 3) {
      // The rival holds more locks, so Neo4j lets it win.
      await new Promise<void>((holdsSecond) => {
        const rival = graph.transaction(async (other) => {
          await other.write("UNWIND range(1, 50) AS n CREATE (s:Stray) DELETE s");
          await lock(other, names[1]);
          holdsSecond();
          await lock(other, names[0]);
        });
        rivals.push(rival);
      });
    }
    await lock(transaction, names[1]);
  });
  expect(attempts).toBe(4);
});
