// The store of `bench interfaces`, which is kept in the cache, and what there is to ask about in it.

import { execFile } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { packagePath } from "#apps/cli/settings.ts";
import { cacheDirectory } from "#pipeline/cacheDirectory.ts";
import { toIsoTime } from "#schema/time.ts";
import { App } from "../support/app.ts";
import { SUBJECTS, writeInput } from "./input.ts";

/** One subject in one workspace. */
export interface Target {
  workspace: string;
  /** The workspace's input, and the number of messages in it. */
  file: string;
  size: number;
  subject: string;
  query: string;
  eventId: string;
  messageCount: number;
  /** The event's largest story, its first report, the account behind most of it, and a moment in its midst. */
  storyId: string;
  messageId: string;
  account: string;
  middle: string;
  /** A small event, to merge into it. */
  smallEventId: string;
}

export interface Store {
  app: App;
  small: Target[];
  large: Target[];
  /** What `groundswell import` took for each of the two, when the store was filled. */
  importMs: number[];
}

/** Serves a store with a workspace of `size` messages and one of a tenth. It is filled only the first time. */
export async function withInterfacesStore(
  size: number,
  work: (store: Store) => Promise<void>,
): Promise<void> {
  const directory = join(cacheDirectory(), "bench", "interfaces", String(size));
  const record = join(directory, "imports.json");
  if (!existsSync(record)) rmSync(directory, { recursive: true, force: true });
  mkdirSync(directory, { recursive: true });
  const inputs = Object.entries({ small: size / 10, large: size }).map(([workspace, size]) => ({
    workspace,
    size,
    file: join(directory, `${workspace}.jsonl`),
  }));
  const app = new App(join(directory, "home"), { isQuiet: true, env: { GROUNDSWELL_RATE_LIMIT: "1000000" } });
  try {
    await app.start();
    if (!existsSync(record)) {
      const times: number[] = [];
      for (const { workspace, size, file } of inputs) {
        writeInput(file, size);
        const startedAt = performance.now();
        await runCommand(app, ["import", file, "--workspace", workspace]);
        times.push(performance.now() - startedAt);
      }
      writeFileSync(record, JSON.stringify(times));
      // A first request must meet the server as a user does after a start.
      await app.stop("SIGTERM");
      await app.start();
    }
    const [small, large] = await Promise.all(inputs.map((input) => findTargets(app, input)));
    await work({ app, small, large, importMs: JSON.parse(readFileSync(record, "utf8")) });
  } finally {
    await app.stop("SIGTERM");
  }
}

/** Runs a command in the app's home, and gives what it prints. */
export async function runCommand({ home }: App, words: string[]): Promise<string> {
  const options = { env: { ...process.env, GROUNDSWELL_HOME: home }, maxBuffer: 2 ** 29 };
  const program = [packagePath("bin/groundswell.js"), ...words];
  return (await promisify(execFile)(process.execPath, program, options)).stdout;
}

interface FoundEvent extends Record<"id" | "startedAt" | "lastMessageAt", string> {
  messageCount: number;
  firstReport: { id: string };
  accounts: { author: string }[];
  stories: { nodes: { id: string }[] };
}

async function findTargets(app: App, input: Pick<Target, "workspace" | "file" | "size">): Promise<Target[]> {
  const targets: Target[] = [];
  const events = await app.readAll<{ id: string }>(
    "events",
    `workspace: "${input.workspace}", orderBy: MESSAGE_COUNT`,
    "id",
  );
  for (const [subject, { query }] of Object.entries(SUBJECTS)) {
    const { search } = await app.ask<{ search: { events: { nodes: FoundEvent[] } } }>(
      `query ($workspace: String!, $query: String!) { search(workspace: $workspace, query: $query) {
         events(orderBy: MESSAGE_COUNT, first: 1) { nodes {
           id messageCount startedAt lastMessageAt firstReport { id } accounts(first: 1) { author }
           stories(orderBy: MESSAGE_COUNT, first: 1) { nodes { id } } } } } }`,
      { workspace: input.workspace, query },
    );
    const [event] = search.events.nodes;
    if (!event) throw new Error(`The ${subject} messages of "${input.workspace}" are in no event.`);
    targets.push({
      ...input,
      subject,
      query,
      eventId: event.id,
      messageCount: event.messageCount,
      storyId: (event.stories.nodes[0] ?? event).id,
      messageId: event.firstReport.id,
      account: event.accounts[0].author,
      smallEventId: events[events.length - 1].id,
      middle: toIsoTime(Math.round((Date.parse(event.startedAt) + Date.parse(event.lastMessageAt)) / 2)),
    });
  }
  return targets;
}
