// Makes damaged and outsized inputs for the parsers, and checks that each gives a result or a refusal in a sentence.
// A case depends on its number alone. The tests run a few small ones, and `npm run bench -- fuzz` many large ones.

import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { toCondition } from "#graph/queries/queryConditions.ts";
import { parseQuery } from "#graph/queries/queryParser.ts";
import { analyse } from "#ingest/analysis/analyse.ts";
import { readStatement } from "#ingest/analysis/doubts/extract.ts";
import { extractTolls } from "#ingest/analysis/tolls/extract.ts";
import { resolveProfile } from "#ingest/places/profile.ts";
import { toPlainText } from "#ingest/values/html.ts";
import { parseSpelling } from "#ingest/values/timeSpelling.ts";
import { seedRandom, uniform } from "#ml/random.ts";
import { previewInput } from "#pipeline/files/preview.ts";
import type { ReadOptions } from "#schema/readOptions.ts";
import { UserError } from "#schema/userError.ts";
import { readAll, upload, zipOf } from "./readContent.ts";
import { workbookOf } from "./workbookOf.ts";

export interface FuzzCase {
  /** The parser, or the sample that the file was made from. */
  name: string;
  input: Buffer;
  /** Tells whether it was read or refused, and throws for anything else. */
  run(): Promise<"read" | "refused">;
}

type Samples = [name: string, bytes: Buffer][];

const TIME = "2024-03-14T14:05:12Z";
const ROWS = [
  ["id", "text", "date", "user"],
  ...[1, 2, 3].map((id) => [`${id}`, `Flood at pier ${id}`, TIME, "ann"]),
];
const POST = {
  id: "1",
  text: "Flood &amp; <b>wind</b>",
  created_at: TIME,
  user: { name: "ann" },
  tags: ["a"],
};
const WRITTEN: Record<string, string | Buffer> = {
  "native.jsonl": ROWS.slice(1)
    .map(([id, text]) => JSON.stringify({ id, text, createdAt: TIME }))
    .join("\n"),
  "nested.json": JSON.stringify({
    data: { posts: [POST, { ...POST, id: "2", comments: [{ ...POST, id: "3" }] }] },
  }),
  "table.csv": ROWS.map((cells) => cells.map((cell) => `"${cell}"`).join()).join("\r\n"),
  "table.xlsx": workbookOf(ROWS),
  "feed.xml": `<?xml version="1.0"?><rss><channel><item><guid>1</guid><title>Flood</title><description><![CDATA[<p>At the pier</p>]]></description><pubDate>Thu, 14 Mar 2024 14:05:12 GMT</pubDate></item></channel></rss>`,
};

/** One of each kind of file, and the small files in these folders. */
export function readSamples(...folders: string[]): Samples {
  const files = [join(import.meta.dirname, "../fixtures/exports"), ...folders].flatMap((folder) =>
    readdirSync(folder, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile() && !/^(?:[A-Z]+\.\w+)$/.test(entry.name))
      .map(({ parentPath, name }): Samples[number] => [name, readFileSync(join(parentPath, name))]),
  );
  const written = Object.entries(WRITTEN).map(([name, content]): Samples[number] => [
    name,
    Buffer.from(content),
  ]);
  return [
    ...written,
    ...files.filter(([, bytes]) => bytes.length < 200_000).sort(([a], [b]) => (a < b ? -1 : 1)),
  ];
}

const SENTENCE =
  "RT @ann: At least 12 dead, 3,000 missing in #Olbia floods? Not true, say police http://t.co/x";
const TEXT_PARSERS: [name: string, sample: string, parse: (text: string) => unknown][] = [
  [
    "search",
    '(flood OR "road closed") -warning from:ann lang:ar place:"New York" #olbia',
    (text) => toCondition(parseQuery(text)),
  ],
  ["time", "quinta-feira, 16 de maio de 2024 às 4:22 p. m. GMT-3", parseSpelling],
  ["html", "<p>Flood <a href='x'>here</a><br>&amp; there</p>", toPlainText],
  ["analysis", SENTENCE, (text) => analyse({ id: "1", text, createdAt: 1 })],
  ["tolls", SENTENCE, (text) => extractTolls(text, Date.parse(TIME))],
  ["doubts", SENTENCE, readStatement],
  ["profile", "ÜT: 40.9,9.5 / Olbia, Sardegna | New York", resolveProfile],
];

// biome-ignore format: a list
const TOKENS = [
  '"', "'", ",", ";", "\t", "\n", "\r", " ", "\\", "[", "]", "{", "}", "(", ")", "<", ">", ":", ": ", " - ", "-", ".", "#", "@", "&",
  "0", "9", "a", "A ", "é", "م", "年", "🌊", "\u200e", "\u0301", "\0", "\ufeff", "null", "1e999", '"__proto__":', "constructor",
  '{"a":', '"comments":[{', "<b>", "<div>", "</div>", "<!--", "<![CDATA[", "&#", "\\u", "NOT ", " OR ", "http://", "1/1/24, 1:11 - ",
].map((token) => Buffer.from(token));
const NUMBERS = [[0xff, 0xff, 0xff, 0x7f], [0xfe, 0xff, 0xff, 0xff, 0x07], [0xff], [0x80], [0]].map((bytes) =>
  Buffer.from(bytes),
);
const OPTIONS: ReadOptions[] = [
  {},
  { timeZone: "UTC" },
  { timeZone: "Asia/Tehran", dateOrder: "dmy" },
  { timeZone: "UTC", encoding: "windows-1251" },
  { timeZone: "UTC", format: "table", mapping: { text: "2" } },
];

/** A sample with a few faults. One fault repeats a piece of it for up to `size` bytes, which shows a slow parser. */
export function createCase(number: number, samples: Samples, size: number): FuzzCase {
  const random = seedRandom(number);
  const below = (limit: number): number => Math.floor(uniform(random) * limit);
  const pick = <Item>(items: readonly Item[]): Item => items[below(items.length)];
  function damage(bytes: Buffer): Buffer {
    const at = below(bytes.length);
    const span = bytes.subarray(at, at + 1 + below(pick([4, 40, 400])));
    const put = (piece: Buffer, removed = 0): Buffer =>
      Buffer.concat([bytes.subarray(0, at), piece, bytes.subarray(at + removed)]);
    const overwrite = (piece: Buffer): Buffer => put(piece, piece.length);
    const repeat = (piece: Buffer): Buffer =>
      put(
        piece.length > 0
          ? Buffer.alloc(Math.ceil(pick([size, size / 30, 300]) / piece.length) * piece.length, piece)
          : piece,
      );
    return pick([
      () => overwrite(Buffer.from([below(256)])),
      () => overwrite(Buffer.from([bytes[at] ^ (1 << below(8))])),
      () => overwrite(pick(NUMBERS)),
      () => put(pick(TOKENS)),
      () => put(Buffer.alloc(0), pick([span.length, span.length, bytes.length])),
      () => put(pick(samples)[1].subarray(0, below(400))),
      () => repeat(span),
      () => repeat(pick([pick(TOKENS), Buffer.concat([pick(TOKENS), pick(TOKENS)])])),
    ])();
  }
  const spoil = (bytes: Buffer): Buffer => Array.from({ length: pick([1, 1, 2, 4]) }).reduce(damage, bytes);

  if (number % 3 === 0) {
    const [name, sample, parse] = pick([TEXT_PARSERS[0], pick(TEXT_PARSERS)]);
    const input = spoil(Buffer.from(sample));
    return { name, input, run: () => settle(async () => parse(input.toString())) };
  }
  const [name, sample] = pick(samples);
  const pack = pick([gzipSync, (bytes: Buffer) => zipOf({ [name]: bytes }), ...Array(6).fill(undefined)]);
  const spoilsInside = pack && below(2) === 0;
  const input = spoilsInside
    ? Buffer.from(pack(spoil(sample)))
    : spoil(Buffer.from(pack?.(sample) ?? sample));
  const [options, pieceSize, isPreview] = [pick(OPTIONS), pick([997, 65_536]), below(8) === 0];
  async function read(): Promise<void> {
    if (isPreview) return void (await previewInput(upload(input, "f", pieceSize), options));
    const { messages, report } = await readAll([upload(input, "f", pieceSize)], options);
    assert.equal(report.read, report.added + report.duplicate + report.skipped + report.rejected);
    for (const { id, text, createdAt } of messages)
      assert(id !== "" && typeof text === "string" && createdAt > 0);
  }
  return { name, input, run: () => settle(read) };
}

async function settle(work: () => Promise<unknown>): Promise<"read" | "refused"> {
  try {
    await work();
    return "read";
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    assert.match(error.message, /^.{20,2000}$/s, "A refusal is a sentence or two.");
    return "refused";
  }
}
