// Prints a source's health and counts for a terminal.

import type { Source } from "#schema/source.ts";
import { SOURCE_COUNTS } from "#schema/source.ts";
import { formatTime } from "#schema/time.ts";

const SHOWN_GAPS = 5;

/** A source as a few lines for a terminal. */
export function formatSource(source: Source): string {
  const { name, kind, url, hashtag, health, lagSeconds, retryAt, counts, gaps } = source;
  const lag = lagSeconds === null ? "" : `, lag ${formatDuration(1000 * lagSeconds)}`;
  const reads = [
    kind,
    source.path ?? url,
    hashtag && `#${hashtag}`,
    source.localOnly && "local",
    source.hasToken && "with a token",
  ];
  const details: [string, string | null][] = [
    ["reads", reads.filter(Boolean).join(" ")],
    ["files", source.files?.join(", ") ?? null],
    ["options", listReadOptions(source).join(", ")],
    ["keywords", source.keywords.join(", ")],
    ["languages", source.languages.join(", ")],
    ["records", SOURCE_COUNTS.map((count) => `${counts[count].toLocaleString("en")} ${count}`).join(", ")],
    ["problem", source.problem],
    ["next try", retryAt === null ? null : formatTime(retryAt)],
    ["rejected", source.lastRejection],
    ["gaps", gaps.length > SHOWN_GAPS ? `${gaps.length}, of which these are the latest:` : null],
    ...gaps
      .slice(-SHOWN_GAPS)
      .map(({ from, to, reason }): [string, string] => [
        "gap",
        `${formatTime(from)} to ${formatTime(to)}: ${reason}`,
      ]),
  ];
  // A rejection quotes a stranger's text, which a terminal must not obey.
  const lines = details.flatMap(([label, value]) =>
    value ? `  ${label.padEnd(10)}${value.replace(/\p{Cc}/gu, " ")}` : [],
  );
  return [`${name}: ${health.replace("_", " ")}${lag}`, ...lines].join("\n");
}

/** Each as NAME=VALUE, such as "timeZone=UTC" or, for a column, "text=Body". */
export function listReadOptions({ reading: { mapping, ...others } = {} }: Pick<Source, "reading">): string[] {
  return Object.entries({ ...others, ...mapping }).map((pair) => pair.join("="));
}

const UNITS: [string, number][] = [
  ["day", 86_400_000],
  ["hour", 3_600_000],
  ["minute", 60_000],
];

/** In the largest unit of which there are two, such as "90 minutes". */
export function formatDuration(milliseconds: number): string {
  const [unit, length] = UNITS.find(([, each]) => milliseconds >= 2 * each) ?? ["second", 1000];
  return Math.round(milliseconds / length).toLocaleString("en", { style: "unit", unit, unitDisplay: "long" });
}
