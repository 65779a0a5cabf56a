// The import report, which says where every record went: how it is counted, and how it is printed.

import type { ImportReport, Problem } from "#schema/import.ts";
import type { Provenance, Reading } from "#schema/reading.ts";
import type { ColumnMapping } from "#schema/readOptions.ts";

export type { ImportReport } from "#schema/import.ts";

const MAX_LISTED = 100;

export function emptyReport(): ImportReport {
  const counts = {
    read: 0,
    added: 0,
    duplicate: 0,
    skipped: 0,
    rejected: 0,
    edited: 0,
    deleted: 0,
    warned: 0,
  };
  return { ...counts, skips: [], rejections: [], warnings: [], files: [], notes: [] };
}

/** Counts a reading. Whether a message is added, a duplicate, edited or deleted is for its receiver to count. */
export function countReading(report: ImportReport, reading: Reading): void {
  if (reading.outcome === "referenced") return;
  if (reading.outcome === "note") listNote(report.notes, { file: reading.file, text: reading.text });
  else if (reading.outcome === "file") {
    // The rows are for a preview. A report outlives the deletion of a message, so it keeps no text.
    const { outcome, table, ...summary } = reading;
    list(report.files, table ? { ...summary, table: { ...table, rows: [] } } : summary);
  } else {
    const { file, line } = reading;
    report.read++;
    if (reading.outcome === "rejected") {
      report.rejected++;
      list(report.rejections, { file, line, reason: reading.reason });
    } else if (reading.outcome !== "message") {
      countSkip(report, reading, reading.outcome === "skipped" ? reading.reason : "a deletion");
    } else if (reading.warning !== undefined) {
      report.warned++;
      list(report.warnings, { file, line, reason: reading.warning });
    }
  }
}

function countSkip(report: ImportReport, { file, line }: Provenance, reason: string): void {
  report.skipped++;
  const known = report.skips.find((skip) => skip.reason === reason);
  if (known) known.count++;
  else report.skips.push({ file, line, reason, count: 1 });
}

/** Every table of a folder may lack the same thing, and saying so must not crowd out what is said once. */
function listNote(notes: ImportReport["notes"], note: ImportReport["notes"][number]): void {
  const texts = notes.map(({ text }) => text);
  const repeated = texts.findLastIndex((text, index) => texts.indexOf(text) < index);
  if (notes.length >= MAX_LISTED && repeated >= 0 && !texts.includes(note.text)) notes.splice(repeated, 1);
  list(notes, note);
}

function list<Item>(items: Item[], item: Item): void {
  if (items.length < MAX_LISTED) items.push(item);
}

/** How the files were read, the problems, a line each, and then the totals. It has no final line feed. */
export function formatReport(report: ImportReport): string {
  const { read, added, duplicate, skipped, rejected, edited, deleted } = report;
  const totals = Object.entries({ added, duplicate, skipped, rejected }).map(
    ([name, count]) => `${count} ${name}`,
  );
  const changes = Object.entries({ edited, deleted }).flatMap(([name, count]) =>
    count > 0 ? `${count} ${count === 1 ? "message was" : "messages were"} ${name}.` : [],
  );
  return [
    ...formatLines(report),
    ...report.notes.map(({ file, text }) => `Note: ${file}: ${text}`),
    ...report.skips.map(
      ({ file, line, reason, count }) =>
        `Skipped: ${file}, line ${line}${count > 1 ? ` and ${count - 1} more` : ""}: ${reason}`,
    ),
    ...problemLines("Warning", report.warnings, report.warned),
    ...problemLines("Rejected", report.rejections, rejected),
    [`Read ${read} ${read === 1 ? "record" : "records"}: ${totals.join(", ")}.`, ...changes].join(" "),
  ].join("\n");
}

/** A run of files that were read alike gets one line. */
function formatLines({ files }: ImportReport): string[] {
  const ways = files.map(({ format, table }) =>
    table ? `${format}, with ${formatColumns(table.mapping)}` : format,
  );
  return files.flatMap(({ file, format }, index) =>
    format === "native" || ways[index] === ways[index - 1] ? [] : `Format: ${file}: ${ways[index]}`,
  );
}

function problemLines(heading: string, listed: Problem[], count: number): string[] {
  const lines = listed.map(({ file, line, reason }) => `${heading}: ${file}, line ${line}: ${reason}`);
  return count > listed.length ? [...lines, `${heading}: ${count - listed.length} more, not listed`] : lines;
}

/** In the words that `--map` takes. */
export function formatColumns(mapping: ColumnMapping): string {
  return Object.entries(mapping)
    .map(([role, column]) => `${role}=${/[\s,]/.test(column) ? JSON.stringify(column) : column}`)
    .join(", ");
}
