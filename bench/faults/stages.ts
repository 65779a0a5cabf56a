// The work that a workspace of the `faults` benchmark goes through. It is compared after each stage, since an erasure
// detects everything anew, and would hide what an earlier fault had done to the events.

import { setTimeout } from "node:timers/promises";
import type { Post } from "#test/support/chatServer.ts";
import type { App } from "../support/app.ts";
import type { Input } from "./input.ts";

export interface Rig {
  app: App;
  input: Input;
  /** The server that the watchlists' webhooks go to. */
  receiver: { origin: string; posts: Post[] };
}

/** In their order. Each resolves once its jobs are queued. */
export const BEGIN_STAGE = { import: beginImport, changes: beginChanges, erasure: beginErasure };
export type Stage = keyof typeof BEGIN_STAGE;
export const STAGES = Object.keys(BEGIN_STAGE) as Stage[];

export const NEW_TITLE = "The shooting";
export const POLL_MS = 250;
/** Long enough for a new Neo4j on a loaded machine. */
export const LONGEST_MS = 400_000;

/** An alert lists only 40 findings of a trigger, so the smallest events are left out. */
const WATCHLISTS: object[] = [
  { minMessages: 20 },
  {
    triggers: ["NEW_EVENT", "NEW_STORY", "SURGE", "FORECAST", "TOLL", "URGENT"],
    minMessages: 8,
    alertsPerHour: 3600,
  },
];

async function beginImport({ app, input, receiver }: Rig, workspace: string): Promise<void> {
  await app.createWorkspace(workspace);
  for (const watched of WATCHLISTS) {
    const { watchlist } = await app.ask<{ watchlist: { id: string } }>(
      `mutation ($watched: WatchlistInput!) { watchlist: createWatchlist(workspace: "${workspace}", input: $watched) { id } }`,
      { watched },
    );
    await app.ask(
      `mutation { setWebhook(workspace: "${workspace}", watchlist: "${watchlist.id}", url: "${receiver.origin}/hook") }`,
    );
  }
  await app.startImport(workspace, input.file);
}

/**
 * Renames the largest event and moves a message out of it, and then pushes new messages and deletions. The corrections
 * are then only in the run's journal, which a process that takes over must repeat.
 */
async function beginChanges({ app, input }: Rig, workspace: string): Promise<void> {
  const scope = `workspace: "${workspace}"`;
  const { events } = await app.ask<{ events: { nodes: { id: string; firstReport: { id: string } }[] } }>(
    `{ events(${scope}, orderBy: MESSAGE_COUNT, first: 1) { nodes { id firstReport { id } } } }`,
  );
  const [{ id, firstReport }] = events.nodes;
  await app.ask(
    `mutation { renameEvent(${scope}, id: "${id}", title: "${NEW_TITLE}") { id }
       moveMessage(${scope}, id: "${firstReport.id}") { id } }`,
  );
  await awaitJobs(app, workspace);
  await app.ask(
    `mutation ($messages: [MessageInput!]!, $deletions: [ID!]!) {
       pushMessages(${scope}, messages: $messages, deletions: $deletions) { added } }`,
    { messages: input.later, deletions: input.deletedIds },
  );
}

async function beginErasure({ app, input }: Rig, workspace: string): Promise<void> {
  await app.ask(
    `mutation ($author: String!) { eraseAuthor(workspace: "${workspace}", author: $author) { id } }`,
    {
      author: input.erasedAuthor,
    },
  );
}

export interface Job {
  id: string;
  kind: string;
  status: string;
  activity: string | null;
  attempts: number;
  failure: string | null;
  finishedAt: string | null;
}

/** Gives a workspace's jobs once all have succeeded, or sooner if they are `isEnough`. */
export async function awaitJobs(
  app: App,
  workspace: string,
  isEnough: (jobs: Job[]) => boolean = () => false,
): Promise<Job[]> {
  let state = "";
  for (const deadline = Date.now() + LONGEST_MS; Date.now() < deadline; await setTimeout(POLL_MS)) {
    if (!app.isRunning) throw new Error("The app has ended.");
    // While Neo4j is away, the API says so.
    const answer = await app
      .ask<{ jobs: { nodes: Job[] } }>(
        `{ jobs(workspace: "${workspace}") { nodes { id kind status activity attempts failure finishedAt } } }`,
      )
      .catch((error: Error) => error);
    state = answer instanceof Error ? answer.message : JSON.stringify(answer.jobs.nodes);
    if (answer instanceof Error) continue;
    const jobs = answer.jobs.nodes;
    const failed = jobs.find(({ failure }) => failure !== null);
    if (failed) throw new Error(`The ${failed.kind.toLowerCase()} job failed: ${failed.failure}`);
    if (jobs.every(({ status }) => status === "SUCCEEDED") || isEnough(jobs)) return jobs;
  }
  throw new Error(`The jobs did not come to an end: ${state}`);
}
