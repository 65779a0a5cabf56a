// Reads a table, whether it came from CSV, a worksheet or JSON. The first rows settle the plan (which column has which
// role) and the clock (how times are written), and then every row is read by those two.

import { quote, Refusal, Rejection } from "#ingest/errors.ts";
import { anyTable } from "#ingest/formats/anyTable.ts";
import type { Cell, TableFormat } from "#ingest/formats/format.ts";
import { decodeTweetTime, findTweetId } from "#ingest/formats/twitter.ts";
import { MIB } from "#ingest/limits.ts";
import { peek } from "#ingest/readers/bytes.ts";
import type { FileContext, FileReading } from "#ingest/readers/settings.ts";
import { asText } from "#ingest/values/fields.ts";
import { decodePercents, isPercentEncoded, repairText } from "#ingest/values/garbled.ts";
import type { Draft } from "#ingest/values/message.ts";
import { attempt, placed, skipped } from "#ingest/values/message.ts";
import { toZoneName } from "#ingest/values/time.ts";
import type { Outcome } from "#schema/reading.ts";
import type { DateOrder } from "#schema/readOptions.ts";
import type { CellRow, Table } from "./cells.ts";
import { createCellReader, isTime, listPlaces, toBareId } from "./cells.ts";
import type { Sources } from "./choice.ts";
import { readRole, toMapping } from "./choice.ts";
import type { RowTime } from "./clock.ts";
import { settleClock } from "./clock.ts";
import { ColumnFinder, ROWS_TO_GUESS_FROM } from "./columns.ts";
import { classifyList } from "./headings.ts";
import type { Holder, ReadRow } from "./nested.ts";
import { findSpreadLists, NestedLists } from "./nested.ts";
import type { TablePlan } from "./plan.ts";
import { planTable } from "./plan.ts";
import { createRowConverter, draftRow } from "./rows.ts";
import { readWrittenTime } from "./timeColumns.ts";
import { mostly } from "./values.ts";

/** A file that is sorted by time may take many rows to reach a day after the 12th. */
const [SAMPLE_ROWS, SAMPLE_SIZE] = [20_000, 8 * MIB];

/** Reads any table: settles its columns and its times from the first rows, then streams them all. */
export async function* readTable(table: Table, context: FileContext): AsyncGenerator<FileReading[]> {
  const sample: CellRow[] = [];
  let [count, size] = [0, 0];
  const { all, fault } = await peek(table.rows, (rows) => {
    for (const row of rows) {
      if (count++ >= SAMPLE_ROWS || size > SAMPLE_SIZE) return true;
      if (!("cells" in row)) continue;
      for (const index of listPlaces(row.cells)) size += 1 + (row.cells[index]?.length ?? 0);
      if (!row.list) sample.push(row);
    }
    return false;
  });
  const plan = await planTable(
    table,
    sample.map(({ cells }) => cells),
    context,
  );
  yield [{ outcome: "file", ...plan.summary }];
  // A table that breaks off before its first row only seems to have none.
  if (plan.refusal) throw sample.length === 0 && fault ? fault : plan.refusal;
  // A fault that an option settles is thrown at once, since a preview might never read as far as its row.
  if (fault instanceof Refusal && fault.settledBy) throw fault;
  const reader = createRowReader(table, plan, sample.splice(0));
  const remembered = plan.isRemembered ? ["it was read with the options remembered for these columns"] : [];
  yield [...remembered, ...reader.notes].map((text) => toNote(context, text));
  const lists = new NestedLists((name, columns, rows, readings) =>
    openList(name, columns, rows, { ...plan.context, dateOrder: reader.dateOrder }, readings),
  );
  const spread =
    plan.format === anyTable && table.kind !== "json" ? findSpreadLists(table.columns) : undefined;
  let holder: Holder = {};
  for await (const rows of all) {
    const readings: FileReading[] = [];
    for (const row of rows) {
      if (!("cells" in row)) readings.push(row);
      else if (row.list)
        lists.readList(
          row.list.name,
          JSON.parse(row.cells[0]),
          row.line,
          readings,
          row.list.answersLastRow ? holder : {},
        );
      else {
        const id = reader.read(row, readings);
        holder = { id, rootId: id };
        if (plan.format === anyTable) lists.readCells(row, table.columns, readings, holder);
        for (const [name, items] of spread?.(row.cells) ?? [])
          lists.readList(name, items, row.line, readings, holder);
      }
    }
    yield readings;
  }
}

/** The reader of the messages in a row's list. The columns that the user gave hold for it where it has them. */
function openList(
  name: string,
  columns: string[],
  rows: CellRow[],
  context: FileContext,
  readings: FileReading[],
): ReadRow {
  const finder = new ColumnFinder(anyTable, columns);
  const given = Object.entries(context.mapping ?? {}).filter(([, column]) => columns.includes(column));
  finder.choose(
    rows.map(({ cells }) => cells),
    Object.fromEntries(given),
    { mayUseValues: true, isNested: true },
  );
  const mapping = toMapping(finder.sources);
  if (!mapping.text || !mapping.createdAt) throw new Refusal(`has no ${mapping.text ? "times" : "texts"}`);
  const { read } = createRowReader({ columns, kind: "json" }, { format: anyTable, finder, context }, rows);
  const used = Object.entries(mapping).map(([role, column]) => `${role}=${column}`);
  const lack = mapping.author ? "" : "; no author was found in them";
  readings.push(
    toNote(context, `the messages in its lists ${quote(name)} were read too, with ${used.join(", ")}${lack}`),
  );
  return read;
}

function toNote({ file }: FileContext, text: string): FileReading {
  return { outcome: "note", file, text };
}

interface RowReader {
  notes: string[];
  dateOrder?: DateOrder;
  read: ReadRow;
}

/** What is left of a text that began with =, +, - or @. */
const FORMULA_ERROR = /^#(?:¿?(?:NAME|NOM|NOME|NOMBRE|NAAM|ИМЯ)\?|(?:VALUE|REF|ERROR)!)$/;

/** What Slack, Discord and Telegram call their own notices. Many alike, such as "Joined the server", would be an event. */
const SERVICE_KIND =
  /^(?:(?:channel|group)_(?:join|leave|topic|purpose|name|(?:un)?archive)|pinned_item|GuildMemberJoin|Recipient(?:Add|Remove)|Channel(?:PinnedMessage|(?:Name|Icon)Change)|ThreadCreated|MessageService)$/;

/** Reads rows by a plan. It throws a Refusal if the sample leaves their times in doubt. */
function createRowReader(
  { columns, kind }: Pick<Table, "columns" | "kind">,
  { format, finder, context }: Pick<TablePlan, "format" | "finder" | "context">,
  sample: CellRow[],
): RowReader {
  const { sources } = finder;
  const mapping = toMapping(sources);
  const [repairs, told] = [new Set<string>(), new Set<string>()];
  let repairCount = 0;
  const isEncoded = createEncodingTest(columns, sources, sample);
  const mend = (written: string, column: string): string => {
    const { text, cause } = isEncoded(written.trim(), column)
      ? decodePercents(written.trim())
      : repairText(written);
    if (cause && repairs.add(cause)) repairCount++;
    return text;
  };
  const [toCell, toUnmended, width] = [
    createCellReader(columns, mend),
    createCellReader(columns, String),
    columns.length,
  ];
  const sampled = sample.map(({ cells }) => toCell(cells));
  const times = sample.map(({ line }, index) => readRowTime(line, sampled[index], format, sources));
  const clock = settleClock(
    mapping.createdAt ?? "",
    times,
    { ...context, now: Date.now() },
    kind === "sheet",
  );
  const convert = createRowConverter(format, mapping, sampled);
  const hasFullRows =
    kind === "csv" && sample.filter(({ cells }) => cells.length >= width).length >= sample.length / 2;

  function convertRow({ line, cells }: CellRow, holder?: Holder, cell = toCell(cells)): Outcome[] {
    const repairsBefore = repairCount;
    const widths = `it has ${cells.length} cells where the header has ${width}`;
    if (kind === "csv" && cells.slice(width).some((extra) => extra.trim() !== ""))
      throw new Rejection(`${widths}; put a text that holds the separator in quotation marks`);
    const draft = draftRow(cell, cells[columns.indexOf(mapping.text ?? "")] ?? "", sources);
    if (holder) placeUnder({ ...holder, id: holder.id ?? readRole(cell, sources.postId) }, draft);
    if (kind !== "json" && isRemark(draft, cells, mapping.id !== undefined))
      return skipped("a total or a remark, with no time");
    if (SERVICE_KIND.test(cell("subtype", "type", "_") ?? "")) return skipped("a service message");
    if (FORMULA_ERROR.test(asText(draft.text)))
      throw new Rejection(
        `its text is ${quote(draft.text)}, since a spreadsheet took it for a formula; use the file as it was exported`,
      );
    // A record that leaves the key out is not labelled. An empty label is chatter.
    if (kind === "json" && sources.label?.length && cells[columns.indexOf(sources.label[0])] === undefined)
      draft.label = undefined;
    const outcomes = convert(
      draft,
      cell,
      clock.findContext(() => readRowTime(line, cell, format, sources)),
    );
    const last = outcomes[outcomes.length - 1];
    if (last.outcome !== "message") return outcomes;
    // An id that is made from the row must be the one that it had when it was imported unrepaired.
    if (repairCount > repairsBefore && last.message.id.startsWith("row:")) {
      const [written] = convertRow({ line, cells }, holder, toUnmended(cells)).slice(-1);
      if (written.outcome === "message") last.message.id = written.message.id;
    }
    if (hasFullRows && cells.length < width) last.warning ??= `${widths}, so it may be cut short`;
    if (clock.lacksClock(asText(draft.createdAt)))
      last.warning ??= `${quote(draft.createdAt)} has no time of day, unlike the other rows, and was read as midnight`;
    return outcomes;
  }

  const hasLists =
    findSpreadLists(columns) !== undefined ||
    sample.some(({ cells }) =>
      [...listPlaces(cells)].some(
        (index) => cells[index]?.startsWith("[{") && classifyList(columns[index] ?? "") === "replies",
      ),
    );
  const first = sample.slice(0, ROWS_TO_GUESS_FROM).flatMap((row) => attempt(() => convertRow(row)));
  return {
    notes: [...finder.notes, ...clock.notes, ...describeLacks(sources, first, hasLists)],
    dateOrder: clock.dateOrder,
    read(row, readings, holder) {
      finder.meet(row.cells);
      const outcomes = placed(
        attempt(() => convertRow(row, holder)),
        row.line,
      );
      for (const cause of repairs.size > told.size ? repairs : [])
        if (!told.has(cause) && told.add(cause))
          readings.push(toNote(context, `some of its texts were ${cause}, and have been repaired`));
      readings.push(...outcomes);
      const last = outcomes[outcomes.length - 1];
      return last.outcome === "message" ? last.message.id : undefined;
    },
  };
}

/**
 * Tells which cells are percent-encoded. A text of one word hardly shows it, so it goes by its column, as does a plus for
 * a space. Ids and addresses keep their escapes.
 */
function createEncodingTest(
  columns: string[],
  { text = [], title = [], author = [], authorLocation = [] }: Sources,
  sample: CellRow[],
): (written: string, column: string) => boolean {
  const toCell = createCellReader(columns);
  const rows = sample.slice(0, ROWS_TO_GUESS_FROM).map(({ cells }) => toCell(cells));
  const isWholly = new Map(
    [...text, ...title, ...author, ...authorLocation].map((column) => {
      const values = rows.flatMap((cell) => cell(column) ?? []);
      return [column, !values.some((value) => /\s/.test(value)) && mostly(values, isPercentEncoded)];
    }),
  );
  return (written, column) =>
    isWholly.get(column) || (isWholly.has(column) && written.includes("%") && isPercentEncoded(written));
}

/** A nested message answers its holder, unless it names another. */
function placeUnder({ id, rootId }: Holder, draft: Draft): void {
  // Short ids are often counted afresh under each post.
  for (const field of ["id", "replyTo"] as const)
    if (rootId && /^\d{1,4}$/.test(asText(draft[field])) && (field === "id" || draft[field] !== id))
      draft[field] = `${rootId}/${draft[field]}`;
  draft.replyTo ??= id;
}

/** Events are ranked by their authors, and a repost is not a report, so a user must hear if either is missing. */
function describeLacks(sources: Sources, first: Outcome[], hasLists: boolean): string[] {
  const messages = first.flatMap((read) => (read.outcome === "message" ? [read.message] : []));
  // A vendor's format may work a link out from other columns.
  const lacks = (["author", "replyTo", "repostOf"] as const).filter(
    (role) =>
      !messages.some((message) => message[role]) &&
      (role === "author" || !(sources[role]?.length || (role === "replyTo" && hasLists))),
  );
  if (lacks.length === 0 || messages.length === 0) return [];
  const names = lacks.map(
    (role) => ({ author: "authors", replyTo: "reply links", repostOf: "repost links" })[role],
  );
  const cost = lacks[0] === "author" ? ", and events are ranked by their authors" : "";
  const options = lacks.map((role) => `${role}=COLUMN`).join(" or ");
  return [
    `no ${new Intl.ListFormat("en-GB", { type: "disjunction" }).format(names)} were found${cost}; if a column has them, give --map ${options}`,
  ];
}

function isRemark({ text, createdAt }: Draft, cells: string[], hasIds: boolean): boolean {
  const isAlone = (): boolean => cells.filter((cell) => cell.trim() !== "").length === 1;
  return (/^[\d.,]*$/.test(asText(text)) || (!hasIds && isAlone())) && !isTime(asText(createdAt), true);
}

function readRowTime(line: number, cell: Cell, format: TableFormat, sources: Sources): RowTime {
  const [url, id, zone] = [sources.url, sources.id, sources.zone].map((columns) => readRole(cell, columns));
  const encoded = format.encodedTime?.(cell) ?? decodeTweetTime(findTweetId(url) ?? toBareId(id));
  return { line, written: readWrittenTime(cell, sources) ?? "", encoded, zone: zone && toZoneName(zone) };
}
