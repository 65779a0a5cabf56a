// Takes the fingerprints by which a workspace knows a file that is imported again, and whether it is read as before.

import { createHash } from "node:crypto";
import { createReadStream } from "node:fs";
import { stat } from "node:fs/promises";
import type { Statements } from "#graph/connection/graph.ts";
import { readUploadHash } from "#graph/imports/uploads.ts";
import { Refusal } from "#ingest/errors.ts";
import { findWanted, listFolder } from "#ingest/readers/archives.ts";
import { digest } from "#ingest/values/message.ts";
import type { Fingerprint, ImportInput } from "#schema/import.ts";
import { isPipe } from "#schema/import.ts";
import type { MessageOutcome, Provenance } from "#schema/reading.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import type { MappingMemory } from "./mappingMemory.ts";

const [SAMPLE_MESSAGES, KEPT_MESSAGES] = [500, 20];
/** An import's record is read with each batch, so a larger folder is known only as a whole. */
const MOST_FILES = 500;

/** A file's fingerprint, and the first messages from which it was taken. */
export interface SampledFile {
  fingerprint: Fingerprint;
  first: (MessageOutcome & Provenance)[];
}

/** One for each file of an input that has messages. A pipe has none, since it can be read only once. */
export async function takeFingerprints(
  graph: Statements,
  memory: MappingMemory,
  input: ImportInput,
  options: ReadOptions,
): Promise<SampledFile[]> {
  const files: SampledFile[] = [];
  for (const { file, hash } of await hashFiles(graph, input)) {
    const sampled = await sampleFile(memory, file, options, hash);
    if (sampled) files.push(sampled);
  }
  return files;
}

/** Whether two imports of one file may have made different messages of it. */
export function isReadDifferently(one: Fingerprint, other: Fingerprint): boolean {
  if (JSON.stringify(one.options) === JSON.stringify(other.options)) return false;
  // Two zones can agree all through a sample, as London and UTC do in winter.
  const zones = new Set([one.options.timeZone, other.options.timeZone].filter(Boolean));
  return one.sample !== other.sample || (!one.isWhole && zones.size > 1);
}

async function hashFiles(
  graph: Statements,
  input: ImportInput,
): Promise<{ file: ImportInput; hash: string }[]> {
  if ("blobId" in input) {
    const hash = await readUploadHash(graph, input.blobId);
    return hash === null ? [] : [{ file: input, hash }];
  }
  const stats = isPipe(input) ? undefined : await stat(input.path);
  if (stats?.isFile()) return [{ file: input, hash: await hashBytes(createReadStream(input.path)) }];
  if (!stats?.isDirectory()) return [];
  const files: { file: ImportInput; hash: string }[] = [];
  for (const { name, path, open } of (await findWanted(await listFolder(input.path))).wanted)
    files.push({
      file: { name: `${input.name}/${name}`, path: path as string },
      hash: await hashBytes(open()),
    });
  if (files.length <= MOST_FILES) return files;
  return [{ file: input, hash: digest(String(files.map(({ hash }) => hash).sort())) }];
}

async function hashBytes(bytes: AsyncIterable<Uint8Array>): Promise<string> {
  const hash = createHash("sha256");
  for await (const chunk of bytes) hash.update(chunk);
  return hash.digest("hex");
}

async function sampleFile(
  memory: MappingMemory,
  file: ImportInput,
  given: ReadOptions,
  hash: string,
): Promise<SampledFile | undefined> {
  const sample: string[] = [];
  const kept: SampledFile["first"] = [];
  let [options, sheet, first] = [given, "", { options: given, sheet: "" }];
  try {
    for await (const readings of memory.read(file, given)) {
      for (const reading of readings) {
        if (reading.outcome === "file")
          [options, sheet] = [reading.options ?? given, reading.file.slice(file.name.length)];
        if (reading.outcome !== "message" || sample.length > SAMPLE_MESSAGES) continue;
        if (sample.length === 0) first = { options, sheet };
        if (kept.length < KEPT_MESSAGES) kept.push(reading);
        sample.push(digest(JSON.stringify([reading.message, reading.label])));
      }
      if (sample.length > SAMPLE_MESSAGES) break;
    }
  } catch (error) {
    // The import itself will tell of it, and keep what comes before.
    if (!(error instanceof Refusal)) throw error;
  }
  if (sample.length === 0) return undefined;
  const fingerprint = {
    name: file.name,
    // Another sheet of a workbook has other messages.
    content: digest(hash, first.sheet.startsWith("#") ? first.sheet : ""),
    options: first.options,
    sample: digest(...sample),
    isWhole: sample.length <= SAMPLE_MESSAGES,
  };
  return { fingerprint, first: kept };
}
