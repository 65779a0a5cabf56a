import type { Reading } from "#ingest/readers/reading.ts";

export interface Problem {
  file: string;
  line: number;
  reason: string;
}

/** Where every line went: read = added + duplicate + skipped + rejected. */
export interface ImportReport {
  read: number;
  added: number;
  /** Its id was met before, in these files or in the workspace. */
  duplicate: number;
  /** Blank lines. */
  skipped: number;
  rejected: number;
  /** Messages that were kept without one of their fields. */
  warned: number;
  /** Only the first few of each, so that memory does not grow with a bad file. */
  rejections: Problem[];
  warnings: Problem[];
}

const MAX_LISTED_PROBLEMS = 100;

export function emptyReport(): ImportReport {
  return {
    read: 0,
    added: 0,
    duplicate: 0,
    skipped: 0,
    rejected: 0,
    warned: 0,
    rejections: [],
    warnings: [],
  };
}

/** Counts a line. Whether a message is added or a duplicate is for its receiver to count. */
export function countReading(report: ImportReport, file: string, reading: Reading): void {
  report.read++;
  if (reading.outcome === "skipped") {
    report.skipped++;
  } else if (reading.outcome === "rejected") {
    report.rejected++;
    list(report.rejections, { file, line: reading.line, reason: reading.reason });
  } else if (reading.value.warning !== undefined) {
    report.warned++;
    list(report.warnings, { file, line: reading.line, reason: reading.value.warning });
  }
}

function list(problems: Problem[], problem: Problem): void {
  if (problems.length < MAX_LISTED_PROBLEMS) problems.push(problem);
}
