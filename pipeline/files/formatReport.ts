import type { ImportReport, Problem } from "./importReport.ts";

/** The problems, a line each, and then the totals. It has no final line feed. */
export function formatReport(report: ImportReport): string {
  const { read, added, duplicate, skipped, rejected } = report;
  const totals = Object.entries({ added, duplicate, skipped, rejected }).map(
    ([name, count]) => `${count} ${name}`,
  );
  return [
    ...problemLines("Warning", report.warnings, report.warned),
    ...problemLines("Rejected", report.rejections, rejected),
    `Read ${read} ${read === 1 ? "line" : "lines"}: ${totals.join(", ")}.`,
  ].join("\n");
}

function problemLines(heading: string, listed: Problem[], count: number): string[] {
  const lines = listed.map(({ file, line, reason }) => `${heading}: ${file}, line ${line}: ${reason}`);
  return count > listed.length ? [...lines, `${heading}: ${count - listed.length} more, not listed`] : lines;
}
