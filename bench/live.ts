// A real `groundswell start` follows a local Jetstream, through a disconnect and a crash. It prints the lag, the memory and
// the processor time of each interval, and checks that no message is lost or doubled.

import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import type { Command } from "commander";
import { max, median, sum } from "d3-array";
import { stopSignal } from "#apps/cli/exit.ts";
import { parseWhole } from "#apps/cli/options.ts";
import { connect } from "#graph/connection/connect.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { configuredAddress } from "#graph/server/settings.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { countSeen, WINDOW_MESSAGES } from "#ml/ticks.ts";
import { writeRun } from "#pipeline/detect/writer.ts";
import { UserError } from "#schema/userError.ts";
import { JetstreamServer } from "#test/sources/servers/JetstreamServer.ts";
import { Feeder, isBackdated, readIndex } from "./liveFeeder.ts";
import { App } from "./support/app.ts";
import { checkTarget, printColumns, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";
import { measureFolder } from "./support/stores.ts";

const WORKSPACE = "live";
const ROWS = 10;
const [DISCONNECT_ROW, CRASH_ROW] = [3, 6];
const OUTAGE_MS = 10_000;
const LONGEST_LAG_SECONDS = 10;
/** Memory is flat if its peak in the last three intervals is at most this many times that in the three before. */
const MOST_GROWTH = 1.1;
const LONGEST_STALL_SECONDS = 600;

interface Options {
  chatter: number;
  steady?: true;
  onlyEvents?: true;
}

export function define(command: Command): void {
  command
    .argument("[minutes]", "how long the stream lasts", parseWhole, 10)
    .argument("[rate]", "messages a second", parseWhole, 300)
    .option("--chatter <percent>", "how much of it is varied chatter, as in a whole network", parseWhole, 0)
    .option("--steady", "leave out the disconnect and the crash, and check the longest lag and the memory")
    .option("--only-events", "have the workspace store only the messages of events")
    .action(runBenchmark);
}

async function runBenchmark(minutes: number, rate: number, options: Options): Promise<void> {
  if (minutes === 0 || rate === 0 || options.chatter > 100)
    throw new UserError(
      "Give at least one minute, one message a second, and at most 100 percent of chatter.",
    );
  const signal = stopSignal();
  const server = await JetstreamServer.start();
  const feeder = new Feeder(server, rate, options.chatter / 100);
  await withScratchDirectory(async (home) => {
    const app = new App(home);
    try {
      await app.start();
      await app.createWorkspace(WORKSPACE);
      await app.ask(`mutation {
        setStoresOnlyEvents(workspace: "${WORKSPACE}", storesOnlyEvents: ${Boolean(options.onlyEvents)}) { name }
        addSource(workspace: "${WORKSPACE}", kind: JETSTREAM, url: "ws://${server.host}") { name } }`);
      const meter = new Meter(app);
      const rows = await feed({ app, server, feeder, meter, signal }, 60 * minutes, options);
      const drained = await drain(app, feeder, signal);
      meter.read();
      const { stored, events, faults } = await audit(app, home, feeder, options);
      const [sent, left] = [feeder.sent, stored].map((count) => count.toLocaleString("en"));
      console.log(
        `\nSent ${sent}; ${left} are left after deletions, with ${events} events. All was detected ${drained} s after the end.`,
      );
      console.log(`The store takes ${(measureFolder(join(home, "neo4j", "data")) / 1e9).toFixed(1)} GB.`);
      console.log(
        `Processor seconds for 1,000 messages, Node / Neo4j: ${formatCost(meter.used, feeder.sent)}\n`,
      );
      for (const [name, count] of Object.entries(faults)) checkTarget(`none ${name}`, count, count === 0);
      if (options.steady) checkSteadiness(rows);
      else checkLag("median lag in the last interval", median(rows[ROWS - 1].lags));
    } finally {
      await app.stop("SIGTERM");
    }
  });
}

/** The first interval is left out, since Neo4j then plans each statement for the first time. */
function checkSteadiness(rows: Row[]): void {
  checkLag("longest lag after the first interval", max(rows.slice(1).flatMap(({ lags }) => lags)));
  const [earlier, last] = [rows.slice(-6, -3), rows.slice(-3)].map(
    (some) => max(some, (row) => row.bytes) ?? 0,
  );
  checkTarget(`growth of memory, at most ${MOST_GROWTH}`, last / earlier, last / earlier <= MOST_GROWTH);
}

function checkLag(name: string, seconds: number = Number.NaN): void {
  checkTarget(`${name}, under ${LONGEST_LAG_SECONDS} s`, seconds, seconds < LONGEST_LAG_SECONDS);
}

/** One interval's lags, one for each second, and its peak of memory. A lag is the backlog, in seconds of the stream. */
interface Row {
  lags: number[];
  bytes: number;
  neo4jBytes: number;
}

interface Rig {
  app: App;
  server: JetstreamServer;
  feeder: Feeder;
  meter: Meter;
  signal: AbortSignal;
}

/** The server forgets what has been stored, but for this many seconds. */
const REPLAY_SECONDS = 60;
const SECONDS_BETWEEN_READINGS = 5;

/** Sends the stream, and prints a row for each tenth of the time. */
async function feed(
  { app, server, feeder, meter, signal }: Rig,
  seconds: number,
  { steady }: Options,
): Promise<Row[]> {
  const { rate } = feeder;
  const startedAt = performance.now();
  const elapsed = (): number => (performance.now() - startedAt) / 1000;
  const send = (): void => feeder.sendUpTo(rate * Math.min(seconds, elapsed()));
  const sender = setInterval(send, 20);
  let last: Sample = { stored: 0, undetected: 0 };
  const rows: Row[] = [];
  printColumns(
    "Seconds",
    "Lag, median / most",
    "Of that, storing",
    "Memory, MB",
    "Of that, Neo4j",
    "Processor seconds for 1,000, Node / Neo4j",
    "",
  );
  for (let number = 0; number < ROWS; number++) {
    const [from, to] = [number, number + 1].map((edge) => (edge * seconds) / ROWS);
    const fault = steady
      ? undefined
      : { [DISCONNECT_ROW]: "Disconnect", [CRASH_ROW]: "Crash and restart" }[number];
    if (fault && number === DISCONNECT_ROW) server.goDown(OUTAGE_MS);
    if (fault && number === CRASH_ROW) {
      await app.stop("SIGKILL");
      void app.start();
    }
    const [row, storing]: [Row, number[]] = [{ lags: [], bytes: 0, neo4jBytes: 0 }, []];
    const before = { used: meter.used, done: last.stored - last.undetected };
    do {
      await setTimeout(1000, null, { signal });
      last = await readProgress(app, last);
      const unstored = feeder.sent - last.stored;
      storing.push(unstored / rate);
      if (row.lags.push((unstored + last.undetected) / rate) % SECONDS_BETWEEN_READINGS > 0 && elapsed() < to)
        continue;
      const memory = meter.read();
      if (memory.bytes > row.bytes) Object.assign(row, memory);
      const kept = 2 * (unstored + REPLAY_SECONDS * rate);
      if (server.log.length > kept) server.expire(kept);
    } while (elapsed() < to);
    rows.push(row);
    printRow(
      `${Math.round(from)} to ${Math.round(to)}`,
      ...[row.lags, storing].map((lags) => `${median(lags)?.toFixed(1)} / ${max(lags)?.toFixed(1)}`),
      ...[row.bytes, row.neo4jBytes].map((bytes) => Math.round(bytes / 1e6).toLocaleString("en")),
      formatCost(
        meter.used.map((used, part) => used - before.used[part]),
        last.stored - last.undetected - before.done,
      ),
      fault ?? "",
    );
  }
  clearInterval(sender);
  send();
  return rows;
}

/** Adds up the processor time of the app's processes from now on, also of those that end. */
class Meter {
  /** The seconds of Node and of Neo4j, as of the last reading. */
  used: number[] = [0, 0];
  private readonly lastSeen = new Map<number, number>();

  constructor(private readonly app: App) {
    this.read();
    this.used = [0, 0];
  }

  /** Gives the resident memory of all the processes, and Neo4j's part of it. */
  read(): Omit<Row, "lags"> {
    const { processes } = this.app;
    this.used = [...this.used];
    for (const { pid, name, processorSeconds } of processes) {
      this.used[Number(name.includes("java"))] += processorSeconds - (this.lastSeen.get(pid) ?? 0);
      this.lastSeen.set(pid, processorSeconds);
    }
    return {
      bytes: sum(processes, ({ residentBytes }) => residentBytes),
      neo4jBytes: sum(processes, ({ name, residentBytes }) => (name.includes("java") ? residentBytes : 0)),
    };
  }
}

function formatCost(seconds: number[], messages: number): string {
  return messages > 0 ? seconds.map((each) => ((1000 * each) / messages).toFixed(2)).join(" / ") : "";
}

async function drain(app: App, feeder: Feeder, signal: AbortSignal): Promise<number> {
  const startedAt = Date.now();
  let last: Sample = { stored: 0, undetected: 0 };
  for (let [stalled, settled] = [0, 0]; settled < 2; ) {
    await setTimeout(1000, null, { signal });
    const { stored, undetected } = await readProgress(app, last);
    stalled = stored === last.stored && undetected === last.undetected ? stalled + 1 : 0;
    // The two figures are not read at one moment, so they must agree twice.
    settled = stored >= feeder.sent && undetected === 0 ? settled + 1 : 0;
    if (!app.isRunning || stalled > LONGEST_STALL_SECONDS)
      throw new UserError(`It stopped with ${stored} stored and ${undetected} undetected.`);
    last = { stored, undetected };
  }
  return Math.round((Date.now() - startedAt) / 1000);
}

interface Sample {
  stored: number;
  undetected: number;
}

/** While the app is down, nothing is stored or detected, so its last answer still holds. */
async function readProgress(app: App, last: Sample): Promise<Sample> {
  try {
    const answer = await app.ask<{
      source: { counts: { added: number } };
      workspace: { detectionBacklog: number };
    }>(
      `{ source(workspace: "${WORKSPACE}", name: "bluesky") { counts { added } }
         workspace(name: "${WORKSPACE}") { detectionBacklog } }`,
    );
    return { stored: answer.source.counts.added, undetected: answer.workspace.detectionBacklog };
  } catch {
    return last;
  }
}

interface Audit {
  stored: number;
  events: number;
  /** Each must be 0. */
  faults: Record<string, number>;
}

interface CountedEvent {
  messageCount: number;
  messages: { totalCount: number };
}

const AUDITED_AT_A_TIME = 100_000;

/**
 * Compares the store, the detector's own count and the events' counts with what was sent. A workspace that stores only
 * events must still have the latest messages, and all that its events count.
 */
async function audit(app: App, home: string, feeder: Feeder, { onlyEvents }: Options): Promise<Audit> {
  const graph = await connect(await configuredAddress(join(home, "neo4j")));
  const copies = new Uint8Array(feeder.sent);
  for (
    let [after, last] = [0, await readLastSeq(graph, WORKSPACE)];
    after < last;
    after += AUDITED_AT_A_TIME
  ) {
    const [{ ids }] = await graph.read<{ ids: string[] }>(
      "MATCH (m:Message {workspace: $workspace}) WHERE $after < m.seq <= $through RETURN collect(m.id) AS ids",
      { workspace: WORKSPACE, after, through: after + AUDITED_AT_A_TIME },
    );
    for (const id of ids) copies[readIndex(id)]++;
  }
  let seen = 0;
  await writeRun(graph, await ensureActiveRun(graph, WORKSPACE), {}, async ({ tracker }) => {
    seen = countSeen(tracker.position);
  });
  await graph.close();
  const events = await app.readAll<CountedEvent>(
    "events",
    `workspace: "${WORKSPACE}"`,
    "messageCount messages(first: 0) { totalCount }",
  );
  const count = (test: (stored: number, index: number) => boolean): number => copies.filter(test).length;
  // Backdated chatter that the detector passes over settles at once.
  const isDue = (index: number): boolean =>
    !onlyEvents || (index >= feeder.sent - WINDOW_MESSAGES / 2 && !isBackdated(index));
  return {
    stored: sum(copies),
    events: events.length,
    faults: {
      lost: count((stored, index) => stored === 0 && feeder.isLeft(index) && isDue(index)),
      "stored twice": count((stored) => stored > 1),
      "left though deleted": count((stored, index) => stored > 0 && !feeder.isLeft(index)),
      // A message that was deleted before its turn never reaches the detector.
      "missed by the detector": Math.max(0, count((_, index) => feeder.isLeft(index)) - seen),
      "detected twice": Math.max(0, seen - feeder.sent),
      "of the events miscounted": events.filter(
        ({ messageCount, messages }) => messageCount !== messages.totalCount,
      ).length,
    },
  };
}
