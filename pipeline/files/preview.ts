// Shows how the start of a file would be read, and which questions the user has yet to answer.

import { Refusal } from "#ingest/errors.ts";
import { readInputs } from "#ingest/readers/inputs.ts";
import type { Input, ReadSettings } from "#ingest/readers/settings.ts";
import type { Preview } from "#schema/import.ts";
import type { Message } from "#schema/message.ts";
import type { Reading } from "#schema/reading.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import { checkFiles } from "./checks.ts";
import { ForeignLines } from "./encodings.ts";
import { formatColumns } from "./report.ts";

const SHOWN = 10;
const RECORDS_TO_READ = 2000;

/** How the start of an input would be read. It throws for a bad option or a missing file, and never for what a file holds. */
export async function previewInput(input: Input, settings?: ReadSettings): Promise<Preview> {
  await checkFiles([input]);
  const file = typeof input === "string" ? input : input.name;
  const preview: Preview = { file, messages: [], rejections: [], notes: [], questions: [], encodings: [] };
  const foreignLines = new ForeignLines();
  let count = 0;
  try {
    for await (const readings of readInputs([input], { ...settings, onUndecoded: foreignLines.collect })) {
      // Of several files, it shows the first that has messages.
      if (preview.messages.length > 0 && readings.some(({ outcome }) => outcome === "file")) break;
      for (const reading of readings) show(preview, reading);
      count += readings.length;
      if (count > RECORDS_TO_READ * (preview.messages.length > 0 ? 1 : 100)) break;
    }
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    preview.refusal = error.message;
    ask(preview, error.settledBy, error.message);
    // One sentence can ask for both.
    if (error.message.includes("--time-zone")) ask(preview, "timeZone", error.message);
  }
  return { ...preview, encodings: foreignLines.show() };
}

function show(preview: Preview, reading: Reading): void {
  if (reading.outcome === "file") {
    const { file, format, table } = reading;
    Object.assign(preview, { file, format, table });
  } else if (reading.outcome === "note") {
    preview.notes.push(reading.file === preview.file ? reading.text : `${reading.file}: ${reading.text}`);
  } else if (reading.outcome === "message") {
    if (preview.messages.length < SHOWN) preview.messages.push(reading.message);
    if (reading.warning && preview.notes.length < SHOWN)
      preview.notes.push(`line ${reading.line}: ${reading.warning}`);
  } else if (reading.outcome === "rejected") {
    const { file, line, reason, settledBy } = reading;
    if (preview.rejections.length < SHOWN) preview.rejections.push({ file, line, reason });
    ask(preview, settledBy, `In line ${line}, ${reason}.`);
  }
}

function ask({ questions }: Preview, option: keyof ReadOptions | undefined, text: string): void {
  if (option && !questions.some((question) => question.option === option)) questions.push({ option, text });
}

const TEXT_SHOWN = 100;

/** A preview for a terminal. It has no final line feed. */
export function formatPreview({
  file,
  format,
  table,
  messages,
  rejections,
  notes,
  refusal,
  questions,
  encodings,
}: Preview): string {
  const used = Object.values(table?.mapping ?? {});
  const unused = table?.columns.filter((column) => !used.includes(column)) ?? [];
  const lines = [
    `File: ${file}`,
    `Format: ${format ?? "not recognised"}`,
    table?.sheets && table.sheets.length > 1 && `Sheets: ${table.sheets.join(", ")}`,
    used.length > 0 && `Columns: ${formatColumns(table?.mapping ?? {})}`,
    unused.length > 0 && `Not used: ${unused.join(", ")}`,
    ...notes.map((note) => `Note: ${note}`),
    ...(messages.length > 0
      ? messages.map(messageLine)
      : (table?.rows ?? []).map((cells) => `  ${cut(cells.join(" | "))}`)),
    ...rejections.map(({ line, reason }) => `Rejected: line ${line}: ${reason}`),
    refusal,
    ...(questions.some(({ option }) => option === "encoding") ? encodings : []).map(
      ({ name, text }) => `  --encoding ${name.padEnd(15)} ${text}`,
    ),
  ];
  return lines
    .flatMap((line) => (line ? line.replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, " ") : []))
    .join("\n");
}

function messageLine({ id, createdAt, author = "-", text }: Message): string {
  return `  ${new Date(createdAt).toJSON().slice(0, 19)}Z  ${id}  ${author}  ${cut(text)}`;
}

function cut(text: string): string {
  const characters = [...text.slice(0, 4 * TEXT_SHOWN)];
  return characters.length > TEXT_SHOWN ? `${characters.slice(0, TEXT_SHOWN).join("")}…` : text;
}
