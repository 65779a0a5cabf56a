import { describe, expect, it, test } from "vitest";
import { scratchFile } from "#test/support/scratchDirectory.ts";
import { readAnalysed } from "./analysedFiles.ts";

describe("readAnalysed", () => {
  it("analyses each message and keeps its label out of it", async () => {
    const base = { text: "The bridge is closed", createdAt: "2024-03-01T14:30:00Z" };
    const { messages, labels } = await readAnalysed([
      scratchFile([
        { id: "1", ...base, label: "the-answer" },
        { id: "2", ...base, label: null },
        { id: "3", ...base },
      ]),
    ]);
    expect(messages.map(({ analysis }) => analysis.language)).toEqual(["en", "en", "en"]);
    expect(JSON.stringify(messages)).not.toContain("the-answer");
    expect(Object.fromEntries(labels)).toStrictEqual({ 1: "the-answer", 2: null });
  });
});

test.each([
  ["2025-03-10", ["Ferry is late", "School closed today"]],
  ["10.03.2025 00:00", ["Ferry is late", "School closed today"]],
  ["2025-03-10 07:30", ["Ferry is late"]],
])("of two tables' rows 1 with other texts and the time %s, these stay: %j", async (date, expected) => {
  const files = ["Ferry is late", "School closed today"].map((text) =>
    scratchFile(["id,date,text", `1,${date},${text}`], "tips.csv"),
  );
  const { messages } = await readAnalysed(files, undefined, { timeZone: "Asia/Kolkata", dateOrder: "dmy" });
  expect(messages.map(({ message }) => message.text)).toEqual(expected);
});
