import { setTimeout } from "node:timers/promises";
import type { App } from "../App.ts";

export const VICTIMS = ["worker", "app", "neo4j"] as const;
export type Victim = (typeof VICTIMS)[number];

export interface Round {
  /** All that must not depend on the fault. */
  outcome: { report: object; events: object[]; messages: object[] };
  /** The kind of job that was open at the fault, if any. */
  during: string | undefined;
  ms: number;
}

interface Job {
  kind: string;
  status: string;
  failure: string | null;
}

const LONGEST_MS = 300_000;

/**
 * Imports a file into a new workspace, kills `victim` after `afterMs`, and waits until all is detected. Only a
 * killed app is started again, as a service manager would.
 */
export async function playRound(
  app: App,
  workspace: string,
  file: string,
  fault?: { victim: Victim; afterMs: number },
): Promise<Round> {
  await app.ask(`mutation { createWorkspace(name: "${workspace}") { name } }`);
  const importId = await app.startImport(workspace, file);
  const startedAt = Date.now();
  let during: string | undefined;
  if (fault) {
    await setTimeout(fault.afterMs);
    during = (await readOpenJobs(app, workspace))[0]?.kind.toLowerCase();
    await kill(app, fault.victim);
  }
  await awaitJobs(app, workspace);
  const ms = Date.now() - startedAt;
  return { outcome: await readOutcome(app, workspace, importId), during, ms };
}

export async function awaitJobs(app: App, workspace: string): Promise<void> {
  const startedAt = Date.now();
  // While Neo4j is away, the API says so.
  while ((await readOpenJobs(app, workspace).catch(keepFailure))?.length !== 0) {
    if (!app.isRunning || Date.now() - startedAt > LONGEST_MS)
      throw new Error(`"${workspace}" did not come to an end.`);
    await setTimeout(250);
  }
}

export async function readOutcome(app: App, workspace: string, importId: string): Promise<Round["outcome"]> {
  const { import: record } = await app.ask<{ import: object }>(
    `{ import(workspace: "${workspace}", id: "${importId}") { status report { read added duplicate skipped rejected } } }`,
  );
  const events = await readAll(
    app,
    workspace,
    "events",
    "id title messageCount status stages { start messageCount }",
  );
  const messages = await readAll(app, workspace, "messages", "id text event { id }");
  return { report: record, events, messages };
}

class JobFailed extends Error {}

function keepFailure(error: unknown): undefined {
  if (error instanceof JobFailed) throw error;
}

async function readOpenJobs(app: App, workspace: string): Promise<Job[]> {
  const { jobs } = await app.ask<{ jobs: { nodes: Job[] } }>(
    `{ jobs(workspace: "${workspace}") { nodes { kind status failure } } }`,
  );
  const failed = jobs.nodes.find(({ failure }) => failure !== null);
  if (failed) throw new JobFailed(`A job in "${workspace}" failed: ${failed.failure}`);
  return jobs.nodes.filter(({ status }) => status !== "SUCCEEDED");
}

async function kill(app: App, victim: Victim): Promise<void> {
  if (victim === "app") return app.stop("SIGKILL").then(() => app.start());
  const doomed = app.processes.filter(({ name }) =>
    name.startsWith(victim === "neo4j" ? "java" : "groundswell-job"),
  );
  if (doomed.length === 0) throw new Error(`There is no ${victim} to kill.`);
  for (const { pid } of doomed) process.kill(pid, "SIGKILL");
}

async function readAll(app: App, workspace: string, list: string, fields: string): Promise<object[]> {
  type Page = { nodes: object[]; pageInfo: { endCursor: string; hasNextPage: boolean } };
  const nodes: object[] = [];
  for (let after: string | null = null; ; ) {
    const { page }: { page: Page } = await app.ask(
      `query ($after: String) { page: ${list}(workspace: "${workspace}", first: 100, after: $after) {
         nodes { ${fields} } pageInfo { endCursor hasNextPage } } }`,
      { after },
    );
    nodes.push(...page.nodes);
    if (!page.pageInfo.hasNextPage) return nodes;
    after = page.pageInfo.endCursor;
  }
}
