import { describe, expect, test } from "vitest";
import type { Graph } from "#graph/connection/graph.ts";
import { writeRetentionDays } from "#graph/erasure/retention.ts";
import { requireImport } from "#graph/imports/records.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { eraseJob } from "#pipeline/erase/eraseJob.ts";
import { BATCH_MESSAGES } from "#pipeline/import/batches.ts";
import { undoImport } from "#pipeline/import/importJob.ts";
import { planImport } from "#pipeline/import/requests.ts";
import { runImport } from "#pipeline/import/runImport.ts";
import { runQueuedJobs } from "#pipeline/jobs/foreground.ts";
import { recoverCascades } from "#pipeline/runs/requests.ts";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { storeBatch } from "./storeBatch.ts";

const MANY = BATCH_MESSAGES + 300;
const TEXT = "the ferry is late again";
const today = new Date().toISOString();
const original = {
  id: "viral",
  text: TEXT,
  createdAt: "2024-03-01T10:00:00Z",
  author: "ana",
  authorLocation: "Paris, France",
};
const many = (fields: (index: number) => object) =>
  Array.from({ length: MANY }, (_, index) => ({ id: `r${index}`, createdAt: today, ...fields(index) }));
const reposts = many((index) => ({
  text: index % 2 ? "" : "the ferry is…",
  repostOf: "viral",
  authorLocation: "Lyon, France",
}));

const real = await testGraph();
/** The real graph, which fails a transaction that writes more messages than a batch has. */
const graph: Graph = {
  ...real,
  transaction: (work) =>
    real.transaction(({ read, write }) => {
      const written = new Set();
      return work({
        read,
        write(cypher, parameters) {
          for (const { key } of cypher.includes("elementId(m)]") ? (parameters.rows as []) : [])
            written.add(key);
          expect(written.size).toBeLessThanOrEqual(BATCH_MESSAGES + 1);
          return write(cypher, parameters);
        },
      });
    }),
};

/** Stops the work after the first page of a cascade. */
function crash({ activity }) {
  if (activity.startsWith("Updating")) throw new Error("crashed");
}

async function open(records: object[] = []) {
  const workspace = freshWorkspace();
  await ensureWorkspace(graph, workspace);
  const load = (lines: object[]) => runImport(graph, workspace, planImport([scratchFile(lines)]));
  if (records.length > 0) await load(records);
  const erase = (account: string | null) =>
    eraseJob({
      id: "job",
      graph,
      workspace,
      input: { account },
      report() {},
      signal: new AbortController().signal,
    } as never);
  /** How many messages show the text, how many nodes hold it in any way, and the reposts on the map. */
  const count = async () => {
    const [counts] = await graph.read(
      `MATCH (m:Message|Absent|Place) WHERE m.key STARTS WITH $workspace + '/'
       RETURN sum(toInteger(coalesce(m.text = $text, false))) AS shown,
         sum(toInteger(coalesce(m.text, m.claims, '') CONTAINS 'ferry')) AS held,
         sum(reduce(sum = 0, count IN [(m)-[flow:RETWEETED_TO]->() | flow.count] | sum + count)) AS flows`,
      { workspace, text: TEXT },
    );
    return counts;
  };
  return { workspace, load, erase, count };
}

describe("a post with more reposts than a batch", async () => {
  const { workspace, load, count } = await open();
  const whole = { shown: MANY + 1, held: MANY + 1, flows: MANY };

  test("lends its text to them when it comes last, and an import that crashes meanwhile resumes with the right report", async () => {
    const plan = planImport([scratchFile([...reposts, ...Array(20_000).fill(""), original])]);
    await expect(runImport(graph, workspace, plan, { onProgress: crash })).rejects.toThrow("crashed");
    expect((await count()).shown).toBe(BATCH_MESSAGES + 1);
    const report = await runImport(graph, workspace, plan);
    expect(report).toMatchObject({ added: MANY + 1, skipped: 20_000, edited: 0, deleted: 0 });
    expect((await requireImport(graph, plan.id)).report).toEqual(report);
    expect(await count()).toEqual(whole);
  });

  test("is deleted with them by an import, and comes back with them when that is undone", async () => {
    const plan = planImport([scratchFile([{ delete: { status: { id_str: "viral" } } }])]);
    expect(await runImport(graph, workspace, plan)).toMatchObject({ deleted: MANY + 1 });
    expect(await count()).toMatchObject({ shown: 0, flows: 0 });
    await undoImport(graph, plan.id);
    expect(await count()).toEqual(whole);
  });

  test("is deleted by a source that then crashes: no import brings it back, and a worker finishes the deletion", async () => {
    const target = { workspace, origin: { kind: "source", id: "live" }, onProgress: crash } as const;
    const deletion = { outcome: "deletion", target: { id: "viral" } } as const;
    await expect(storeBatch(graph, target, [deletion])).rejects.toThrow("crashed");
    expect(await load([original, reposts[0], { ...reposts[0], id: "new" }])).toMatchObject({ added: 0 });
    expect((await count()).shown).toBe(MANY - BATCH_MESSAGES);
    await graph.write("MATCH (c:Cascade {workspace: $workspace}) SET c.movedAt = 0", { workspace });
    await recoverCascades(graph);
    await runQueuedJobs(graph, workspace);
    expect(await count()).toEqual({ shown: 0, held: 0, flows: 0 });
  });
});

test("retention leaves many reposts their text, and erasing an author takes all of them", async () => {
  const kept = await open([original, ...reposts]);
  await writeRetentionDays(graph, kept.workspace, 30);
  expect(await kept.erase(null)).toEqual({ summary: "Deleted 1 old messages." });
  expect(await kept.count()).toEqual({ shown: MANY, held: MANY, flows: 0 });

  await kept.load([original]);
  expect((await kept.erase("ana")).summary).toContain(`Deleted ${MANY + 1} messages`);
  expect(await kept.count()).toEqual({ shown: 0, held: 0, flows: 0 });
});

test.each(["deleted", "suspended"])(
  "an account with more posts than a batch is %s, and restored by an undo",
  async (status) => {
    const did = "did:plc:leaver";
    const { workspace, count } = await open(
      many((index) => ({ id: `at://${did}/post/${index}`, text: TEXT })),
    );
    const leaving = {
      did,
      time_us: Date.now() * 1000,
      kind: "account",
      account: { active: false, status },
    };
    const plan = planImport([scratchFile([leaving])]);
    expect(await runImport(graph, workspace, plan)).toMatchObject({ deleted: MANY });
    expect((await count()).shown).toBe(0);
    await undoImport(graph, plan.id);
    expect((await count()).shown).toBe(MANY);
  },
);
