import {
  appendFileSync,
  copyFileSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { describe, expect, test, vi } from "vitest";
import type { Delivery } from "#ingest/sources/kind.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import type { SourceRequest } from "#schema/source.ts";
import { readContent } from "#test/support/readContent.ts";
import { scratchDirectory, scratchFile } from "#test/support/scratchDirectory.ts";
import { workbookOf } from "#test/support/workbookOf.ts";
import { client } from "./client.ts";
import { MemoryWorkspace } from "./MemoryWorkspace.ts";

function watched(request: Partial<SourceRequest> = {}) {
  const folder = scratchDirectory();
  let cursor: unknown = null;
  const workspace = new MemoryWorkspace();
  const at = (name: string) => join(folder, name);
  /** One pass by a new process, which crashes after so many deliveries if it gets that far. */
  async function poll(crashAfter = Number.POSITIVE_INFINITY) {
    const reader = client({ kind: "folder", url: folder, ...request }, { cursor, reader: workspace });
    for (let last: Delivery | undefined; !last?.readThrough && reader.seen.length < crashAfter; ) {
      last = await reader.next();
      workspace.store(last);
      if (last.cursor !== undefined) cursor = JSON.parse(JSON.stringify(last.cursor));
    }
    const outcomes = reader.seen.flatMap((delivery) => delivery.outcomes);
    const texts = outcomes.map((each) => (each.outcome === "message" ? each.message.text : each.outcome));
    return { outcomes, texts, notice: reader.seen.at(-1)?.notice, gaps: reader.gaps() };
  }
  return {
    folder,
    at,
    poll,
    workspace,
    /** The workspace's messages, as the rows of `toTable`. */
    held: () =>
      workspace
        .messages()
        .map(({ createdAt, author, text }) => `${new Date(createdAt).toJSON()},${author},${text}`)
        .sort(),
    texts: async () => (await poll()).texts,
    write: (name: string, content: string | Buffer) => writeFileSync(at(name), content),
    append: (name: string, content: string | Buffer) => appendFileSync(at(name), content),
    /** A pass after nothing has been written for a minute. */
    pollLater() {
      const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 60_000);
      return poll().finally(() => clock.mockRestore());
    },
  };
}

const TIME = "2025-03-10T07:30:00Z";
const line = (text: string) => `${JSON.stringify({ id: text, text, createdAt: TIME })}\n`;
const numbered = (count: number, write: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => write(index)).join("");
const PADDING = "crue à l'écluse ".repeat(20);
const toRow = (index: number) =>
  index % 3 === 0
    ? `ana,${TIME},"Row ${index}\r\nsays ""${PADDING}"",\rand ends"\r\n`
    : `bo,${TIME},Row ${index} is 5" deep ${PADDING}\r\n${index % 7 === 0 ? "\r\n" : ""}`;
const TABLE = `author,date,text\r\n${numbered(300, toRow)}`;

test.each([
  ["JSON Lines", Buffer.from(numbered(300, (index) => line(`${index} ${PADDING.slice(0, 150)}`)))],
  [
    "JSON Lines without ids",
    Buffer.from(numbered(300, (index) => `{"body": "${index} ${PADDING}", "date": "${TIME}"}\n`)),
  ],
  ["CSV without ids, whose rows have several lines", Buffer.from(TABLE)],
  ["CSV in UTF-16", Buffer.from(`\ufeff${TABLE}`, "utf16le")],
])("%s that grows by any pieces gives what its import gives, each message once", async (_name, whole) => {
  const { append, poll } = watched();
  const random = seedRandom(whole.length);
  const delivered: unknown[] = [];
  for (
    let [from, to] = [0, 400];
    from < whole.length;
    [from, to] = [to, to + Math.ceil(uniform(random) ** 3 * 0.15 * whole.length)]
  ) {
    append("posts", whole.subarray(from, to));
    const { outcomes, notice } = await poll();
    expect(notice).toBeUndefined();
    delivered.push(...outcomes.map((each) => (each.outcome === "message" ? each.message : each)));
  }
  expect(delivered).toHaveLength(300);
  expect(delivered).toEqual((await readContent(whole)).messages);
});

test("a long file is resumed after a crash, and gives only its new lines when it grows", async () => {
  const { write, append, poll } = watched();
  write(
    "posts.jsonl",
    numbered(4000, (index) => line(`Post ${index}`)),
  );
  const [before, after] = [(await poll(1)).texts, (await poll()).texts];
  expect(after.length).toBeGreaterThan(0);
  expect([...before, ...after]).toEqual(Array.from({ length: 4000 }, (_, index) => `Post ${index}`));
  append("posts.jsonl", `{cut}\n${line("Last")}`);
  expect((await poll()).outcomes).toMatchObject([
    { reason: expect.stringContaining("posts.jsonl, line 4001: ") },
    { message: { text: "Last" }, file: "posts.jsonl", line: 4002 },
  ]);
});

test("a file that is rotated, renamed, truncated or rewritten loses nothing", async () => {
  const { at, write, append, texts } = watched({ files: ["*.jsonl"] });
  write("posts.jsonl", line("a"));
  expect(await texts()).toEqual(["a"]);
  append("posts.jsonl", line("b"));
  renameSync(at("posts.jsonl"), at("posts.jsonl.1"));
  write("posts.jsonl", line("c"));
  expect((await texts()).sort()).toEqual(["b", "c"]);
  renameSync(at("posts.jsonl.1"), at("posts.jsonl.2"));
  expect(await texts()).toEqual([]);
  write("posts.jsonl", line("d") + line("e"));
  expect(await texts()).toEqual(["d", "e"]);
  write("posts.jsonl", "");
  expect(await texts()).toEqual([]);
  append("posts.jsonl", line("f") + line("g").trim());
  write("old.jsonl.gz", gzipSync(line("h")));
  expect((await texts()).sort()).toEqual(["f", "g", "h"]);
  append("posts.jsonl", `\n${line("i")}`);
  expect(await texts()).toEqual(["i"]);
});

test("lines that are appended just before their file leaves the folder, or just after, are read", async () => {
  const { folder, at, write, append } = watched();
  const away = join(scratchDirectory(), "posts.jsonl.1");
  write("posts.jsonl", line("a"));
  write("tips.csv", "");
  const reader = client({ kind: "folder", url: folder });
  expect(await reader.take(1)).toEqual(["a"]);
  append("posts.jsonl", line("b"));
  renameSync(at("posts.jsonl"), away);
  write("posts.jsonl", line("c"));
  append("tips.csv", `date,text\n${TIME},d\n`);
  rmSync(at("tips.csv"));
  expect((await reader.take(3)).sort()).toEqual(["b", "c", "d"]);
  appendFileSync(away, line("e"));
  expect(await reader.take(1)).toEqual(["e"]);
  const clock = vi.spyOn(Date, "now").mockReturnValue(Date.now() + 120_000);
  await reader.next().finally(() => clock.mockRestore());
  appendFileSync(away, line("no longer followed"));
  append("posts.jsonl", line("f"));
  expect(await reader.take(1)).toEqual(["f"]);
});

test("a document is read whole at each change, and is reported as cut only when it stays so", async () => {
  const { write, poll, pollLater } = watched();
  const toDocument = (...texts: string[]) =>
    JSON.stringify({ posts: texts.map((text) => JSON.parse(line(text))) }, null, 1);
  write("page.json", toDocument("a").slice(0, -20));
  expect(await poll()).toMatchObject({ texts: [], notice: undefined });
  expect((await pollLater()).notice).toContain("page.json is cut short");
  write("page.json", toDocument("b", "a"));
  expect(await poll()).toMatchObject({ texts: ["b", "a"], notice: undefined });
});

test("a last row with no line end waits, is then taken, and is corrected if it goes on after all", async () => {
  const { write, append, poll, pollLater, texts } = watched();
  write("tips.csv", `id,date,text\n1,${TIME},Whole\n2,${TIME},Ha`);
  expect(await texts()).toEqual(["Whole"]);
  expect((await pollLater()).texts).toEqual(["Ha"]);
  append("tips.csv", `lf\n3,${TIME},Complete`);
  expect((await poll()).outcomes).toMatchObject([
    { message: { id: "2", text: "Half", editedAt: expect.any(Number) } },
  ]);
  expect((await pollLater()).texts).toEqual(["Complete"]);
  append("tips.csv", "\n");
  expect(await texts()).toEqual([]);
});

test("a chat that has only its first service line gives no message", async () => {
  const { write, at, poll } = watched({ timeZone: "UTC" });
  write("chat.txt", "3/14/24, 10:01 AM - Messages and calls are end-to-end encrypted. Tap to learn more.\n");
  const { texts } = await poll();
  appendFileSync(at("chat.txt"), "3/14/24, 10:05 AM - Ana: The ferry is aground\n");
  expect([...texts, ...(await poll()).texts].filter((text) => text !== "skipped")).toEqual([
    "The ferry is aground",
  ]);
});

test("the order of dates that only the middle of a file shows holds for its later rows", async () => {
  const { write, append, poll } = watched({ timeZone: "UTC" });
  write(
    "tips.csv",
    `date,text\n${numbered(300, (index) => `${index === 200 ? 13 : 11}/01/2024 10:00,${index} ${PADDING}\n`)}`,
  );
  expect((await poll()).texts).toHaveLength(300);
  append("tips.csv", "01/02/2024 10:00,February\n");
  expect((await poll()).outcomes).toMatchObject([
    { message: { createdAt: Date.parse("2024-02-01T10:00Z") } },
  ]);
});

test("a bad file is named and stops no other, links and unfinished files are left alone, and no path is told", async () => {
  const { folder, at, write, poll } = watched();
  write("bad.csv", "date,text\n2025-03-10 07:30,No zone\n");
  write("header.csv", "date,text\n");
  for (const name of [
    "next.jsonl.part",
    "next.jsonl.filepart",
    "#next.jsonl#",
    "next.jsonl___jb_tmp___",
    ".hidden",
    "clip.mp4",
  ])
    write(name, line(name));
  symlinkSync(scratchFile([line("Outside").trim()]), at("link.jsonl"));
  mkdirSync(at("day"));
  write("day/good.jsonl", line("Good"));
  const { texts, notice } = await poll();
  expect(texts).toEqual(["Good"]);
  expect(notice).toMatch(/^The file bad\.csv has times with no time zone[^.]*\. To give an option[^.]*\.$/);
  const reader = client({ kind: "folder", url: folder });
  rmSync(folder, { recursive: true });
  expect((await reader.failure()).message).toBe("The folder cannot be read (no such file or directory).");
});

test("it takes a choice of files, and the options of an import", async () => {
  const { write, poll } = watched({
    files: ["tips-*.log"],
    map: ["text=Wording"],
    encoding: "windows-1251",
    dateOrder: "dmy",
    timeZone: "+03:00",
  });
  write("other.jsonl", line("Other"));
  write("tips-1.log", Buffer.from("date,text,Wording\n01/02/2024 10:00,Decoy,\xc4\xe0\n", "latin1"));
  expect((await poll()).outcomes).toMatchObject([
    { message: { text: "Да", createdAt: Date.parse("2024-02-01T07:00Z") } },
  ]);
});

test.each([
  ["posts.jsonl.1", ["posts.jsonl"]],
  ["posts-20250310.jsonl", ["posts.jsonl"]],
  ["old/posts.1.jsonl.gz", ["posts.jsonl"]],
  ["posts.jsonl.1.gz", undefined],
  ["saved.log", undefined],
])("the last lines of a log that was copied to %s and truncated are read", async (name, files) => {
  const { at, write, append, poll, pollLater } = watched({ files });
  mkdirSync(at("old"));
  write("posts.jsonl", line("a"));
  await poll();
  append("posts.jsonl", line("b"));
  const content = readFileSync(at("posts.jsonl"));
  write(name, name.endsWith(".gz") ? gzipSync(content) : content);
  write("posts.jsonl", "");
  expect(await poll()).toMatchObject({ texts: expect.arrayContaining(["b"]), gaps: [] });
  append("posts.jsonl", line("c"));
  expect(await pollLater()).toMatchObject({ texts: ["c"], gaps: [] });
});

test("a log that was rotated twice while the source was stopped is read under its other names", async () => {
  const { at, write, append, poll } = watched({ files: ["posts.jsonl"] });
  write("posts.jsonl", line("a"));
  await poll();
  append("posts.jsonl", line("b"));
  renameSync(at("posts.jsonl"), at("posts.2.jsonl"));
  write("posts.1.jsonl", line("c"));
  write("other.jsonl", line("not wanted"));
  expect(await poll()).toMatchObject({ texts: ["b", "c"], gaps: [] });
});

test("a log that is emptied or removed with no copy leaves one gap, and one that drops its oldest lines none", async () => {
  const { at, write, poll, pollLater } = watched();
  const gaps = [
    { reason: expect.stringMatching(/^Any lines that were last added to posts\.jsonl are missing/) },
  ];
  write("posts.jsonl", line("a") + line("b"));
  await poll();
  write("posts.jsonl", line("b") + line("c"));
  expect((await poll()).gaps).toEqual([]);
  write("posts.jsonl", line("d"));
  expect(await poll()).toMatchObject({ texts: ["d"], gaps });
  write("posts.jsonl", "");
  expect([(await poll()).gaps, (await pollLater()).gaps, (await pollLater()).gaps]).toMatchObject([
    [],
    gaps,
    [],
  ]);
  write("posts.jsonl", line("e"));
  await poll();
  rmSync(at("posts.jsonl"));
  expect([(await poll()).gaps, (await poll()).gaps]).toMatchObject([gaps, []]);
});

test.each([0, 70_000])(
  "a table that was truncated under its writer, who leaves %i zeros, keeps its columns",
  async (zeros) => {
    const { at, write, append, poll } = watched();
    const row = (author: string) => `Norham,${author},${TIME},The quay is flooded\n`;
    const readAuthors = async () => {
      const { outcomes, notice, gaps } = await poll();
      expect([notice, gaps]).toEqual([undefined, []]);
      return outcomes.map((each) => (each.outcome === "message" ? each.message.author : each)).sort();
    };
    write("tips.csv", `location,author,date,text\n${row("ana")}`);
    await poll();
    copyFileSync(at("tips.csv"), at("tips.csv.1"));
    write("tips.csv", Buffer.concat([Buffer.alloc(zeros), Buffer.from(row("bo"))]));
    expect(await readAuthors()).toEqual(["ana", "bo"]);
    append("tips.csv", row("cy"));
    expect(await readAuthors()).toEqual(["cy"]);
    append("tips.csv", row("di"));
    write("tips.csv.2.gz", gzipSync(readFileSync(at("tips.csv"))));
    write("tips.csv", "");
    expect(await readAuthors()).toEqual(["bo", "cy", "di"]);
  },
);

const tip = (minute: number, text: string, author = "ana") =>
  `2025-03-10T07:0${minute}:30Z,${author},${text}`;
const [QUAY, FERRY, MILL] = [
  tip(1, "The quay is flooded"),
  tip(2, "The ferry is aground"),
  tip(3, "Smoke over the mill"),
];
const LATE_FERRY = tip(2, "The ferry is afloat again");
/** Rows that have only a date, and so share their time. */
const [BOATS, ROADS, TRAINS] = ["No boats", "Roads shut", "Trains late"].map(
  (text) => `2025-03-10T00:00Z,ana,${text}`,
);
const toReposts = (...authors: string[]) => authors.map((author) => tip(1, "RT @ana: Flood", author));
const toReadings = (from: number, length = 300) =>
  Array.from(
    { length },
    (_, index) =>
      `${new Date(Date.parse(TIME) + 1000 * (from + index)).toJSON()},gauge,Water level ${from + index}`,
  );
const toTable = (rows: string[]) => `date,author,text\n${rows.join("\n")}\n`;
const toNumberedTable = (rows: string[], prefix = "") =>
  `id,${toTable(rows.map((row, index) => `${prefix}${index + 1},${row}`))}`;
const toHeld = (rows: string[]) =>
  [...new Set(rows.map((row) => row.replace(/^[^,]+/, (time) => new Date(time).toJSON())))].sort();
const dropSeconds = (row: string) => row.replace(":30Z", "Z");
const NEXT_FERRY = tip(9, "The ferry is afloat again");
const toSeries = (...levels: number[]) =>
  levels.map((level, hour) => `2025-03-10T0${hour}:00Z,agency,Water level ${level} cm`);
const LEVELS = toReadings(0, 4);

// biome-ignore format: a table
const REWRITES: [name: string, before: string[], after: string[], replaced: string[], isInDoubt?: true][] = [
  ["a text is edited", [QUAY, FERRY, MILL], [QUAY, tip(2, "No boats today"), MILL], [FERRY]],
  ["a time is edited, and a row added", [QUAY, FERRY], [tip(0, "The quay is flooded"), FERRY, MILL], [QUAY]],
  ["a time is put later", [QUAY, MILL], [tip(2, "The quay is flooded"), MILL], [QUAY]],
  ["a text and its time are edited", [QUAY, FERRY, MILL], [QUAY, tip(0, "The ferry is afloat"), MILL], [FERRY]],
  ["a text is edited and its time put later", [QUAY, MILL], [tip(2, "The quay is dry"), MILL], [QUAY]],
  ["an author is edited", [QUAY, FERRY], [QUAY, tip(2, "The ferry is aground", "bo")], [FERRY]],
  ["its only row is edited", [FERRY], [LATE_FERRY], [FERRY]],
  ["all its texts are translated", [QUAY, FERRY], [tip(1, "Quai inondé"), tip(2, "Bac échoué")], [QUAY, FERRY]],
  ["it is sorted", [QUAY, FERRY, MILL], [MILL, FERRY, QUAY], []],
  ["it is edited and sorted", [QUAY, FERRY, MILL], [MILL, LATE_FERRY, QUAY], [FERRY]],
  ["a row is put first", [FERRY, MILL], [QUAY, FERRY, MILL], []],
  ["a spreadsheet drops the seconds", [QUAY, FERRY], [QUAY, FERRY].map(dropSeconds), [QUAY, FERRY]],
  ["a spreadsheet drops the seconds and sorts it", [QUAY, BOATS, FERRY], [FERRY, BOATS, QUAY].map(dropSeconds), [QUAY, FERRY]],
  ["a row is removed", [QUAY, FERRY, MILL], [QUAY, MILL], []],
  ["it drops its oldest row, which a bot repeats", [QUAY, FERRY, MILL], [FERRY, MILL, tip(4, "The quay is flooded")], []],
  ["it is emptied, and a bot repeats itself", [QUAY], [tip(4, "The quay is flooded")], []],
  ["it is emptied within a second", [QUAY, FERRY], [LATE_FERRY], []],
  ["one of a day's rows is edited", [BOATS, ROADS], [BOATS, `${ROADS} again`], [ROADS]],
  ["it is overwritten with others' reposts of the same minute", toReposts("bo", "cy"), toReposts("di", "ed"), []],
  ["it is overwritten with other posts of the same day", [BOATS, ROADS], [TRAINS, `${TRAINS}r still`], []],
  ["it drops many of a bot's like rows", toReadings(0), toReadings(280), []],
  ["a row is removed, and another of its day added", [BOATS, ROADS], [BOATS, TRAINS], [], true],
  ["a row gives way to a newer report", [QUAY, FERRY, MILL], [QUAY, NEXT_FERRY, MILL], [], true],
  ["a row gives way to the same report, made later", [QUAY, FERRY], [tip(9, "The quay is flooded"), FERRY], [], true],
  ["a gauge overwrites its only row within the minute", [dropSeconds(FERRY)], [dropSeconds(LATE_FERRY)], [], true],
  ["one gauge's series gives way to another's", toSeries(1, 2, 3), toSeries(4, 5, 6), [], true],
  ["the two series agree in one reading", toSeries(1, 2, 3, 4), toSeries(1, 5, 6, 7), [], true],
  ["one reading of a series is corrected", toSeries(1, 2, 3), toSeries(1, 5, 3), [toSeries(1, 2)[1]]],
  ["a series gets another author", toSeries(1, 2), toSeries(1, 2).map((row) => row.replace("agency", "bo")), toSeries(1, 2)],
  ["another filter shows other rows of a bot", LEVELS.toSpliced(1, 1), LEVELS.toSpliced(2, 1), [], true],
  ["a late gauge reports with a punctual one", [QUAY, BOATS, ROADS, MILL], [tip(2, "The quay is flooded"), BOATS, ROADS, tip(4, "Smoke over the mill")], [], true],
  ["all its times move by an hour", [QUAY, FERRY], [QUAY, FERRY].map((row) => row.replace("T07", "T08")), [], true],
];

describe.each([
  ["without ids", toTable],
  ["that is numbered from 1", toNumberedTable],
])("a table %s has the right rows replaced", (_kind, toText) => {
  test.each(REWRITES)("where %s", async (_name, before, after, replaced, isInDoubt = undefined) => {
    const { write, poll, held } = watched();
    write("tips.csv", toText(before));
    await poll();
    // It is seen in the middle of being saved.
    write("tips.csv", "");
    await poll();
    write("tips.csv", toText(after));
    const { notice } = await poll();
    const expected = toHeld([...before.filter((row) => !replaced.includes(row)), ...after]);
    expect(held()).toEqual(expected);
    expect(
      /^Line \d of tips\.csv has taken the place of the message \S+\. .* both are held/.test(notice ?? ""),
    ).toBe(isInDoubt === true);
  });
});

test.each(["", "tip-"])(
  "a row whose id %s1 is also another file's is held once through its edits",
  async (prefix) => {
    const { write, poll, held } = watched();
    write("a.csv", toNumberedTable([QUAY], prefix));
    await poll();
    for (const row of [
      FERRY,
      LATE_FERRY,
      tip(0, "The ferry is afloat again"),
      tip(0, "The ferry is aground"),
    ]) {
      write("b.csv", toNumberedTable([row, MILL], prefix));
      await poll();
      expect(held()).toEqual(toHeld([QUAY, row, MILL]));
    }
  },
);

test("a table with a row for each gauge loses no report of one that is late", async () => {
  const { write, poll, held } = watched();
  const report = (gauge: string, minute: number) => tip(minute, "Level normal", gauge);
  const versions = [
    [report("ana", 1), report("bo", 3)],
    [report("ana", 1), report("bo", 4)],
    [report("ana", 2), report("bo", 4)],
    [report("ana", 3), report("bo", 4)],
  ];
  for (const rows of versions) {
    write("gauges.csv", toTable(rows));
    await poll();
  }
  expect(held()).toEqual(toHeld(versions.flat()));
});

test("an edit is found in an exported table, whose ids were made up", async () => {
  const { write, poll, held } = watched();
  for (const row of [FERRY, LATE_FERRY, FERRY]) {
    write("tips.csv", toNumberedTable([QUAY, row], "row:"));
    await poll();
    expect(held()).toEqual(toHeld([QUAY, row]));
  }
});

test("a row that takes the place of a deleted one of its day is held", async () => {
  const { write, poll, held, workspace } = watched();
  write("tips.csv", toTable([BOATS, ROADS]));
  await poll();
  const { id } = workspace.messages()[1];
  workspace.store({ outcomes: [{ outcome: "deletion", target: { id } }], cursor: undefined });
  write("tips.csv", toTable([BOATS, TRAINS]));
  await poll();
  expect(held()).toEqual(toHeld([BOATS, TRAINS]));
});

test("a deleted row of a numbered table stays deleted when it leaves the file and comes back", async () => {
  const { write, pollLater, held, workspace } = watched();
  write("tips.csv", toNumberedTable([QUAY, BOATS, ROADS]));
  await pollLater();
  workspace.store({ outcomes: [{ outcome: "deletion", target: { id: "2" } }], cursor: undefined });
  for (const rows of [
    [QUAY, ROADS],
    [QUAY, ROADS, TRAINS],
    [QUAY, BOATS, ROADS, TRAINS],
    [BOATS, QUAY, ROADS, TRAINS],
  ]) {
    write("tips.csv", toNumberedTable(rows));
    await pollLater();
    expect(held()).toEqual(toHeld(rows.filter((row) => row !== BOATS)));
  }
});

test("an edit that an earlier source has read can be taken back", async () => {
  const { folder, write, held, workspace } = watched();
  for (const [origin, rows] of [
    ["source/removed", [FERRY, LATE_FERRY]],
    ["source/added", [LATE_FERRY, FERRY]],
  ] as const) {
    const reader = client({ kind: "folder", url: folder }, { reader: workspace });
    for (const row of rows) {
      write("tips.csv", toTable([QUAY, row]));
      workspace.store(await reader.next(), origin);
    }
  }
  expect(held()).toEqual(toHeld([QUAY, FERRY]));
});

test("an edit that keeps the length of a long file is found, though the file has grown too", async () => {
  const { write, poll, held } = watched();
  const rows = Array.from({ length: 300 }, (_, index) => tip(1, `${index} hurt ${PADDING}.`));
  write("tips.csv", toTable(rows));
  await poll();
  const edited = [...rows.with(200, rows[200].replace("hurt", "dead")), MILL];
  write("tips.csv", toTable(edited));
  expect((await poll()).texts).toHaveLength(2);
  expect(held()).toEqual(toHeld(edited));
});

test("an editor that writes no last line end may save again before that line is taken", async () => {
  const { write, poll, pollLater, held } = watched();
  write("tips.csv", toTable([QUAY, FERRY, MILL]));
  await poll();
  const [last, final] = [tip(3, "Fire at the mill"), tip(2, "The ferry has sunk")];
  for (const row of [LATE_FERRY, FERRY, final]) {
    write("tips.csv", toTable([QUAY, row, last]).trimEnd());
    await poll();
    expect(held()).toEqual(toHeld([QUAY, row, MILL]));
  }
  expect(await pollLater()).toMatchObject({ gaps: [], notice: undefined });
  expect(held()).toEqual(toHeld([QUAY, final, last]));
});

test("a collector that overwrites its table, and writes no last line end, loses no last row", async () => {
  const { write, poll, pollLater, held } = watched();
  write("tips.csv", toTable([QUAY]).trimEnd());
  await pollLater();
  for (const row of [FERRY, MILL]) {
    write("tips.csv", toTable([row]).trimEnd());
    await poll();
  }
  expect(held()).toEqual(toHeld([QUAY, FERRY, MILL]));
});

test("a collector that numbers its newest rows from 1 loses none, also when its file only grows", async () => {
  const { write, poll, held } = watched();
  const rows = ["bo", "cy", "di", "ed"].map((author) => tip(1, `Seen by ${author}`, author));
  for (const [from, to] of [
    [0, 2],
    [2, 3],
    [2, 4],
  ]) {
    write("tips.csv", toNumberedTable(rows.slice(from, to)));
    await poll();
  }
  expect(held()).toEqual(toHeld(rows));
});

test("a row under a spare id is edited once, though two former versions have it", async () => {
  const { write, poll, held } = watched();
  for (const rows of [
    [QUAY, BOATS, MILL],
    [QUAY, FERRY, BOATS, MILL],
    [QUAY, FERRY, BOATS],
    [QUAY, dropSeconds(FERRY), BOATS],
    [dropSeconds(FERRY), QUAY, BOATS],
  ]) {
    write("tips.csv", toNumberedTable(rows));
    await poll();
  }
  expect(held()).toEqual(toHeld([QUAY, dropSeconds(FERRY), BOATS, MILL]));
});

test("a numbered row that was taken for a new one, while the last line was still awaited, is held once", async () => {
  const { write, poll, pollLater, held } = watched();
  write("tips.csv", toNumberedTable([BOATS, QUAY, FERRY, MILL]));
  await poll();
  const rows = [BOATS, QUAY, tip(0, "The ferry is afloat"), MILL];
  write("tips.csv", toNumberedTable(rows).trimEnd());
  await poll();
  expect((await pollLater()).notice).toBeUndefined();
  expect(held()).toEqual(toHeld(rows));
});

test("a workbook that is saved again gives only its edited row", async () => {
  const { write, poll, held } = watched();
  for (const rows of [
    [QUAY, FERRY, MILL],
    [MILL, QUAY, LATE_FERRY],
  ]) {
    write("tips.xlsx", workbookOf(["date,author,text", ...rows].map((row) => row.split(","))));
    expect((await poll()).texts).toHaveLength(rows[0] === QUAY ? 3 : 1);
    expect(held()).toEqual(toHeld(rows));
  }
});

test("edits on both sides of where a slow save, or a crash, breaks off are found", async () => {
  const { write, append, poll, held } = watched();
  const before = toReadings(0, 1150);
  const after = before.map((row, index) => (index % 100 === 50 ? row : `${row} cm`));
  write("tips.csv", toTable(before));
  await poll();
  write("tips.csv", toTable(after.slice(0, 1100)));
  await poll(1);
  await poll();
  append("tips.csv", `${after.slice(1100).join("\n")}\n`);
  await poll();
  expect(held()).toEqual(toHeld(after));
});

test.each([
  ["by renaming", "write .new, rename .new tips.csv"],
  ["under a name at which it is read first", "write 5E7A1000, poll, rename 5E7A1000 tips.csv"],
  ["after moving the old one aside", "rename tips.csv tips.csv~, write tips.csv"],
  ["a poll after moving the old one aside", "rename tips.csv tips.csv~, poll, write tips.csv"],
  ["and then renames it", "write tips.csv, rename tips.csv final.csv"],
])("an edit is found where a program saves a file %s", async (_name, steps) => {
  const { folder, at, write } = watched();
  const workspace = new MemoryWorkspace();
  const reader = client({ kind: "folder", url: folder }, { reader: workspace });
  write("tips.csv", toTable([QUAY, FERRY]));
  for (const [step, name, newName] of `poll, ${steps}, poll`.split(", ").map((each) => each.split(" "))) {
    if (step === "poll") workspace.store(await reader.next());
    else if (step === "write") write(name, toTable([QUAY, LATE_FERRY]));
    else renameSync(at(name), at(newName));
  }
  expect(workspace.messages().map(({ text }) => text)).toEqual([
    "The quay is flooded",
    "The ferry is afloat again",
  ]);
  expect(reader.gaps()).toEqual([]);
});
