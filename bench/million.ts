// A million messages against 100,000: import and detection, memory, queries, and many clients at once. With a checkout
// of the first release, it also has that one store and detect the large number. It needs 10 GB of disk.

import { randomUUID } from "node:crypto";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Command } from "commander";
import { quantile } from "d3-array";
import { parseWhole } from "#apps/cli/options.ts";
import { App } from "./support/app.ts";
import { resolveArgument, writeShifted } from "./support/corpora.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";
import type { FilledStore } from "./support/stores.ts";
import { ensureStore } from "./support/stores.ts";

const [WARM_UP, REQUESTS] = [20, 100];

/** From words that thousands of messages hold in each lap to ones that none does. */
const SEARCHES: string[] = [
  ...[
    "police",
    "flood",
    "earthquake",
    "people",
    "obama",
    "fire",
    "paris",
    "nobel prize",
    "train crash",
    "explosion",
  ],
  ...[
    "typhoon",
    "hostage",
    "meteor",
    "benalla",
    "donate blood",
    "helicopter",
    "debate",
    "terremoto",
    "quokka",
    "bridge",
  ],
];
/** Whole questions, and each operator. */
const MEANINGS: string[] = [
  ...[
    "missing",
    "bridge collapsed",
    "flood",
    "death toll",
    "people killed in the explosion",
    "donate blood",
    "children",
  ],
  ...[
    "tsunami warning cancelled",
    "Ottawa shooting",
    "houses destroyed by fire",
    "chocolate cake recipe",
    "Cirillo",
  ],
];
const OPERATORS: string[] = [
  ...['"death toll"', "flood OR typhoon", "fire NOT police", "#ottawa", "from:cbcnews", "terremoto lang:it"],
  ...["place:Manila", "flood place:Canada", "(train OR bus) crash -lang:fr", "#quokka"],
];
const ORDERS: string[] = ["SCORE", "NEWEST", "MESSAGE_COUNT", "LAST_ACTIVE"];

const EVENT = "id title status messageCount startedAt languages { language messageCount }";
const MESSAGE = "id text createdAt author";
/** What the web app reads for one page of a timeline. */
const TIMELINE = `query ($id: ID!, $asOf: DateTime, $filter: StoryFilter) { event(id: $id, asOf: $asOf) {
  knownAt storyCounts { genre storyCount messageCount }
  stories(filter: $filter, first: 40) { totalCount nodes {
    ${EVENT} sourceCount verdict firstAuthor firstReport { ${MESSAGE} } doubts { kind message { ${MESSAGE} } }
  } }
} }`;
/** Timelines are read of this many of the largest events, and must come within this many milliseconds. */
const [LARGEST_EVENTS, TIMELINE_MS] = [20, 300];
const SEARCH_MS = 300;
const IMPORTED = 10_000;

const CLIENTS = 20;
/** With no import, the clients ask for this long, and before that for as long to warm up. */
const IDLE_MS = 20_000;

export function define(command: Command): void {
  command
    .argument("[small]", "the messages in the small store", parseWhole, 100_000)
    .argument("[large]", "the messages in the large store", parseWhole, 1_000_000)
    .option("--release <checkout>", "a checkout of commit 92b1afc, to compare with", resolveArgument)
    .action(runBenchmark);
}

async function runBenchmark(small: number, large: number, { release }: { release?: string }): Promise<void> {
  const loads = [await ensureStore(small), await ensureStore(large)];
  const released = release ? await ensureStore(large, release) : undefined;
  printHeading(
    `On ${describeMachine()}`,
    "Messages",
    "Until stored",
    "Until detected",
    "Peak memory",
    "Store",
    "Events",
  );
  printLoad(String(small), loads[0]);
  printLoad(String(large), loads[1]);
  if (released) {
    printLoad(`${large}, the release`, released);
    const [time, memory, disk] = (["seconds", "peakBytes", "diskBytes"] as const).map(
      (name) => loads[1][name] / released[name],
    );
    checkTarget("it is three times as fast as the release", 1 / time, time <= 1 / 3);
    checkTarget("it needs no more memory", memory, memory <= 1);
    checkTarget("it needs half the disk", disk, disk <= 0.5);
  }
  const growth = loads[1].seconds / loads[0].seconds;
  checkTarget("the large store takes at most twelve times as long", growth, growth <= 12);
  checkTarget("it needs under 4 GB", loads[1].peakBytes / 1e9, loads[1].peakBytes < 4e9);
  const [before, after] = [await timeQueries(loads[0]), await timeQueries(loads[1], true)];
  for (const [name, ms] of after) {
    if (name.startsWith("Timeline"))
      checkTarget(`${name} takes under ${TIMELINE_MS} ms`, ms, ms < TIMELINE_MS);
    if (name.startsWith("Search")) checkTarget(`${name} takes under ${SEARCH_MS} ms`, ms, ms < SEARCH_MS);
    const earlier = before.get(name) ?? 0;
    checkTarget(
      `${name}, p95 ${earlier.toFixed(1)} and ${ms.toFixed(1)} ms, at most doubles`,
      ms / earlier,
      ms <= 2 * earlier,
    );
  }
}

function printLoad(
  name: string,
  { importSeconds, seconds, peakBytes, diskBytes, events }: FilledStore,
): void {
  const times = [importSeconds, seconds].map((each) => `${each.toFixed(0)} s`);
  printRow(
    name,
    ...times,
    ...[peakBytes, diskBytes].map((bytes) => `${(bytes / 1e9).toFixed(2)} GB`),
    events,
  );
}

/** The 95th percentile of each kind, from one client. */
async function timeQueries({ home }: FilledStore, isCrowded = false): Promise<Map<string, number>> {
  const app = new App(home, { isQuiet: true, env: { GROUNDSWELL_RATE_LIMIT: "1000000" } });
  const percentiles = new Map<string, number>();
  try {
    await app.start();
    const queries = await buildQueries(app);
    for (const [name, requestAt] of Object.entries(queries)) {
      const times: number[] = [];
      for (let number = 0; number < WARM_UP + REQUESTS; number++) {
        const sentAt = performance.now();
        await app.ask(...requestAt(number));
        times.push(performance.now() - sentAt);
      }
      const [median = 0, slow = 0] = [0.5, 0.95].map((share) => quantile(times.slice(WARM_UP), share));
      console.log(`${name}: median ${median.toFixed(1)} ms, p95 ${slow.toFixed(1)} ms`);
      percentiles.set(name, slow);
    }
    if (isCrowded) await timeCrowds(app, Object.values(queries));
    return percentiles;
  } finally {
    await app.stop("SIGTERM");
  }
}

type Request = [query: string, variables?: object];

/** For each kind of query, its request for any number. Those of one event go evenly through all events. */
async function buildQueries(app: App): Promise<Record<string, (number: number) => Request>> {
  const events = await app.readAll<Record<"id" | "startedAt", string>>(
    "events",
    "orderBy: MESSAGE_COUNT",
    "id startedAt",
  );
  const ids = events.map(({ id }) => id);
  const idAt = (number: number): object => ({ id: ids[Math.floor(ids.length * ((number * 0.618_034) % 1))] });
  const search =
    (queries: string[], selection: string) =>
    (number: number): Request => [
      `query ($query: String!) { search(query: $query) { ${selection} } }`,
      { query: queries[number % queries.length] },
    ];
  const readTimeline = (number: number, isPast: boolean): Request => {
    const { id, startedAt } = events[number % Math.min(LARGEST_EVENTS, events.length)];
    // Each past moment is another, so that no answer comes from a cache.
    const asOf = isPast ? new Date(Date.parse(startedAt) + (60 + 5 * number) * 60_000).toISOString() : null;
    return [
      TIMELINE,
      {
        id,
        asOf,
        filter: Math.floor(number / LARGEST_EVENTS) % 3 ? { keyOnly: true } : { genres: ["REPORT"] },
      },
    ];
  };
  return {
    "List of events": (number) => [
      `{ events(first: 20, orderBy: ${ORDERS[number % ORDERS.length]}) { totalCount nodes { ${EVENT} } } }`,
    ],
    "List of messages": (number) => [
      `{ messages(first: 20, orderBy: ${number % 2 ? "NEWEST" : "OLDEST"}) { totalCount nodes { ${MESSAGE} event { id } } } }`,
    ],
    Event: (number) => [
      `query ($id: ID!) { event(id: $id) { ${EVENT} keywords summary { text } volume { buckets { start messageCount } }
         messages(first: 20) { totalCount nodes { ${MESSAGE} } } } }`,
      idAt(number),
    ],
    Timeline: (number) => readTimeline(number, false),
    "Timeline, in the past": (number) => readTimeline(number, true),
    Evolution: (number) => [
      `query ($id: ID!) { event(id: $id) { stages { start messageCount newKeywords }
         evolution { kind from { start event { id } } to { start event { id } } } } }`,
      idAt(number),
    ],
    "Search of messages": search(SEARCHES, `messages { nodes { ${MESSAGE} } }`),
    "Search of events": search(SEARCHES, `events { nodes { ${EVENT} } }`),
    "Search with operators": search(OPERATORS, `messages { nodes { ${MESSAGE} } }`),
    "Search of messages by meaning": search(MEANINGS, `messages(byMeaning: true) { nodes { ${MESSAGE} } }`),
    "Search by meaning, folded, oldest first": search(
      MEANINGS,
      `messages(byMeaning: true, foldCopies: true, orderBy: OLDEST) { nodes { ${MESSAGE} foldedCount } }`,
    ),
    "Search of stories by meaning": search(MEANINGS, `stories(byMeaning: true) { nodes { ${EVENT} } }`),
    "Search of events by meaning": search(MEANINGS, `events(byMeaning: true) { nodes { ${EVENT} } }`),
    "The workbench's search": search(
      MEANINGS,
      `events(byMeaning: true, first: 8) { totalCount(upTo: 50) nodes { ${EVENT} } }
       stories(byMeaning: true, first: 8) { totalCount(upTo: 100) nodes { ${EVENT} } }
       messages(byMeaning: true, foldCopies: true, first: 15) { totalCount(upTo: 1000) nodes { ${MESSAGE} } }`,
    ),
    "Counting a search's hits": search(SEARCHES, "events { totalCount } messages { totalCount }"),
    "Sorting a search's events by time": search(SEARCHES, `events(orderBy: OLDEST) { nodes { ${EVENT} } }`),
  };
}

/** The same clients ask the same questions with nothing else going on, and then during an import. */
async function timeCrowds(app: App, kinds: ((number: number) => Request)[]): Promise<void> {
  // The store is kept for the next time, so the import gets a workspace of its own.
  const workspace = randomUUID();
  await app.createWorkspace(workspace);
  await crowd(app, kinds, "Warming up", () => setTimeout(IDLE_MS));
  const idle = await crowd(app, kinds, "Idle", () => setTimeout(IDLE_MS));
  const id = await withScratchDirectory(async (directory) => {
    const file = join(directory, "more.jsonl");
    await writeShifted(file, IMPORTED);
    return app.startImport(workspace, file);
  });
  const busy = await crowd(app, kinds, "During an import", () => awaitImport(app, workspace, id));
  checkTarget(
    `the p95 of ${CLIENTS} clients at most doubles during an import`,
    busy / idle,
    busy <= 2 * idle,
  );
  await app.ask(`mutation { deleteWorkspace(name: "${workspace}") }`);
}

async function awaitImport(app: App, workspace: string, id: string): Promise<void> {
  let status = "QUEUED";
  while (["QUEUED", "RUNNING"].includes(status)) {
    await setTimeout(1000);
    const answer = await app.ask<{ import: { job: { status: string } } }>(
      `{ import(workspace: "${workspace}", id: "${id}") { job { status } } }`,
    );
    status = answer.import.job.status;
  }
  if (status !== "SUCCEEDED") throw new Error(`The import ended as ${status}.`);
}

/** Clients with a token each ask all kinds of query without a pause, until `wait` ends. Gives their 95th percentile. */
async function crowd(
  app: App,
  kinds: ((number: number) => Request)[],
  name: string,
  wait: () => Promise<void>,
): Promise<number> {
  const startedAt = performance.now();
  const [times, errors]: [number[], string[]] = [[], []];
  let isOver = false;
  const clients = Array.from({ length: CLIENTS }, async (_, client) => {
    const { createToken } = await app.ask<{ createToken: { secret: string } }>(
      'mutation { createToken(name: "A client") { secret } }',
    );
    for (let number = client; !isOver; number += CLIENTS + 1) {
      const [query, variables] = kinds[Math.floor(number / CLIENTS + client) % kinds.length](number);
      const sentAt = performance.now();
      await app
        .ask(query, variables, { authorization: `Bearer ${createToken.secret}` })
        .catch(({ message }) => errors.push(message));
      times.push(performance.now() - sentAt);
    }
  });
  await wait().finally(() => (isOver = true));
  await Promise.all(clients);
  const [seconds, slow = 0] = [(performance.now() - startedAt) / 1000, quantile(times, 0.95)];
  console.log(
    `${name}: ${times.length} requests in ${seconds.toFixed(0)} s, p95 ${slow.toFixed(0)} ms`,
    ...new Set(errors),
  );
  checkTarget(`${CLIENTS} clients get no error`, errors.length, errors.length === 0);
  return slow;
}
