import { expect, test } from "vitest";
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

test("a wrong password is named as the cause", async () => {
  await expect(connect({ ...graph.address, password: "mistyped" })).rejects.toThrow(/refused the password/);
});

test("an address of another kind is named as the cause", async () => {
  await expect(connect({ ...graph.address, uri: "ftp://127.0.0.1" })).rejects.toThrow(/not a Neo4j address/);
});
