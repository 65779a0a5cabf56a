// The labelled corpora under GROUNDSWELL_TEST_DATA, and a stream of any length that is made from them.

import { createWriteStream, readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pipeline } from "node:stream/promises";
import { SIGNALS, type Signal } from "#ml/detectors/graph/state.ts";
import type { AnalysedFiles } from "#pipeline/files/analysedFiles.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import type { Message } from "#schema/message.ts";
import { DAY_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";

/** The files of a labelled corpus: one, or one for each of its days, in order. */
export function corpusFiles(name: string): string[] {
  const { GROUNDSWELL_TEST_DATA } = process.env;
  if (!GROUNDSWELL_TEST_DATA)
    throw new UserError("Set GROUNDSWELL_TEST_DATA to the folder that holds corpora/.");
  const corpora = join(resolveArgument(GROUNDSWELL_TEST_DATA), "corpora");
  if (!readdirSync(corpora).includes(name)) return [join(corpora, `${name}.jsonl`)];
  return readdirSync(join(corpora, name))
    .sort()
    .map((day) => join(corpora, name, day));
}

export type Stream = Pick<AnalysedFiles, "messages" | "labels">;

/** Three days of event2012, such as "M12" to "M14", with noisy2012's chatter moved to the same time. */
export async function readAmongChatter(days: string[]): Promise<Stream> {
  const files = corpusFiles("event2012").filter((file) => days.includes(basename(file, ".jsonl")));
  return mixIn(await readAnalysed(files), await readAnalysed(corpusFiles("noisy2012")));
}

/** Adds the chatter of `noisy` to a stream, moved to the same time. */
export function mixIn({ messages, labels }: Stream, noisy: Stream): Stream {
  const shift = messages[0].message.createdAt - noisy.messages[0].message.createdAt;
  for (const { message, analysis } of noisy.messages) {
    if (noisy.labels.get(message.id) !== null) continue;
    messages.push({ message: { ...message, createdAt: message.createdAt + shift }, analysis });
    labels.set(message.id, null);
  }
  return { messages, labels };
}

/** The messages of the crises whose names match, with whatever labels the corpus gives them. */
export function readCrises<Labels = object>(corpus: string, crises: RegExp): (Message & Labels)[] {
  return corpusFiles(corpus)
    .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
    .map((line) => JSON.parse(line))
    .filter(({ crisis, label }) => crises.test(crisis ?? label))
    .map((row) => ({ ...row, createdAt: Date.parse(row.createdAt) }));
}

/** Hundreds of small events, crises in several languages, and a few events of many thousand reposts. */
const CORPORA: string[] = ["event2012", "crisislex", "pheme", "event2018"];
const LAP = 100_000;
/** So many laps fit between the start and the present. */
const FITTING_LAPS = 10;
/** Longer silences are cut to this. No event lives through one. */
const LONGEST_GAP_MS: number = 4 * DAY_MS;
const START: number = Date.UTC(2006, 2, 21);

type Row = Record<string, unknown> & { id: string; createdAt: string; repostOf?: string; replyTo?: string };

/**
 * Writes the corpora's first 100,000 messages again and again, each time later and under other ids. More than a million
 * are written that much denser, so that none lies in the future.
 */
export function writeShifted(path: string, count: number): Promise<void> {
  const lap = readLap();
  const lapMs = (lap.at(-1)?.offset ?? 0) + LONGEST_GAP_MS;
  const density = Math.max(1, count / (FITTING_LAPS * LAP));
  function* lines(): Generator<string> {
    for (let index = 0; index < count; index++) {
      const number = Math.floor(index / lap.length);
      const { row, offset } = lap[index % lap.length];
      const [id, repostOf, replyTo] = [row.id, row.repostOf, row.replyTo].map(
        (each) => each && `${number + 1}${each}`,
      );
      const createdAt = new Date(START + Math.round((number * lapMs + offset) / density)).toISOString();
      yield `${JSON.stringify({ ...row, id, repostOf, replyTo, createdAt })}\n`;
    }
  }
  return pipeline(lines(), createWriteStream(path));
}

function readLap(): { row: Row; offset: number }[] {
  const rows = CORPORA.flatMap(corpusFiles)
    .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
    .map((line): Row => JSON.parse(line));
  const timed = [...new Map(rows.map((row) => [row.id, row])).values()]
    .map((row) => ({ row, time: Date.parse(row.createdAt) }))
    .sort((a, b) => a.time - b.time)
    .slice(0, LAP);
  let offset = 0;
  return timed.map(({ row, time }, index) => {
    offset += Math.min(LONGEST_GAP_MS, time - (timed[index - 1]?.time ?? time));
    return { row, offset };
  });
}

/** Resolves a path against the folder in which the user ran npm, since npm runs scripts in the checkout. */
export function resolveArgument(path: string): string {
  return resolve(process.env.INIT_CWD ?? ".", path);
}

/** noisy2012's chatter from this time on, which is its last day of three, is kept apart from training and tuning. */
export const UNSEEN_CHATTER_FROM: number = Date.UTC(2012, 9, 20);

/** The detector's signals without the chatter classifier, which is not scored on the chatter that it has learnt from. */
export const WITHOUT_CONTENT: Signal[] = SIGNALS.filter((signal) => signal !== "content");

/** The texts of the chatter that the classifier has not learnt from. */
export function readUnseenChatter(): string[] {
  return readCrises("noisy2012", /^null$/).flatMap(({ createdAt, text }) =>
    createdAt >= UNSEEN_CHATTER_FROM ? text : [],
  );
}
