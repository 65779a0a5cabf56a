import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { parquetWriteBuffer } from "hyparquet-writer";
import { expect, it } from "vitest";
import { readAll, readContent, upload, zipOf } from "#test/support/readContent.ts";

const pathOf = (name: string) => `test/fixtures/exports/${name}.parquet`;
const POSTS = Array.from({ length: 30 }, (_, index) => ({
  id: String(1792974260189370651n + BigInt(index)),
  createdAt: Date.UTC(2024, 4, 21, 17, index),
  text: `Fumée near the mill, report ${index}`,
  author: index === 3 ? undefined : `watcher_${index % 4}`,
  hashtags: index % 5 === 4 || index % 4 === 0 ? undefined : ["tag0", "tag1", "tag2"].slice(0, index % 4),
  replyTo: index % 7 === 6 ? "1792974260189370651" : undefined,
}));

it.each(["none", "snappy", "gzip", "brotli", "zstd", "lz4", "spark"])("reads %s.parquet", async (name) => {
  expect((await readAll([pathOf(`parquet/${name}`)])).messages).toEqual(POSTS);
});

it("reads what pandas writes, by path, from a stream, compressed and in an archive", async () => {
  const bytes = readFileSync(pathOf("posts"));
  for (const input of [
    pathOf("posts"),
    upload(bytes),
    upload(gzipSync(bytes)),
    upload(zipOf({ "part-0": bytes })),
  ]) {
    const { messages } = await readAll([input]);
    expect(messages).toHaveLength(4);
    expect(messages[0]).toMatchObject({
      createdAt: Date.parse("2024-05-21T17:42:30Z"),
      author: "oriel_banks",
    });
  }
});

it("asks for the zone of local times, and keeps every digit of a decimal id", async () => {
  const path = pathOf("parquet/local-time");
  await expect(readAll([path])).rejects.toThrow(/give --time-zone/);
  const { messages } = await readAll([path], { timeZone: "+02:00" });
  expect(messages[1]).toMatchObject({ id: POSTS[1].id, createdAt: Date.UTC(2024, 4, 21, 15, 1) });
});

it("refuses a file that is cut short, fails its checksum or repeats a text without end", async () => {
  const bytes = readFileSync(pathOf("parquet/spark"));
  await expect(readContent(bytes.subarray(0, -20))).rejects.toThrow(
    /Parquet file that is cut short or damaged/,
  );
  bytes[bytes.indexOf("the mill")] = 0x54;
  await expect(readContent(bytes)).rejects.toThrow(/cut short or damaged/);
  const columnData = [
    { name: "text", data: Array(400).fill("A long text. ".repeat(10_000)) },
    { name: "date", data: Array(400).fill("never") },
  ];
  await expect(readContent(new Uint8Array(parquetWriteBuffer({ columnData })))).rejects.toThrow(
    /unpacks to more than/,
  );
});
