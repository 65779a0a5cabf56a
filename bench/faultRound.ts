// One round of the `faults` benchmark. A new workspace with watchlists imports a file. Then an analyst corrects it, some
// messages are deleted, and an account is erased. A process may be killed during the import or during the deletions.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { greatest, group, sum } from "d3-array";
import type { Post } from "#test/support/chatServer.ts";
import type { App, Victim } from "./support/app.ts";
import { corpusFiles } from "./support/corpora.ts";

const LONGEST_MS = 600_000;
/** One message in this many is deleted. */
const DELETED_EVERY = 100;

const WATCHLISTS: object[] = [
  { minMessages: 20 },
  { triggers: ["NEW_EVENT", "NEW_STORY", "SURGE", "FORECAST", "TOLL", "URGENT"], alertsPerHour: 3600 },
];

export interface Rig {
  app: App;
  file: string;
  /** The server that the watchlists' webhooks go to. */
  receiver: { origin: string; posts: Post[] };
}

export interface Fault {
  victim: Victim;
  /** The work that it interrupts, and how long after that began. */
  stage: Stage;
  afterMs: number;
}

export type Stage = "import" | "deletions";

export interface Round {
  /** All that must not depend on the fault. */
  outcome: Outcome;
  /** The kind of job that was open at the fault. If there was none, nothing was killed. */
  during: string | undefined;
  ms: Record<Stage, number>;
}

export interface Outcome {
  report: object;
  events: { id: string }[];
  messages: { id: string; author: string }[];
  groups: object[];
  /** What the alerts tell of. How they divide it among them depends on the clock. */
  findings: { count: number; eventIds: string[] };
}

/**
 * Writes three batches of an import: the start of Ottawa's shooting, with its reposts, places and tolls, and some hours
 * of accounts that act together.
 */
export function writeInput(path: string): void {
  const read = (corpus: string): string[] => readFileSync(corpusFiles(corpus)[0], "utf8").trim().split("\n");
  const shooting = read("pheme").filter((line) => JSON.parse(line).label.includes("ottawa"));
  writeFileSync(path, [...shooting.slice(0, 4000), ...read("trolls").slice(0, 1500)].join("\n"));
}

/** Only a killed app is started again, as a service manager would. */
export async function playRound(rig: Rig, workspace: string, fault?: Fault): Promise<Round> {
  const { app } = rig;
  let during: string | undefined;
  const finish = async (stage: Stage): Promise<number> => {
    const startedAt = Date.now();
    if (fault?.stage === stage) {
      await setTimeout(fault.afterMs);
      during = (await readOpenJobs(app, workspace))[0]?.kind.toLowerCase();
      if (during) await app.kill(fault.victim);
    }
    await awaitJobs(app, workspace);
    return Date.now() - startedAt;
  };
  const importId = await beginImport(rig, workspace);
  const importMs = await finish("import");
  await awaitAlerts(rig, workspace);
  await beginDeletions(rig, workspace);
  const ms = { import: importMs, deletions: await finish("deletions") };
  return { outcome: await readOutcome(rig, workspace, importId), during, ms };
}

/** Gives the import's id. */
export async function beginImport({ app, file, receiver }: Rig, workspace: string): Promise<string> {
  await app.createWorkspace(workspace);
  for (const input of WATCHLISTS) {
    const { watchlist } = await app.ask<{ watchlist: { id: string } }>(
      `mutation ($input: WatchlistInput!) { watchlist: createWatchlist(workspace: "${workspace}", input: $input) { id } }`,
      { input },
    );
    await app.ask(
      `mutation { setWebhook(workspace: "${workspace}", watchlist: "${watchlist.id}", url: "${receiver.origin}/hook") }`,
    );
  }
  return app.startImport(workspace, file);
}

/** Renames the largest event and moves a message out of it, which the deletions' jobs must keep. */
async function beginDeletions({ app, file }: Rig, workspace: string): Promise<void> {
  const scope = `workspace: "${workspace}"`;
  const { events } = await app.ask<{ events: { nodes: { id: string; firstReport: { id: string } }[] } }>(
    `{ events(${scope}, orderBy: MESSAGE_COUNT, first: 1) { nodes { id firstReport { id } } } }`,
  );
  const [{ id, firstReport }] = events.nodes;
  const messages: Outcome["messages"] = readFileSync(file, "utf8")
    .split("\n")
    .map((line) => JSON.parse(line));
  const busiest = greatest(
    group(messages, ({ author }) => author),
    ([, own]) => own.length,
  );
  await app.ask(
    `mutation ($deletions: [ID!]!, $author: String!) {
       renameEvent(${scope}, id: "${id}", title: "The shooting") { id }
       moveMessage(${scope}, id: "${firstReport.id}") { id }
       pushMessages(${scope}, deletions: $deletions) { added }
       eraseAuthor(${scope}, author: $author) { id } }`,
    {
      deletions: messages.filter((_, index) => index % DELETED_EVERY === 0).map((message) => message.id),
      author: busiest?.[0],
    },
  );
}

export async function readOutcome(rig: Rig, workspace: string, importId: string): Promise<Outcome> {
  const { app } = rig;
  const scope = `workspace: "${workspace}"`;
  const alerts = await awaitAlerts(rig, workspace);
  const { import: report } = await app.ask<{ import: object }>(
    `{ import(${scope}, id: "${importId}") { status report { read added duplicate skipped rejected } } }`,
  );
  const eventIds = alerts.flatMap(({ findings }) => findings.flatMap(({ event }) => event?.id ?? []));
  return {
    report,
    events: await app.readAll(
      "events",
      scope,
      `id title type messageCount sourceCount coordinated status stages { start messageCount }
       stories(first: 0) { totalCount } forecast { low median high } tolls { kind latest { count } }`,
    ),
    messages: await app.readAll(
      "messages",
      scope,
      "id author text kind coordinated event { id } substory { id } namedPlaces { place { id } }",
    ),
    groups: await app.readAll("coordinatedGroups", scope, "accountCount formedAt"),
    findings: {
      count: sum(alerts, ({ findingCount }) => findingCount),
      eventIds: [...new Set(eventIds)].sort(),
    },
  };
}

interface Alert {
  id: string;
  findingCount: number;
  findings: { event: { id: string } | null }[];
}

/** Gives the alerts, once no finding is held back and each alert has reached its webhook. */
async function awaitAlerts({ app, receiver }: Rig, workspace: string): Promise<Alert[]> {
  const scope = `workspace: "${workspace}"`;
  for (const deadline = Date.now() + LONGEST_MS; Date.now() < deadline; await setTimeout(500)) {
    const { watchlists } = await app.ask<{ watchlists: { held: object | null }[] }>(
      `{ watchlists(${scope}) { held { count } } }`,
    );
    if (watchlists.some(({ held }) => held)) continue;
    const alerts = await app.readAll<Alert>("alerts", scope, "id findingCount findings { event { id } }");
    if (alerts.every(({ id }) => receiver.posts.some(({ body }) => body.includes(id)))) return alerts;
  }
  throw new Error(`Not all alerts of "${workspace}" were delivered.`);
}

interface Job {
  kind: string;
  status: string;
  failure: string | null;
}

class JobFailed extends Error {}

export async function awaitJobs(app: App, workspace: string): Promise<void> {
  const startedAt = Date.now();
  // While Neo4j is away, the API says so.
  while ((await readOpenJobs(app, workspace).catch(keepFailure))?.length !== 0) {
    if (!app.isRunning || Date.now() - startedAt > LONGEST_MS)
      throw new Error(`"${workspace}" did not come to an end.`);
    await setTimeout(500);
  }
}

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
