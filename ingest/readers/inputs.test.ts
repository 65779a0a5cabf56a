import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { zipSync } from "fflate";
import { describe, expect, it, vi } from "vitest";
import { MIB } from "#ingest/limits.ts";
import { previewInput } from "#pipeline/files/preview.ts";
import { readAll, readContent, upload, zipOf } from "#test/support/readContent.ts";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";

const TIME = Date.UTC(2024, 2, 1, 14, 30);
const line = (id: string | number) =>
  `${JSON.stringify({ id: String(id), text: `Post ${id}`, createdAt: "2024-03-01T14:30:00Z" })}\n`;
const MANY = Array.from({ length: 3000 }, (_, id) => line(id)).join("");
const zstd = (input: string | Uint8Array) => execFileSync("zstd", ["--long=31", "-1"], { input });
const idsOf = ({ messages }: { messages: { id: string }[] }) => messages.map(({ id }) => id);

describe("packed files", () => {
  it.each([
    ["gzip in two parts", () => Buffer.concat([gzipSync(line(1)), gzipSync(line(2))])],
    ["zstd in two frames with a 2 GiB window", () => Buffer.concat([zstd(line(1)), zstd(line(2))])],
    ["xz", () => execFileSync("xz", ["-0"], { input: line(1) + line(2) })],
    ["gzip in ZIP in ZIP", () => zipOf({ "a.zip": zipOf({ "a.gz": gzipSync(line(1)) }), b: line(2) })],
  ])("reads %s", async (_, pack) => {
    expect(idsOf(await readContent(pack()))).toEqual(["1", "2"]);
  });

  it("reads an archive's files in the order of their numbers, and names those that it passes over", async () => {
    const read = await readContent(
      zipOf({
        "day10.jsonl": `${line(10)}oops`,
        "day2.jsonl": line(2),
        "__MACOSX/._day2.jsonl": "\0\x05\x16\x07",
        ".DS_Store": "\0\0\0",
        "README.txt": 'These are "our" posts\n"Enjoy',
        "notes.txt": Buffer.from("Données de la crue, à vérifier", "latin1"),
        "model.bin": Buffer.from(Array.from({ length: 500 }, (_, at) => (at * 37) % 256)),
        "settings.json": '{\n"query": "flood", // or crue\n"limit": 5}',
        "run.log": "2024-03-01 14:30:00,123 INFO Starting the run",
        "photo.jpg": "x",
      }),
    );
    expect(idsOf(read)).toEqual(["2", "10"]);
    expect(read.report.rejections).toMatchObject([{ file: "f/day10.jsonl", line: 2 }]);
    expect(read.report.notes).toMatchObject([
      { file: "f/model.bin", text: "passed over: it is not text" },
      { file: "f/notes.txt", text: expect.stringContaining("passed over: it is not UTF-8 text") },
      { file: "f/README.txt" },
      { file: "f/settings.json", text: expect.stringContaining("is not valid JSON at line 2") },
      { text: expect.stringContaining("2 other files") },
    ]);
  });

  it("reads a folder and those below it, and tells how many bytes it took", async () => {
    const folder = scratchDirectory();
    mkdirSync(join(folder, "old"));
    writeFileSync(join(folder, "new.jsonl"), line(1));
    writeFileSync(join(folder, "old", "a.gz"), gzipSync(line(2)));
    let taken = 0;
    expect(idsOf(await readAll([folder], { onBytes: (count) => (taken += count) }))).toEqual(["1", "2"]);
    expect(taken).toBe(line(1).length + gzipSync(line(2)).length);
    await expect(readAll([scratchDirectory()])).rejects.toThrow(
      /^The folder .* has no messages \(it is empty\)\.$/,
    );
  });

  const altered = () =>
    Buffer.from(
      Buffer.from(zipSync({ a: Buffer.from(line(1)) }, { level: 0 }))
        .toString("latin1")
        .replace("Post", "Past"),
      "latin1",
    );
  it.each([
    ["is a gzip file that is cut short", () => gzipSync(MANY).subarray(0, -2000)],
    ["is a gzip file that is cut short", () => gzipSync(MANY).subarray(0, 12)],
    ["is a Zstandard file that is cut short", () => zstd(MANY).subarray(0, -200)],
    ["is a ZIP archive or a workbook that is cut short", () => zipOf({ a: MANY }).subarray(0, -200)],
    ["f/a is damaged inside its archive", altered],
    [
      "f/a.csv has times with no time zone",
      () => zipOf({ "a.csv": "text,date\nHi,2024-03-01 14:30", b: line(1) }),
    ],
    ["has no messages (a.txt: it seems to be a list of ids", () => zipOf({ "a.txt": "1763572379423277057" })],
    ["it is packed with bzip2; unpack it first", () => "BZh91AY&SY"],
    ["it is an old Excel file", () => Buffer.from("d0cf11e0a1b11ae1", "hex")],
    ["it is an office document, but not XLSX", () => zipOf({ mimetype: "spreadsheet" })],
    ["it is not text", () => Buffer.alloc(100)],
    [
      "is packed more than 4 levels deep",
      () => [1, 2, 3, 4, 5].reduce<Buffer>((inner) => gzipSync(inner), Buffer.from(line(1))),
    ],
  ])("says that the file %s", async (cause, pack) => {
    await expect(readContent(pack())).rejects.toThrow(cause);
  });

  it("says how to get zstd where it is missing", async () => {
    const packed = zstd(line(1));
    vi.stubEnv("PATH", scratchDirectory());
    await expect(readContent(packed).finally(vi.unstubAllEnvs)).rejects.toThrow("needs the zstd program");
  });
});

describe("the limits", () => {
  it.each([
    ["has a line of more than 16 MiB (line 2)", `${line(1)}{"text":"`, "a"],
    ["has a record of more than 16 MiB", '[\n{"text":"', "a"],
    ["has a row of more than 16 MiB (line 3)", 'text,date\nHi,1709303400\n"', "a"],
    ["has a record of more than 16 MiB", "<rss><item><title>", "a"],
    ["is nested more than 100 levels deep", "[\n", "[\n"],
    ["has more than 100000 bad records in a row (line 2: not a JSON", line(1), `${"x".repeat(63)}\n`],
    ["has more than 2000000 blank lines in a row", "date,text\n1709303400,Hi", "\n"],
    ["starts with nothing but blank rows", "", ",,,,,,,,,,,,,,,,,,,\n"],
  ])("stop an endless file that %s", async (cause, start, filler) => {
    let taken = 0;
    async function* bytes() {
      yield Buffer.from(start);
      for (const piece = Buffer.alloc(MIB / 16, filler); ; taken += piece.length) yield piece;
    }
    await expect(readAll([{ name: "f", bytes: bytes() }])).rejects.toThrow(cause);
    expect(taken).toBeLessThan(20 * MIB);
  });

  it("stop a file that unpacks to far more than any real one", async () => {
    const part = gzipSync(`${" ".repeat(MIB)}\n`);
    const bomb = gzipSync(Buffer.concat([gzipSync(line(1)), ...Array(2000).fill(part)]));
    await expect(readContent(bomb)).rejects.toThrow("unpacks to more than 500 times its size");
  });
});

describe("workbooks", () => {
  const text = (reference: string, value: string) =>
    `<c r="${reference}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const sheet = (rows: string) =>
    `<worksheet><dimension ref="A1"/><sheetData>${rows}</sheetData></worksheet>`;
  const posts = (id: string, days: number) =>
    sheet(`<row r="3">${text("A3", "ID")}${text("C3", "Text")}${text("D3", "Date")}${text("E3", "Time")}</row>
      <row r="5"><c r="A5"><v>${id}</v></c><c r="C5" t="s"><v>1</v></c><c r="D5" s="1"><v>${days}</v></c><c r="E5" s="2"><f>X1</f><v>0.60416666666</v></c></row>`);
  const workbook = (sheets: Record<string, string>, properties = "") => {
    const names = Object.keys(sheets);
    return zipOf({
      "xl/workbook.xml": `<workbook>${properties}<sheets>${names.map((name) => `<sheet name="${name}" r:id="${name}" state="${name}"/>`).join("")}</sheets></workbook>`,
      "xl/_rels/workbook.xml.rels": `<Relationships>${names.map((name) => `<Relationship Id="${name}" Target="${name}.xml"/>`).join("")}</Relationships>`,
      "xl/styles.xml":
        '<styleSheet><numFmt numFmtId="164" formatCode="dd/mm/yy"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf numFmtId="0"/><xf numFmtId="164"/><xf numFmtId="20"/></cellXfs></styleSheet>',
      "xl/sharedStrings.xml":
        "<sst><si><t>é</t></si><si><r><t>Crue_x000D_\n</t></r><r><t>à Lyon</t></r><rPh><t>hint</t></rPh></si></sst>",
      ...Object.fromEntries(names.map((name) => [`xl/${name}.xml`, sheets[name]])),
    });
  };
  const sheets = {
    Cover: sheet(`<row>${text("A1", "Our report")}</row>`),
    March: posts("1763572379423277057", 45352),
    April: posts("2", 45383),
    Hidden: posts("3", 45383),
  };

  it("reads every visible sheet that has messages, with exact ids, dates and rich text", async () => {
    const { messages, said } = await readContent(workbook(sheets), { timeZone: "UTC" });
    expect(messages).toMatchObject([
      { id: "1763572379423277057", text: "Crue\nà Lyon", createdAt: TIME },
      { id: "2" },
    ]);
    expect(said).toMatch(/f#Cover: passed over.*\n.*f#Hidden: passed over/);
  });

  it("reads the sheet that is asked for, and names the sheets where there is no such one", async () => {
    expect(idsOf(await readContent(workbook(sheets), { timeZone: "UTC", sheet: "hidden" }))).toEqual(["3"]);
    await expect(readContent(workbook(sheets), { sheet: "May" })).rejects.toThrow(
      'has no sheet "May"; its sheets are "Cover", "March"',
    );
  });

  it("counts days from 1904 where the workbook does, and notices a rounded id by its row", async () => {
    const old = workbook(
      { March: posts("1.76357237942328E+18", 45352 - 1462) },
      '<workbookPr date1904="1"/>',
    );
    expect(await readContent(old, { timeZone: "UTC" })).toMatchObject({
      messages: [{ createdAt: TIME }],
      report: { warnings: [{ line: 5 }] },
    });
  });

  it("refuses dates of which a spreadsheet could convert only those up to the 12th", async () => {
    const March = sheet(`<row>${text("A1", "Text")}${text("B1", "Date")}</row>
      <row>${text("A2", "One")}<c r="B2" s="1"><v>45294.5</v></c></row><row>${text("A3", "Two")}${text("B3", "14/03/2024 12:00")}</row>`);
    await expect(readContent(workbook({ March }), { timeZone: "UTC" })).rejects.toThrow(
      '(line 2: "2024-01-03 12:00:00") and later ones as text, as when a spreadsheet has swapped day and month',
    );
  });

  it("shows its columns and its open question in a preview", async () => {
    expect(await previewInput(upload(workbook({ Cover: sheets.Cover, April: sheets.April })))).toMatchObject({
      file: "f#April",
      table: {
        sheets: ["Cover", "April"],
        mapping: { id: "ID", text: "Text", createdAt: "Date", time: "Time" },
        rows: [["2", "", "Crue\nà Lyon", "2024-04-01 00:00:00", "14:30:00"]],
      },
      questions: [{ option: "timeZone" }],
    });
  });
});

describe("previewInput", () => {
  it("reads only the start of an input, and closes it", async () => {
    let isClosed = false;
    async function* bytes() {
      try {
        for (;;) yield Buffer.from(MANY);
      } finally {
        isClosed = true;
      }
    }
    const preview = await previewInput({ name: "f", bytes: bytes() });
    expect(preview).toMatchObject({ format: "native", questions: [], messages: { length: 10 } });
    await vi.waitFor(() => expect(isClosed).toBe(true));
  });

  it("asks for the encoding of a table whose first accent comes late", async () => {
    const content = Buffer.from(
      `text,date\n${"The river is over its banks,1709303400\n".repeat(5000)}é,1709303400`,
      "latin1",
    );
    expect(await previewInput(upload(content))).toMatchObject({
      messages: [],
      questions: [{ option: "encoding" }],
    });
  });

  it.each([
    ["text,date\nHi,01/03/2024 14:30", ["dateOrder", "timeZone"]],
    ["a,b\n1,2", ["mapping"]],
    ["%PDF-1.7", []],
  ])("does not throw for %j, and asks about %j", async (content, options) => {
    const { refusal, questions } = await previewInput(upload(content));
    expect(refusal).toMatch(/^The file f /);
    expect(questions.map(({ option }) => option)).toEqual(options);
  });
});
