import { join } from "node:path";
import { PassThrough } from "node:stream";
import { text } from "node:stream/consumers";
import { describe, expect, it } from "vitest";
import { UserError } from "#schema/userError.ts";
import { scratchDirectory, scratchFile } from "#test/support/scratchDirectory.ts";
import { convertFiles } from "./convertFiles.ts";
import { formatReport } from "./formatReport.ts";

const message = (id: string, fields = {}) => ({
  id,
  text: "Hello",
  createdAt: "2024-03-01T14:30:00Z",
  ...fields,
});

async function convert(...paths: string[]) {
  const output = new PassThrough();
  const written = text(output);
  const report = await convertFiles(paths, output);
  output.end();
  return { lines: (await written).trimEnd().split("\n"), report: formatReport(report).split("\n") };
}

describe("convertFiles", () => {
  it("writes times in UTC, and the first message of each id across files", async () => {
    const { lines } = await convert(
      scratchFile([message("1", { createdAt: "2024-03-01 15:30+01:00", label: "a" })]),
      scratchFile([message("1", { text: "Again" }), message("2")]),
    );
    expect(lines.map((line) => JSON.parse(line))).toEqual([message("1", { label: "a" }), message("2")]);
  });

  it("accounts for every line in its report", async () => {
    const path = scratchFile([message("1"), "", "oops", message("1"), message("2", { url: "here" })]);
    expect((await convert(path)).report).toEqual([
      `Warning: ${path}, line 5: "url" was left out, since "here" is not an http(s) address`,
      `Rejected: ${path}, line 3: not a JSON object: "oops"`,
      "Read 5 lines: 2 added, 1 duplicate, 1 skipped, 1 rejected.",
    ]);
  });

  it("lists a hundred rejections and counts the rest", async () => {
    const { report } = await convert(scratchFile([...Array(130).fill("oops"), message("1")]));
    expect(report.slice(100)).toEqual([
      "Rejected: 30 more, not listed",
      "Read 131 lines: 1 added, 0 duplicate, 0 skipped, 130 rejected.",
    ]);
  });

  it("writes nothing when a later file is missing", async () => {
    const [output, missing] = [new PassThrough(), join(scratchDirectory(), "missing.jsonl")];
    await expect(convertFiles([scratchFile([message("1")]), missing], output)).rejects.toEqual(
      new UserError(`The file ${missing} does not exist.`),
    );
    expect(output.read()).toBeNull();
  });

  it("refuses a folder", async () => {
    await expect(convert(scratchDirectory())).rejects.toThrow("is a folder: name the files in it instead.");
  });

  it.each([
    [[], "it is empty"],
    [["", "id,text", "1,Hello"], 'line 2: not a JSON object: "id,text"'],
  ])("says why the file %j has no messages", async (lines, cause) => {
    const path = scratchFile(lines);
    await expect(convert(path)).rejects.toEqual(
      new UserError(`The file ${path} has no messages (${cause}).`),
    );
  });
});
