// Reads folders and ZIP archives file by file, and leaves unopened the parts of a platform's export that are private.

import { randomUUID } from "node:crypto";
import { closeSync, createReadStream, openSync, unlinkSync, writeFile } from "node:fs";
import { readdir, stat } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { Readable } from "node:stream";
import { promisify } from "node:util";
import { NoMessages } from "#ingest/errors.ts";
import type { ArchiveOwner } from "#ingest/formats/format.ts";
import type { Loose } from "#ingest/values/fields.ts";
import { asText } from "#ingest/values/fields.ts";
import type { Reading } from "#schema/reading.ts";
import { toUtf8 } from "./bytes.ts";
import { listPrivateChats, TELEGRAM_PAGE } from "./chats/telegramHtml.ts";
import type { ExpansionMeter } from "./compression.ts";
import { checkFile } from "./fileCheck.ts";
import { readJsonDocument, withoutAssignment } from "./json/records.ts";
import type { FileContext } from "./settings.ts";
import type { ArchiveEntry } from "./zip.ts";
import { openZip } from "./zip.ts";

/** What macOS, Windows and Excel leave beside a file. */
export const LITTER: RegExp = /(?:^|\/)(?:__MACOSX\/|\.(?![./])|~\$|Thumbs\.db$|desktop\.ini$)/i;
const MAX_NAMED = 20;

/** Reads the files of a folder or an archive in the order of their names, and passes over those with no messages. */
export async function* readEntries(
  all: ArchiveEntry[],
  context: FileContext,
  read: (entry: ArchiveEntry, context: FileContext) => AsyncIterable<Reading[]>,
): AsyncGenerator<Reading[]> {
  const byName = new Intl.Collator("en", { numeric: true });
  const entries = all.filter(({ name }) => !LITTER.test(name)).sort((a, b) => byName.compare(a.name, b.name));
  const { wanted, privateChats } = await findWanted(entries);
  const passedOver: { name: string; file: string; refusal: NoMessages; opening: Reading[] }[] = [];
  for (const entry of wanted) {
    const file = `${context.file.replace(/\/$/, "")}/${entry.name}`;
    const owner = X_POSTS.test(entry.name)
      ? await readArchiveOwner(entries, toFolder(entry.name))
      : undefined;
    // What is said of a file is held back until it has a record, so that a preview shows one that has.
    let opening: Reading[] = [];
    try {
      for await (const readings of read(entry, { ...context, file, owner })) {
        opening = opening.concat(readings);
        if (readings.some((reading) => "line" in reading)) yield opening.splice(0);
      }
    } catch (error) {
      if (error instanceof NoMessages)
        passedOver.push({
          name: entry.name,
          file,
          refusal: error,
          opening: passedOver.length < MAX_NAMED ? opening : [],
        });
      else {
        yield opening;
        throw error;
      }
      continue;
    }
    yield opening;
  }
  if (passedOver.length === wanted.length) {
    const closest = passedOver.find(({ refusal }) => refusal.settledBy) ?? passedOver[0];
    yield closest?.opening ?? [];
    const cause = closest
      ? `${closest.name}: ${closest.refusal.seemsToBe}`
      : entries.length > 0
        ? `it holds only ${privateChats > 0 ? "private chats, " : ""}pictures, web pages and the like`
        : "it is empty";
    throw new NoMessages(cause, closest?.refusal.settledBy);
  }
  const notes = passedOver
    .slice(0, MAX_NAMED)
    .map(({ file, refusal }) => ({ file, text: `passed over: ${refusal.seemsToBe}` }));
  const others = entries.length - wanted.length + passedOver.length - notes.length;
  if (others > 0)
    notes.push({
      file: context.file,
      text: `${others} other ${others === 1 ? "file" : "files"} in it held no posts, or were not opened`,
    });
  if (privateChats > 0)
    notes.push({
      file: context.file,
      text: `its private chats (${privateChats}) were not opened; give the folder of one to import it`,
    });
  yield notes.map((note) => ({ outcome: "note", ...note }));
}

/** The files that are worth opening, and how many private chats of a whole Telegram account are left out of them. */
export async function findWanted(
  entries: ArchiveEntry[],
): Promise<{ wanted: ArchiveEntry[]; privateChats: number }> {
  const folders = new Set(await listPrivateChats(entries));
  const wanted = (await dropAttachments(selectEntries(entries))).filter(
    ({ name }) => !LITTER.test(name) && !folders.has(/^(?:.*\/)?chats\/[^/]+\//.exec(name)?.[0] ?? ""),
  );
  return { wanted, privateChats: folders.size };
}

/** On Android, a document that was sent to a WhatsApp chat keeps its own name. The chat gives that, and then "(file attached)". */
async function dropAttachments(entries: ArchiveEntry[]): Promise<ArchiveEntry[]> {
  const attached = new Set<ArchiveEntry>();
  for (const chat of entries.filter(({ name }) => WHATSAPP_CHAT.test(name))) {
    const folder = toFolder(chat.name);
    const beside = entries.filter(({ name }) => toFolder(name) === folder && !WHATSAPP_CHAT.test(name));
    if (beside.length === 0) continue;
    const named = new Set<string>();
    try {
      for await (const line of createInterface({ input: Readable.from(chat.open()) }))
        named.add(/: \u200e?([^:]+\.\w+) \([^()]+\)$/.exec(line.slice(0, 1000))?.[1].normalize() ?? "");
    } catch {
      // The fault is met again, and reported, when the chat is read.
    }
    for (const entry of beside)
      if (named.has(entry.name.slice(folder.length).normalize())) attached.add(entry);
  }
  return entries.filter((entry) => !attached.has(entry));
}

function toFolder(name: string): string {
  return name.slice(0, name.lastIndexOf("/") + 1);
}

/** Reads an archive or a workbook. */
export async function* readZip(
  path: string | undefined,
  bytes: AsyncIterable<Uint8Array>,
  context: FileContext,
  meter: ExpansionMeter,
  read: (entry: ArchiveEntry, context: FileContext) => AsyncIterable<Reading[]>,
): AsyncGenerator<Reading[]> {
  const { descriptor, onBytes } = await openOnDisk(path, bytes, context, meter);
  const zip = await openZip(descriptor, meter, onBytes);
  try {
    const has = (name: string): boolean => zip.entries.some((entry) => entry.name === name);
    if (has("xl/workbook.xml")) {
      const { readWorkbook } = await import("./tables/workbook.ts");
      return yield* checkFile(readWorkbook(zip.entries, context), context.file);
    }
    if (["[Content_Types].xml", "mimetype", "Index/Document.iwa"].some(has))
      throw new NoMessages("it is an office document, but not XLSX; save a spreadsheet as XLSX or CSV");
    yield* readEntries(zip.entries, context, read);
  } finally {
    zip.close();
  }
}

export async function* readParquetFile(
  path: string | undefined,
  bytes: AsyncIterable<Uint8Array>,
  context: FileContext,
  meter: ExpansionMeter,
): AsyncGenerator<Reading[]> {
  const { readParquet } = await import("./parquet/reader.ts");
  const { descriptor, onBytes } = await openOnDisk(path, bytes, context, meter);
  try {
    yield* checkFile(readParquet(descriptor, { ...context, onBytes }, meter), context.file);
  } finally {
    closeSync(descriptor);
  }
}

/**
 * ZIP and Parquet list their contents at the end, so a file that is not on disk is put there first. Its bytes have
 * then been counted, and there is no `onBytes` to count them again.
 */
async function openOnDisk(
  path: string | undefined,
  bytes: AsyncIterable<Uint8Array>,
  { onBytes }: FileContext,
  meter: ExpansionMeter,
): Promise<{ descriptor: number } & Pick<FileContext, "onBytes">> {
  if (path === undefined || !(await stat(path)).isFile()) return { descriptor: await spool(bytes) };
  meter.taken = (await stat(path)).size;
  return { descriptor: openSync(path, "r"), onBytes };
}

/** Copies the bytes to a file that has no name, so that nothing is left behind however the process ends. */
async function spool(bytes: AsyncIterable<Uint8Array>): Promise<number> {
  const path = join(tmpdir(), `groundswell-${randomUUID()}`);
  const descriptor = openSync(path, "wx+", 0o600);
  try {
    unlinkSync(path);
    for await (const chunk of bytes) await promisify(writeFile)(descriptor, chunk);
    return descriptor;
  } catch (error) {
    closeSync(descriptor);
    throw error;
  }
}

/** The files in a folder and below it. Links to folders are not followed, since they may lead in a circle. */
export async function listFolder(folder: string, prefix = "", isDeep = true): Promise<ArchiveEntry[]> {
  const entries: ArchiveEntry[] = [];
  for (const item of await readdir(folder, { withFileTypes: true })) {
    const [name, path] = [prefix + item.name, join(folder, item.name)];
    if (item.isDirectory()) {
      if (isDeep && !item.name.startsWith("."))
        for (const entry of await listFolder(path, `${name}/`)) entries.push(entry);
    } else if (item.isFile() || (await stat(path).catch(() => undefined))?.isFile()) {
      entries.push({ name, path, open: () => createReadStream(path) });
    }
  }
  return entries;
}

export const X_POSTS: RegExp = /(?:^|\/)(?:community-)?tweets?(?:-part\d+)?\.js$/i;
/** A log has a time and a text in each line, and would pass for a table. */
const NO_POSTS =
  /\.(?:jpe?g|png|gif|webp|svg|ico|mp[34]|mov|webm|ogg|opus|m4a|vcf|tgs|html?|css|woff2?|ttf|log|md|py|r|ipynb)$/i;

const WHATSAPP_CHAT = /(?<=^|\/)(?:_chat|[^/]*WhatsApp[^/]*)\.txt$/;

/** A platform's export: its files of posts, which mark its folder, and what else in that folder is never opened. */
const EXPORTS = [
  // An X archive also holds direct messages and an e-mail address.
  {
    posts: /(?:data\/)?(?<=^|\/)(?:community-)?tweets?(?:-part\d+)?\.js$/i,
    others: /^(?:data|assets)\/|\.(?:js|html|txt)$/i,
  },
  {
    posts: /(?<=^|\/)result\.json$/,
    others: /^(?:chats|files|photos|stickers|contacts|lists|\w+_(?:files|messages|pictures))\//,
  },
  { posts: /(?<=^|\/)export_results\.html$/, others: /^(?:css|js|images|lists|stories|profile_pictures)\// },
  {
    posts: TELEGRAM_PAGE,
    others: /^(?:css|js|images|files|photos|stickers|contacts|\w+_(?:files|messages))\//,
  },
  // What people sent to a WhatsApp chat lies beside it, and a table among that is not the chat's messages.
  { posts: WHATSAPP_CHAT, others: /^\d{8}-|-WA\d{4}/ },
  // Slack's export has a folder of days for each channel and each direct conversation, beside its lists and logs.
  {
    posts: /(?<=^|\/)(?!D[A-Z\d]{8,}\/|mpdm-)[^/]+\/\d{4}-\d\d-\d\d\.json$/,
    others:
      /^(?:(?:channels|groups|dms|mpims|users|org_users|integration_logs|canvases|lists|huddle_transcripts|file_conversations)\.json$|D[A-Z\d]{8,}\/|mpdm-)/,
  },
  { posts: /(?<=^|\/)outbox\.json$/, others: /^(?:actor|likes|bookmarks)\.json$|^media_attachments\// },
];

/** The files that may hold posts. */
function selectEntries(entries: ArchiveEntry[]): ArchiveEntry[] {
  const rules = EXPORTS.map(({ posts, others }) => {
    const marked = entries.filter(({ name }) => posts.test(name));
    return { posts, others, folders: [...new Set(marked.map(({ name }) => name.replace(posts, "")))] };
  });
  const isBesidePosts = (name: string): boolean =>
    rules.some(
      ({ posts, others, folders }) =>
        !posts.test(name) &&
        folders.some((folder) => name.startsWith(folder) && others.test(name.slice(folder.length))),
    );
  return entries.filter(
    ({ name }) => (!NO_POSTS.test(name) || TELEGRAM_PAGE.test(name)) && !isBesidePosts(name),
  );
}

/** Reads the handle, the profile's place and the long posts of an X archive, and none of its other files. */
export async function readArchiveOwner(entries: ArchiveEntry[], folder: string): Promise<ArchiveOwner> {
  async function* readRecords(pattern: RegExp): AsyncGenerator<Loose> {
    for (const entry of entries) {
      if (!entry.name.startsWith(folder) || !pattern.test(entry.name.slice(folder.length))) continue;
      for await (const records of readJsonDocument(withoutAssignment(toUtf8(entry.open()))))
        yield* records.map((record) => ("value" in record ? record.value : undefined));
    }
  }
  const owner: ArchiveOwner = { longTexts: new Map() };
  for await (const record of readRecords(/^(?:account|profile|note-tweet(?:-part\d+)?)\.js$/i)) {
    owner.name ??= record?.account?.username;
    owner.location ??= record?.profile?.description?.location;
    const { createdAt, core } = record?.noteTweet ?? {};
    if (core?.text) owner.longTexts.set(Math.floor(Date.parse(asText(createdAt)) / 1000), asText(core.text));
  }
  return owner;
}
