// Knows a file again that the first release imported. Those imports have no fingerprints, and the file may now give other
// ids, since its authors or its chats are found. But each stored message still has the line that it was read from.

import { DateTime } from "luxon";
import type { Statements } from "#graph/connection/graph.ts";
import type { ImportedMessage } from "#graph/imports/records.ts";
import { readMessagesAt, readUnmarkedImports } from "#graph/imports/records.ts";
import { repairText } from "#ingest/values/garbled.ts";
import { parseZone } from "#ingest/values/time.ts";
import type { ImportRecord } from "#schema/import.ts";
import type { Message } from "#schema/message.ts";
import type { EarlierImport } from "./earlierImports.ts";
import type { SampledFile } from "./fingerprints.ts";

/** Finds the imports without fingerprints that hold most of the first messages of one of these files. */
export async function findUnmarkedImports(
  graph: Statements,
  workspace: string,
  files: readonly SampledFile[],
): Promise<EarlierImport[]> {
  const records = await readUnmarkedImports(graph, workspace);
  if (records.length === 0) return [];
  const importIds = records.map(({ id }) => id);
  const compared: ComparedFile[] = [];
  for (const { fingerprint, first } of files) {
    // The release may have missed a column with the time of day.
    const zone = parseZone(fingerprint.options.timeZone ?? "UTC");
    const places = first.map(({ line, message: { createdAt } }) => ({
      line,
      times: [createdAt, DateTime.fromMillis(createdAt, { zone }).startOf("day").toMillis()],
    }));
    const stored = await readMessagesAt(graph, workspace, importIds, places);
    const pairs = first.map(({ message }, index) => ({ message, stored: stored[index] }));
    compared.push({ name: fingerprint.name, pairs });
  }
  return records.flatMap((record) => compareImport(record, compared) ?? []);
}

interface ComparedFile {
  name: string;
  /** Each of its first messages, with the stored ones of the same line and time. */
  pairs: { message: Message; stored: ImportedMessage[] }[];
}

function compareImport(record: ImportRecord, files: ComparedFile[]): EarlierImport | undefined {
  const found: EarlierImport = { record, sharedFiles: [], changedFiles: [], otherFiles: [] };
  const formerNames = new Set<string>();
  const { added, duplicate, files: formerFiles } = record.report;
  for (const { name, pairs } of files) {
    const matches = pairs.flatMap(({ message, stored }) => {
      const own = stored.filter(({ importIds }) => importIds.includes(record.id));
      const same = own.find(({ id }) => id === message.id || id.startsWith(`${message.id}~`));
      const twin = same ?? own.find((other) => isSameRecord(message, other));
      return twin ? { file: twin.file, isChanged: same === undefined } : [];
    });
    // The release passed over nested messages, so it may have read fewer than these.
    if (matches.length === 0 || matches.length * 2 < Math.min(pairs.length, added + duplicate)) continue;
    found.sharedFiles.push(name);
    if (matches.some(({ isChanged }) => isChanged)) found.changedFiles.push(name);
    for (const { file } of matches) formerNames.add(file);
  }
  if (found.sharedFiles.length === 0) return undefined;
  if (formerFiles.length > 1)
    found.otherFiles = formerFiles.map(({ file }) => file).filter((file) => !formerNames.has(file));
  return found;
}

/** The release may have read a part of the text, left it garbled, or taken a column of true and false for it. */
function isSameRecord({ text }: Message, stored: ImportedMessage): boolean {
  return text.includes(repairText(stored.text).text) || /^(?:true|false)$/i.test(stored.text);
}
