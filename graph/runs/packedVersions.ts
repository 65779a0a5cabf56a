// Packs many versions of an event or a stage into one node. The clock runs by the minute, so nearly every message
// makes a new version, and most of these differ from the one before only in a few counts.
//
// A node has the properties of its last version, and holds from the `knownFrom` of its first. The earlier versions are
// in two lists. `pastUntil` says when each ended. `past` has a line for each, with a column for each running fact, which
// is blank where the next version has the same value. For example, a stage that had 2 and then 3 messages before it
// got its 5, all by two authors, is stored as
//
//     {knownFrom: 100, messageCount: 5, authorCount: 2, pastUntil: [160, 220], past: ["2|||", "3|||"]}
//
// Any other fact is the same throughout a node, so a statement may test it, or index it, without unpacking.

import { isDeepStrictEqual } from "node:util";
import type { LanguageShare } from "#schema/event.ts";
import type { Instant } from "#schema/message.ts";

/** The facts that may change within a node, in the order of their columns. Stored nodes fix that order. */
export type RunningFacts = Record<string, ColumnType>;

type ColumnType = "integer" | "float" | "text" | "list";

export const RUNNING_EVENT_FACTS: RunningFacts = {
  messageCount: "integer",
  distinctMessageCount: "integer",
  authorCount: "integer",
  sourceCount: "integer",
  lastMessageAt: "integer",
  burst: "float",
  score: "float",
  status: "text",
  languages: "text",
  summaryMessageIds: "list",
  keywords: "list",
  searchText: "text",
  pace: "text",
  languageCounts: "text",
};

export const RUNNING_STAGE_FACTS: RunningFacts = {
  messageCount: "integer",
  authorCount: "integer",
  keywords: "list",
  newKeywords: "list",
};

/** An event's languages, as JSON. Their counts change with every message, so they are apart from the rest. */
export interface StoredLanguages {
  languages: string;
  /** The versions of release 1 have them in `languages`. */
  languageCounts?: string | null;
}

export function packLanguages(shares: readonly LanguageShare[]): StoredLanguages {
  return {
    languages: JSON.stringify(shares.map(({ messageCount: _, ...share }) => share)),
    languageCounts: JSON.stringify(shares.map(({ messageCount }) => messageCount)),
  };
}

export function unpackLanguages({ languages, languageCounts }: StoredLanguages): LanguageShare[] {
  const counts: number[] = JSON.parse(languageCounts ?? "[]");
  const shares: LanguageShare[] = JSON.parse(languages);
  return shares.map(({ language, messageCount, ...first }, index) => ({
    language,
    messageCount: counts[index] ?? messageCount,
    ...first,
  }));
}

/** The properties of one version. */
export interface StoredVersion {
  knownFrom: Instant;
  knownUntil: Instant;
  [fact: string]: unknown;
}

/** The properties of a node. */
export interface Pack extends StoredVersion {
  pastUntil?: Instant[];
  past?: string[];
}

/** Reading a moment in the past unpacks at most this many versions. */
const MOST_PACKED = 64;

/** ASCII's record and unit separators. One parts the columns, and the other comes before each item of a list. */
const [COLUMN, ITEM] = ["\u001e", "\u001f"];

/** Packs one history, which is in order of time, into as few nodes as it can. */
export function packVersions(versions: readonly StoredVersion[], running: RunningFacts): Pack[] {
  const packs: Pack[] = [];
  for (const version of versions) {
    const last = packs.at(-1);
    const line = last && (last.past?.length ?? 0) < MOST_PACKED ? toLine(last, version, running) : null;
    if (!last || line === null) packs.push(version);
    else {
      const { knownFrom, past = [], pastUntil = [] } = last;
      packs[packs.length - 1] = {
        ...version,
        knownFrom,
        past: [...past, line],
        pastUntil: [...pastUntil, version.knownFrom],
      };
    }
  }
  return packs;
}

/** Says how a version differs from the next. It is null if the two cannot share a node. */
function toLine(version: StoredVersion, next: StoredVersion, running: RunningFacts): string | null {
  if (version.knownUntil !== next.knownFrom) return null;
  const isSame = (name: string): boolean =>
    version[name] === next[name] || isDeepStrictEqual(version[name] ?? null, next[name] ?? null);
  for (const side of [version, next])
    for (const name in side) if (!(name in running || BOOKKEEPING.has(name) || isSame(name))) return null;
  const columns = Object.keys(running).map((name) => (isSame(name) ? "" : toColumn(version[name])));
  return columns.includes(null) ? null : columns.join(COLUMN);
}

const BOOKKEEPING = new Set(["knownFrom", "knownUntil", "past", "pastUntil"]);

/** Null for a value that would be read back as another, such as a message's id with a separator in it. */
function toColumn(value: unknown): string | null {
  if (typeof value === "number") return String(value);
  const items: unknown[] = Array.isArray(value) ? ["-", ...value] : [value ?? ""];
  if (items.some((item) => typeof item === "string" && (item.includes(COLUMN) || item.includes(ITEM))))
    return null;
  return items.join(ITEM) || null;
}

const DECODERS: Record<ColumnType, { parse(column: string): unknown; cypher(column: string): string }> = {
  integer: { parse: Number, cypher: (column) => `toInteger(${column})` },
  float: { parse: Number, cypher: (column) => `toFloat(${column})` },
  text: { parse: String, cypher: (column) => column },
  list: {
    parse: (column) => column.split(ITEM).slice(1),
    cypher: (column) => `split(${column}, '${ITEM}')[1..]`,
  },
};

/** Gives the versions in a node, earliest first. */
export function unpackVersions(
  { past = [], pastUntil = [], ...last }: Pack,
  running: RunningFacts,
): StoredVersion[] {
  const starts = [last.knownFrom, ...pastUntil];
  const versions: StoredVersion[] = [{ ...last, knownFrom: starts[past.length] }];
  for (let index = past.length - 1; index >= 0; index--) {
    const version: StoredVersion = { ...versions[0], knownFrom: starts[index], knownUntil: pastUntil[index] };
    const columns = past[index].split(COLUMN);
    Object.entries(running).forEach(([name, type], place) => {
      if (columns[place]) version[name] = DECODERS[type].parse(columns[place]);
    });
    versions.unshift(version);
  }
  return versions;
}

/**
 * The Cypher expression for what `node` held at `time`, which must lie within it. That is the node itself if its last
 * version had begun, and otherwise a map. With `only`, that map has just those facts, which is quicker.
 */
export function rewind(node: string, time: string, running: RunningFacts, only?: string[]): string {
  const names = Object.keys(running);
  const facts = (only ?? names).map((name) => {
    const place = names.indexOf(name);
    if (place < 0) return `.${name}`;
    const column = `head([line IN lines WHERE line[${place}] <> ''])[${place}]`;
    return `${name}: coalesce(${DECODERS[running[name]].cypher(column)}, ${node}.${name})`;
  });
  const ended = `size([ending IN ${node}.pastUntil WHERE ending <= ${time}])`;
  // A list of one item is Cypher's only way to name a value inside an expression.
  return `CASE WHEN ${node}.pastUntil[-1] > ${time}
    THEN [lines IN [[packed IN ${node}.past[${ended}..] | split(packed, '${COLUMN}')]] |
      ${node} {${only ? "" : ".*, "}${facts.join(", ")}}][0]
    ELSE ${node} END`;
}

/** The Cypher expression for when the last version in a node began. */
export function lastChange(node: string): string {
  return `coalesce(${node}.pastUntil[-1], ${node}.knownFrom)`;
}
