import { expect, test } from "vitest";
import { freshWorkspace } from "#test/support/testGraph.ts";
import { testApi } from "./testApi.ts";

const { ask } = await testApi();

test("the detectors are listed with the options that each takes", async () => {
  const { detectors } = await ask(
    "{ detectors { name label isDefault counts options { name label min max } } }",
  );
  expect(detectors.map(({ name }) => name)).toEqual(["graph", "refined", "clkd", "rl-lda", "mge-lda", "lda"]);
  expect(detectors.filter(({ isDefault }) => isDefault)).toMatchObject([
    { label: "Graph", counts: null, options: [{ name: "granularity", min: null, max: null }] },
  ]);
  expect(detectors[2].options).toMatchObject([
    { name: "granularity" },
    { name: "topics", label: "Number of events", min: 1, max: 500 },
    { name: "seed", min: 0, max: 2 ** 31 - 1 },
    { name: "backend" },
    { name: "model" },
  ]);
});

test("a run describes its detector", async () => {
  const workspace = freshWorkspace();
  await ask(`mutation { createWorkspace(name: "${workspace}") { name } }`);
  await ask(`mutation { setDetector(detector: "graph", workspace: "${workspace}") { id } }`);
  const { runs } = await ask(
    `{ runs(workspace: "${workspace}") { nodes { detectorDetails { name label } } } }`,
  );
  expect(runs.nodes).toEqual([{ detectorDetails: { name: "graph", label: "Graph" } }]);
});
