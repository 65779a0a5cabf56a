// Coordinated groups: how many of a known campaign's accounts are found, how many ordinary accounts are flagged, what
// ten times the messages cost, and the time against coordination-network-toolkit. For that, GROUNDSWELL_BENCH_PYTHON
// must name a Python that has had `pip install coordination-network-toolkit`.

import { basename } from "node:path";
import type { Command } from "commander";
import { median, rollup, sum } from "d3-array";
import { analyse } from "#ingest/analysis/analyse.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { findGroups } from "#pipeline/coordination/inMemory.ts";
import { detectInMemory } from "#pipeline/detect/inMemory.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { DEFAULT_RUN_SETTINGS } from "#schema/run.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { DAY_MS } from "#schema/time.ts";
import { corpusFiles } from "./support/corpora.ts";
import { hasPeer, runPeer } from "./support/python.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";

type Stream = AnalysedMessage[];
type Flagged = { has(account: string): boolean };

/** The rules were tuned on the trolls' days before this, on event2018's M02 to M06, and on PHEME up to Ottawa. */
const UNSEEN_TROLLS_FROM = Date.UTC(2015, 10, 26);
const ACTIVE_MESSAGES = 5;
const ROUNDS = 3;

export function define(command: Command): void {
  command
    .argument("[parts...]", "any of peer, scores, hoax and scaling; all if left out")
    .action(runBenchmark);
}

async function runBenchmark(parts: string[]): Promise<void> {
  console.log(describeMachine());
  const trolls = await read(corpusFiles("trolls"));
  for (const [name, run] of Object.entries({ peer: race, scores: score, hoax: checkHoax, scaling: scale }))
    if (parts.length === 0 || parts.includes(name)) await run(trolls);
}

async function score(trolls: Stream): Promise<void> {
  const random = seedRandom(1);
  const thin = (stream: Stream, share: number): Stream => stream.filter(() => uniform(random) < share);
  const thinCopies = (stream: Stream, share: number): Stream => {
    const seen = new Set<string>();
    return stream
      .filter(
        ({ analysis: { copyKey } }) => (!seen.has(copyKey) && seen.add(copyKey)) || uniform(random) < share,
      )
      .map(({ message, analysis }) => ({ message, analysis: { ...analysis, links: [] } }));
  };
  const unseen = trolls.filter(({ message }) => message.createdAt >= UNSEEN_TROLLS_FROM);
  const variants: Record<string, (stream: Stream) => Stream> = {
    "As it is": (stream) => stream,
    "A quarter of the messages": (stream) => thin(stream, 0.25),
    "No links, and 15% of the exact copies": (stream) => thinCopies(stream, 0.15),
    "No links, and 3% of the exact copies": (stream) => thinCopies(stream, 0.03),
    "No links, and no exact copies": (stream) => thinCopies(stream, 0),
  };
  printHeading(
    "Trolls with five messages that are in a group",
    "Messages",
    "Week",
    "Unseen days",
    "Copies alone, unseen days",
  );
  for (const [name, vary] of Object.entries(variants)) {
    const [week, days] = [vary(trolls), vary(unseen)];
    const recalls = [
      recall(week, findGroups(week)),
      recall(days, findGroups(days)),
      recall(days, findCopiers(days)),
    ];
    printRow(name, ...recalls.map(toPercent));
  }
  const found = recall(trolls, findGroups(trolls));

  printHeading(
    "Other accounts that are in a group",
    "Corpus",
    "Accounts",
    "Flagged",
    "Share",
    "Largest groups",
  );
  const shares = new Map<string, number>();
  for (const file of ["pheme", "event2018", "football"].flatMap(corpusFiles)) {
    const stream = await read([file]);
    const [groupOf, { size }] = [findGroups(stream), countMessages(stream)];
    const sizes = [...new Set(groupOf.values())].map(({ accounts }) => accounts.size).sort((a, b) => b - a);
    shares.set(basename(file, ".jsonl"), groupOf.size / size);
    printRow(
      basename(file),
      size,
      groupOf.size,
      toPercent(groupOf.size / size),
      sizes.slice(0, 12).join(", "),
    );
  }
  const pheme = shares.get("pheme") as number;
  const worstDay = Math.max(...[...shares].flatMap(([name, share]) => (name.startsWith("M") ? share : [])));
  checkTarget("90% of the trolls", found, found >= 0.9);
  checkTarget("at most 0.5% of PHEME", pheme, pheme <= 0.005);
  checkTarget("at most 1% of any day of event2018", worstDay, worstDay <= 0.01);
}

/** The baseline: accounts that twice posted the same text as one other account, within an hour of it. */
function findCopiers(stream: Stream): Flagged {
  const [flagged, firstShared] = [new Set<string>(), new Map<string, string>()];
  for (const [copyKey, copies] of rollup(
    stream,
    (ones) => ones.map(({ message }) => message),
    ({ analysis }) => analysis.copyKey,
  ))
    for (const a of copies)
      for (const b of copies) {
        if (a.author === b.author || Math.abs(a.createdAt - b.createdAt) > DAY_MS / 24) continue;
        const pair = `${a.author} ${b.author}`;
        if ((firstShared.get(pair) ?? copyKey) !== copyKey) flagged.add(toAccountKey(a.author as string));
        else firstShared.set(pair, copyKey);
      }
  return flagged;
}

/** The hoax is looked for only here, after the events and the groups have been found. */
async function checkHoax(trolls: Stream): Promise<void> {
  const { eventOf, events } = await detectInMemory(trolls, DEFAULT_RUN_SETTINGS);
  const groupOf = findGroups(trolls);
  const isHoax = ({ message }: AnalysedMessage): boolean => /koch ?farms/i.test(message.text);
  const sizes = rollup(
    trolls.filter(isHoax),
    ({ length }) => length,
    ({ message }) => eventOf.get(message.id),
  );
  const [[id]] = [...sizes].filter(([id]) => id).sort((a, b) => b[1] - a[1]);
  const members = trolls.filter(({ message }) => eventOf.get(message.id) === id);
  const share =
    members.filter(({ message }) => groupOf.has(toAccountKey(message.author as string))).length /
    members.length;
  console.log(
    `\nThe event with most of the Koch Farms hoax has ${members.length} messages: ${events.get(id as string)?.title}`,
  );
  checkTarget("most of it is coordinated", share, share > 0.5);
}

async function scale(trolls: Stream): Promise<void> {
  const text = "The harbour bridge has collapsed into the river during the evening storm";
  const analysis = analyse({ id: "", text, createdAt: 0 });
  const repeat = (count: number, repostOf?: string): Stream =>
    Array.from({ length: count }, (_, index) => ({
      message: {
        id: `v${index}`,
        text,
        author: `fan${index}`,
        createdAt: UNSEEN_TROLLS_FROM + 30 * index,
        repostOf,
      },
      analysis,
    }));
  // Each further week has its own accounts, texts and links.
  const weeks = (count: number): Stream =>
    Array.from({ length: count }).flatMap((_, week) => {
      const rename = ({ key, form }: { key: string; form: string }) => ({ key: `${key}${week}`, form });
      return trolls.map(({ message: { id, text, author, createdAt }, analysis }) => ({
        message: {
          id: `${id}/${week}`,
          text,
          author: `${author}/${week}`,
          createdAt: createdAt + 7 * week * DAY_MS,
        },
        analysis: {
          ...analysis,
          copyKey: `${analysis.copyKey}${week}`,
          words: analysis.words.map(rename),
          links: analysis.links.map(rename),
        },
      }));
    });
  const streams: Record<string, (times: number) => Stream> = {
    "Weeks of trolls": weeks,
    "One post, reposted by every account": (times) => repeat(10_000 * times, "original"),
    "One post, pasted by every account": (times) => repeat(10_000 * times),
  };
  printHeading(
    "Ten times the analysed messages, in processor seconds",
    "Stream",
    "Messages",
    "Seconds",
    "Messages",
    "Seconds",
    "Ratio",
  );
  const ratios: number[] = [];
  for (const [name, make] of Object.entries(streams)) {
    const [small, large] = [make(1), make(10)];
    findGroups(small);
    const [shorts, longs]: number[][] = [[], []];
    for (let round = 0; round < ROUNDS; round++) {
      // The small stream runs ten times over, so that it pays for its garbage as the large one does.
      shorts.push(
        (await time(() => Array.from({ length: 10 }, () => findGroups(small).size))).processor / 10,
      );
      longs.push((await time(() => findGroups(large))).processor);
    }
    const [short, long] = [shorts, longs].map((rounds) => median(rounds) as number);
    printRow(name, small.length, short.toFixed(3), large.length, long.toFixed(3), (long / short).toFixed(1));
    ratios.push(long / short);
  }
  checkTarget("at most twelve times the time", Math.max(...ratios), Math.max(...ratios) <= 12);
}

interface Seconds {
  wall: number;
  processor: number;
}

async function time(work: () => unknown): Promise<Seconds> {
  const [startedAt, before] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(before);
  return { wall: (performance.now() - startedAt) / 1000, processor: (user + system) / 1e6 };
}

/** A workspace and `detect` analyse every text anyway, so that is timed both apart and within the whole. */
async function race(trolls: Stream): Promise<void> {
  if (!hasPeer("coordination_network_toolkit")) return;
  const [file] = corpusFiles("trolls");
  const peer = runPeer<{ seconds: Record<string, number>; accounts: string[] }>(
    new URL("python/coordination_peer.py", import.meta.url),
    { file },
    {},
  );
  const ours = {
    reading: (await time(() => read([file]))).wall,
    groups: (await time(() => findGroups(trolls))).wall,
  };
  printHeading("From trolls.jsonl to tied accounts", "Program", "Step", "Seconds");
  for (const [program, steps] of Object.entries({
    "coordination-network-toolkit": peer.seconds,
    Groundswell: ours,
  }))
    for (const [step, seconds] of Object.entries(steps)) printRow(program, step, seconds.toFixed(2));
  console.log(
    `\nThe toolkit ties ${toPercent(recall(trolls, new Set(peer.accounts.map(toAccountKey))))} of the trolls.`,
  );
  const theirs = sum(Object.values(peer.seconds));
  const alone = (theirs - peer.seconds.reading) / ours.groups;
  const whole = theirs / (ours.reading + ours.groups);
  checkTarget("twice as fast, once the messages are read", alone, alone >= 2);
  checkTarget("twice as fast, with reading and text analysis", whole, whole >= 2);
}

async function read(files: string[]): Promise<Stream> {
  return (await readAnalysed(files)).messages;
}

function countMessages(stream: Stream): Map<string, number> {
  return rollup(
    stream,
    ({ length }) => length,
    ({ message }) => toAccountKey(message.author ?? ""),
  );
}

function recall(stream: Stream, flagged: Flagged): number {
  const active = [...countMessages(stream)].filter(([, count]) => count >= ACTIVE_MESSAGES);
  return active.filter(([account]) => flagged.has(account)).length / active.length;
}

function toPercent(share: number): string {
  return `${(100 * share).toFixed(share < 0.1 ? 2 : 1)}%`;
}
