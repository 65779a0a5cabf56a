// What `detect` and `evaluate` do. They read files, and need no database.

import { once } from "node:events";
import type { Stats } from "node:fs";
import { createReadStream, fstatSync, statSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import { detectInMemory, groupInMemory, listEventLines } from "#pipeline/detect/inMemory.ts";
import { formatEvaluation } from "#pipeline/evaluate/evaluation.ts";
import { readAnalysed } from "#pipeline/files/analysedFiles.ts";
import { checkFiles, checkWritable } from "#pipeline/files/checks.ts";
import { previewInput } from "#pipeline/files/preview.ts";
import { UserError } from "#schema/userError.ts";
import type { ModelOptions, ReadFlags, RunOptions } from "../options.ts";
import { openModelOption, toReadOptions, toRunSettings } from "../options.ts";
import { showProgress, tell, withReport } from "../terminal.ts";

export async function detect(
  files: string[],
  options: RunOptions & ModelOptions & ReadFlags & { out: string; events?: string; details?: boolean },
): Promise<void> {
  const settings = toRunSettings(options);
  const model = await openModelOption(options, settings);
  await checkFiles(files);
  await checkOutput("--out", options.out, files);
  if (options.events !== undefined) {
    if (resolve(options.events) === resolve(options.out))
      throw new UserError("--out and --events name the same file; give each its own.");
    await checkOutput("--events", options.events, files);
  }
  showProgress({ activity: "Reading messages" });
  const { messages } = await withReport((report) => readAnalysed(files, report, toReadOptions(options)));
  const task = [messages, settings, showProgress, model] as const;
  const described = options.events === undefined ? undefined : await detectInMemory(...task);
  const detection = described ?? (await groupInMemory(...task));
  const coordination =
    described || options.details ? await import("#pipeline/coordination/inMemory.ts") : undefined;
  const groupOf = coordination?.findGroups(messages) ?? new Map();
  const details = options.details
    ? (await import("#pipeline/detect/details.ts")).listDetails(messages, detection, groupOf)
    : [];
  const rows = messages.map(({ message: { id } }, index) => ({
    id,
    event: detection.eventOf.get(id) ?? null,
    story: detection.storyOf.get(id) ?? null,
    ...details[index],
  }));
  await writeLines(options.out, rows);
  if (options.events !== undefined && described && coordination)
    await writeLines(
      options.events,
      listEventLines(coordination.countGroupsOnce(described, messages, groupOf)),
    );
  const events = new Set(rows.flatMap(({ event }) => event ?? []));
  tell(`Wrote ${options.out}: ${events.size} ${events.size === 1 ? "event" : "events"}.`);
}

function writeLines(path: string, rows: readonly object[]): Promise<void> {
  return writeFile(path, rows.map((row) => `${JSON.stringify(row)}\n`).join(""));
}

interface EvaluateOptions extends RunOptions, ModelOptions, ReadFlags {
  events?: string;
  json?: boolean;
}

export async function evaluate(
  files: string[],
  { events, json, ...options }: EvaluateOptions,
): Promise<void> {
  const reading = toReadOptions(options);
  const unused = Object.keys(options).find((name) => name !== "map" && !(name in reading));
  if (events !== undefined && unused) {
    throw new UserError(`--${unused} has no effect with --events, whose events are already detected.`);
  }
  const evaluation = await withReport(async (report) => {
    if (events !== undefined) {
      return (await import("#pipeline/evaluate/files.ts")).evaluateOutput(files, events, report, reading);
    }
    const { evaluateDetector } = await import("#pipeline/evaluate/files.ts");
    const settings = toRunSettings(options);
    const model = await openModelOption(options, settings);
    return evaluateDetector(files, settings, { model, reading, report, onProgress: showProgress });
  });
  console.log(json ? JSON.stringify(evaluation) : formatEvaluation(evaluation));
}

/** Fails, before any long work, if writing to `path` would not work or would destroy messages. */
async function checkOutput(option: string, path: string, inputs: readonly string[]): Promise<void> {
  const existing = checkWritable(path);
  if (!existing?.isFile()) return;
  // `detect --out *.jsonl` makes the first of the files the output, though it is not among the inputs.
  if (
    inputs.some((input) => isSameFile(input === "-" ? fstatSync(0) : statSync(input), existing)) ||
    (await holdsMessages(path, existing))
  ) {
    throw new UserError(`${path} holds messages and will not be overwritten; give ${option} another file.`);
  }
}

function isSameFile(a: Stats, b: Stats): boolean {
  return a.dev === b.dev && a.ino === b.ino;
}

/** How a line begins that `detect` itself wrote. A reader of tables would take its `story` or `title` for a text. */
const OWN_LINE =
  /^\{"id":"(?:[^"\\]|\\.)*","(?:event":(?:null|"\w+"),"story|parentId":(?:null|"\w+"),"title)":/;

async function holdsMessages(path: string, { size }: Stats): Promise<boolean> {
  if (size === 0) return false;
  const [start] = await once(createReadStream(path, { encoding: "utf8", end: 65_535 }), "data");
  if (/"text"\s*:/i.test(start)) return true;
  if (OWN_LINE.test(start)) return false;
  const { messages, questions } = await previewInput(path);
  return messages.length + questions.length > 0;
}
