import { expect, it } from "vitest";
import { readAll, readContent, upload } from "#test/support/readContent.ts";
import { formatPreview, previewInput } from "./preview.ts";

it.each([
  ["excel-1251.csv", "windows-1251", "В Заречном прорвало"],
  ["weibo-gbk.csv", "gb18030", "临溪镇暴雨导致河水"],
])(
  "%s is refused with no code page named, and its preview shows the text in each",
  async (name, encoding, words) => {
    const path = `test/fixtures/exports/${name}`;
    const preview = await previewInput(path);
    expect(preview.refusal).toMatch(/is not UTF-8 text.*--encoding/);
    expect(preview.refusal?.replace(path, "")).not.toMatch(/windows-|gbk|gb18030/i);
    expect(preview.encodings.filter(({ text }) => text.includes(words)).map((sample) => sample.name)).toEqual(
      [encoding],
    );
    expect(formatPreview(preview)).toMatch(new RegExp(`--encoding ${encoding} .*${words}`));
    // The others are still on offer after a wrong choice.
    expect((await previewInput(path, { encoding: "windows-1252" })).encodings).toEqual(preview.encodings);
    const { messages } = await readAll([path], { encoding, timeZone: "UTC" });
    expect(messages).toHaveLength(4);
    expect(messages[0].text).toContain(words);
  },
);

it("refuses bytes that do not exist in the stated encoding", async () => {
  const table = Buffer.from("text,date\nCaf\xe9 closed,2024-03-14T10:00:00Z", "latin1");
  await expect(readContent(table, { encoding: "shift_jis" })).rejects.toThrow(/is not Shift_JIS text/);
});

it("shows UTF-16 that has no byte order mark", async () => {
  const { encodings } = await previewInput(
    upload(Buffer.from("text,date\nClosed,2024-03-14T10:00:00Z", "utf16le")),
  );
  expect(encodings[0]).toMatchObject({ name: "utf-16le", text: expect.stringContaining("text,date Closed") });
});
