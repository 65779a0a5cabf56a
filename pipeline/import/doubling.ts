// Stops an import before it doubles messages that have no ids. Such a message is given an id made from its author, time
// and text, so it gets another if it is read in another way, or was edited. Fingerprints know only the very same file.
// This check goes by the messages themselves, so it also holds for a pipe, and a file that has changed or been packed.
//
// It takes two signs. A run of new rows all resemble one earlier import's messages in the same way, such as by being an
// hour later. Or a new row lies among rows that are held, just where the earlier file had one like it. Neither proves
// that they are the same messages, since a bot repeats itself too, so the user decides.

import { group, rollup } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import type { Lookalike, ReadPlace } from "#graph/messages/lookalikes.ts";
import { readLookalikes, readPlacesOfIds, readWhatIsHeld } from "#graph/messages/lookalikes.ts";
import { toSearchText } from "#graph/queries/searchText.ts";
import type { ImportRecord } from "#schema/import.ts";
import { idOfOrigin } from "#schema/import.ts";
import type { MessageOutcome, Provenance, Reading } from "#schema/reading.ts";
import { isMadeUp, MADE_UP } from "#schema/reading.ts";
import { shareMostWords } from "#schema/spelling.ts";
import { DAY_MS, MINUTE_MS, ZONE_STEP_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import { readsStdin } from "./requests.ts";

type Row = MessageOutcome & Provenance;

const WOULD_DOUBLE = "so they would be doubled";

/** Gives the check for each of an import's batches. To resume an import that it has stopped is to overrule it. */
export async function createDoublingCheck(
  graph: Statements,
  record: ImportRecord,
): Promise<(readings: readonly Reading[]) => Promise<void>> {
  const { id, keepsEarlier, failure } = record;
  const { hasOtherImports, hasPrefixedIds } = await readWhatIsHeld(graph, record, MADE_UP);
  const isWanted = hasOtherImports && !keepsEarlier && !failure?.includes(WOULD_DOUBLE);
  return async (readings) => {
    const all = isWanted ? readings.filter((reading): reading is Row => reading.outcome === "message") : [];
    const ids = new Set(all.map(({ message }) => message.id));
    for (const rows of group(all, ({ file }) => file).values()) {
      if (!hasPrefixedIds && !rows.some(({ message }) => isMadeUp(message.id))) continue;
      const [row, twin] = (await findTwin(graph, record, rows, ids)) ?? [];
      if (row === undefined || twin === undefined) continue;
      const earlier = idOfOrigin(twin.origin, "import");
      throw new UserError(
        `The message in line ${row.line} of ${row.file} seems to be one that the import ${earlier} brought with ${describeChange(row, twin)}. Such messages have no ids, ${WOULD_DOUBLE}. To correct that import, undo it and then resume this one ("groundswell imports undo ${earlier}", "groundswell imports resume ${id}"). To keep both, only resume.${readsStdin(record) ? " Pipe the same into it again." : ""}`,
      );
    }
  };
}

/** A batch is probed by so many runs of so many new rows, and by so many of the new rows that lie beside held ones. */
const [RUNS, RUN_ROWS, MOST_BESIDE] = [3, 12, 200];
/** The share of a run that must resemble an import's messages in one way. */
const AGREEMENT = 0.75;

async function findTwin(
  graph: Statements,
  { id, workspace }: ImportRecord,
  rows: Row[],
  ownIds: ReadonlySet<string>,
): Promise<[Row, Lookalike] | undefined> {
  const held = await readPlacesOfIds(
    graph,
    workspace,
    rows.map(({ message }) => message.id),
  );
  const fresh = rows.filter(({ message }) => !held.has(message.id));
  if (fresh.length === 0) return undefined;
  const runs = Array.from({ length: RUNS }, (_, index) => {
    const start = Math.floor((index * Math.max(0, fresh.length - RUN_ROWS)) / (RUNS - 1));
    return fresh.slice(start, start + RUN_ROWS);
  });
  const formerLines = new Map(listFormerLines(rows, held).slice(0, MOST_BESIDE));
  const probes = [...new Set([...formerLines.keys(), ...runs.flat()])];
  const found = await readLookalikes(
    graph,
    workspace,
    `import/${id}`,
    probes.map((row) => ({
      text: row.message.text,
      createdAt: row.message.createdAt,
      line: formerLines.get(row) ?? row.line,
    })),
  );
  const pairs = probes.flatMap((row, index) =>
    found[index]
      .filter((twin) => !ownIds.has(twin.id) && idOfOrigin(twin.origin, "import") !== null)
      .filter((twin) => isMadeUp(twin.id) || isMadeUp(row.message.id))
      .map((twin) => compare(row, twin)),
  );
  const twin =
    pairs.find(({ row, twin, isEdit }) => isEdit && formerLines.get(row) === twin.line) ??
    runs.map((run) => findAgreement(run, pairs)).find(Boolean);
  return twin && [twin.row, twin.twin];
}

/** For the new rows next to held ones, the line that each would have had in the file that those came from. */
function listFormerLines(rows: Row[], held: Map<string, ReadPlace>): [Row, number][] {
  const known = rows.flatMap(({ message, line }, index) => {
    const formerLine = held.get(message.id)?.line;
    return formerLine == null ? [] : { index, offset: formerLine - line };
  });
  return [undefined, ...known].flatMap((before, place) => {
    const after = known.at(place);
    const offset = (before ?? after)?.offset;
    if (offset === undefined || (after && after.offset !== offset)) return [];
    const between = rows.slice((before?.index ?? -1) + 1, after?.index);
    const nearest = before ? between.slice(0, RUN_ROWS) : between.slice(-RUN_ROWS);
    return nearest.map((row): [Row, number] => [row, row.line + offset]);
  });
}

interface Pair {
  row: Row;
  twin: Lookalike;
  /** Whether one could be the other with a single cell changed. */
  isEdit: boolean;
  /** Each way in which a reading could have made the one of the other, and what the two have in common. */
  ways: string[];
  shared: string;
}

function compare(row: Row, twin: Lookalike): Pair {
  const { text, createdAt, author } = row.message;
  const [words, formerWords] = [toSearchText(text) || text, toSearchText(twin.text) || twin.text];
  const isSameText = words === formerWords;
  const shift = twin.createdAt - createdAt;
  const isSameAuthor = author === twin.author;
  const mayBeSameAuthor = isSameAuthor || !author || !twin.author;
  // A reading that missed the time of day gave the midnight of some zone.
  const lacksClock =
    Math.abs(shift) < DAY_MS && [createdAt, twin.createdAt].some((time) => time % ZONE_STEP_MS === 0);
  const byLine = `line ${twin.line === null ? twin.id : twin.line - row.line}`;
  let ways: string[] = [];
  if (isSameText && shift === 0) ways = ["same"];
  else if (isSameText && mayBeSameAuthor && shift % ZONE_STEP_MS === 0) ways = [`shift ${shift}`, byLine];
  else if (mayBeSameAuthor && (isSameText ? lacksClock : shift === 0)) ways = [byLine];
  const isAlike = shareMostWords(words, formerWords);
  // In a busy minute, strangers post at the same time.
  const isTellingTime = shift === 0 && (isSameAuthor || createdAt % MINUTE_MS !== 0 || isAlike);
  return {
    row,
    twin,
    isEdit: isSameText ? mayBeSameAuthor || shift === 0 : mayBeSameAuthor && isTellingTime,
    ways: ways.map((way) => `${twin.origin} ${way}`),
    // A day that all rows have says no more than one of them does.
    shared:
      words.includes(formerWords) || formerWords.includes(words)
        ? words
        : `${createdAt} ${isSameAuthor && author}`,
  };
}

function findAgreement(run: Row[], pairs: Pair[]): Pair | undefined {
  const votes = pairs.flatMap((pair) =>
    run.includes(pair.row) ? pair.ways.map((way) => ({ way, pair })) : [],
  );
  const needed = AGREEMENT * new Set(run.map(({ message }) => message.text)).size;
  const winners = rollup(
    votes,
    (own) => (new Set(own.map(({ pair }) => pair.shared)).size >= needed ? own[0].pair : undefined),
    ({ way }) => way,
  );
  return [...winners.values()].find(Boolean);
}

function describeChange({ message }: Row, twin: Lookalike): string {
  if (message.createdAt !== twin.createdAt) return "another time";
  if ((message.author ?? null) !== twin.author) return "another author";
  return message.text === twin.text ? "another id" : "another text";
}
