import { randomUUID } from "node:crypto";
import { once } from "node:events";
import { expect, test } from "vitest";
import { freshWorkspace, testGraph } from "#test/support/testGraph.ts";
import { claimJob } from "./jobs/claims.ts";
import { submitJob } from "./jobs/queue.ts";
import {
  keepAlive,
  type Lease,
  type LeaseKind,
  LeaseLost,
  releaseLease,
  renewLease,
  takeLease,
  withLease,
} from "./leases.ts";
import { ensureActiveRun } from "./runs/lifecycle.ts";
import { createSource } from "./sources.ts";
import { ensureWorkspace } from "./workspaces.ts";

const graph = await testGraph();
const CREATE: Record<LeaseKind, (workspace: string) => Promise<string>> = {
  async run(workspace) {
    await ensureWorkspace(graph, workspace);
    return (await ensureActiveRun(graph, workspace)).id;
  },
  job: async (workspace) => (await submitJob(graph, { workspace, kind: "train", title: "", input: null })).id,
  async source(workspace) {
    await createSource(graph, {
      workspace,
      name: "news",
      isPublicOnly: false,
      settings: { token: null } as never,
    });
    return `${workspace}/news`;
  },
};
const expire = ({ holder }: Lease) =>
  graph.write("MATCH (n:Run|Job|Source {holder: $holder}) SET n.leasedUntil = timestamp() - 1", { holder });

test.each(["run", "job", "source"] as const)(
  "a %s has one holder, and one that was replaced can do nothing",
  async (kind) => {
    const id = await CREATE[kind](freshWorkspace());
    const take = () => takeLease(graph, kind, id);
    const [first, ...others] = (await Promise.all([take(), take(), take(), take()])).filter(Boolean);
    expect(others).toEqual([]);
    await expire(first);
    await renewLease(graph, first);
    expect(await take()).toBeUndefined();
    await expire(first);
    const second = await take();
    await expect(renewLease(graph, first)).rejects.toThrow(LeaseLost);
    expect(await releaseLease(graph, first)).toBe(false);
    expect(await releaseLease(graph, second)).toBe(true);
    expect(await take()).toBeDefined();
  },
);

test("work outlasts an outage, and is told to stop once its lease is lost", async () => {
  const lost = new LeaseLost({ kind: "job", id: "j", holder: "h" });
  const faults = [new Error("The database is away."), lost];
  const reason = await keepAlive(
    () => Promise.reject(faults.shift()),
    (signal) => once(signal, "abort").then(() => signal.reason),
  );
  expect(reason).toBe(lost);
});

test("a run's writer gives way when its own lease is lost, and passes on the loss of its job's", async () => {
  const id = await CREATE.run(freshWorkspace());
  const ofJob = new LeaseLost({ kind: "job", id, holder: randomUUID() });
  await expect(withLease(graph, id, () => Promise.reject(ofJob))).rejects.toBe(ofJob);
  let successor: Lease | undefined;
  const isDone = await withLease(graph, id, async (lease) => {
    while (successor === undefined) successor = await expire(lease).then(() => takeLease(graph, "run", id));
    await renewLease(graph, lease);
  });
  expect(isDone).toBe(false);
  await renewLease(graph, successor);
});

test("a job that format 1 left running, with no holder, is taken up and counts one crash", async () => {
  const id = await CREATE.job(freshWorkspace());
  await graph.write(
    "MATCH (j:Job {id: $id}) SET j.status = 'running', j.attempts = 1, j.leasedUntil = timestamp() - 1",
    { id },
  );
  expect(await graph.transaction((transaction) => claimJob(transaction, id, []))).toMatchObject({
    attempt: 2,
  });
  expect(await graph.read("MATCH (j:Job {id: $id}) RETURN j.crashes AS crashes", { id })).toEqual([
    { crashes: 1 },
  ]);
});
