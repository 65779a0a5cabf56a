// The readers of chats and Parquet against that of the native format, on the same messages and with no database.

import assert from "node:assert/strict";
import { readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Writable } from "node:stream";
import type { Command } from "commander";
import { parquetWriteBuffer } from "hyparquet-writer";
import { toNativeLine } from "#ingest/formats/native.ts";
import { convertFiles } from "#pipeline/files/fileImport.ts";
import type { Message } from "#schema/message.ts";
import { MINUTE_MS } from "#schema/time.ts";
import { telegramMessageOf, telegramPageOf, whatsAppOf } from "#test/support/chatsOf.ts";
import { corpusFiles } from "./support/corpora.ts";
import { checkTarget, describeMachine, printHeading, printRow } from "./support/report.ts";
import { withScratchDirectory } from "./support/scratch.ts";

const [ROUNDS, TARGET] = [3, 0.5];

const WRITERS: Record<string, (messages: Message[]) => string | Uint8Array> = {
  native: (messages) => messages.map((message) => toNativeLine({ message })).join("\n"),
  "WhatsApp, Android in English": (messages) => whatsAppOf(messages, "android", "en-US"),
  "WhatsApp, iPhone in Arabic": (messages) => whatsAppOf(messages, "iphone", "ar-EG"),
  "Telegram HTML": (messages) =>
    telegramPageOf(
      "News",
      messages.map((message) => telegramMessageOf(message)),
    ),
  Parquet(messages) {
    const columnData = (["id", "text", "author", "createdAt"] as const).map((name) => ({
      name,
      data: messages.map((message) => (name === "createdAt" ? new Date(message[name]) : message[name])),
    }));
    return new Uint8Array(parquetWriteBuffer({ columnData, rowGroupSize: messages.length }));
  },
};

export function define(command: Command): void {
  command.option("--messages <count>", "how many each file holds", Number, 200_000).action(runBenchmark);
}

async function runBenchmark({ messages: count }: { messages: number }): Promise<void> {
  const texts = corpusFiles("event2012")
    .flatMap((file) => readFileSync(file, "utf8").trim().split("\n"))
    .map((line) => `“${JSON.parse(line).text}”`);
  // No two have one time, so that no reader gains by remembering times.
  const messages = Array.from({ length: count }, (_, index) => ({
    id: String(index + 1),
    text: texts[index % texts.length],
    createdAt: Date.UTC(2020, 0, 13) + index * (MINUTE_MS + 1000),
    author: `Member ${index % 500}`,
  }));
  await withScratchDirectory(async (directory) => {
    const files = Object.entries(WRITERS).map(([name, write], index) => {
      const path = join(directory, String(index));
      writeFileSync(path, write(messages));
      return { name, path, seconds: Infinity };
    });
    for (let round = 0; round < ROUNDS; round++)
      for (const file of files) file.seconds = Math.min(file.seconds, await timeConversion(file.path, count));
    printHeading(describeMachine(), "Format", "MB", "Messages a second", "Against native");
    const ratios = files.map(({ name, path, seconds }) => {
      const ratio = files[0].seconds / seconds;
      printRow(name, Math.round(statSync(path).size / 1e6), Math.round(count / seconds), ratio.toFixed(2));
      return ratio;
    });
    checkTarget(
      `each is at least ${TARGET} times as fast as native`,
      Math.min(...ratios),
      Math.min(...ratios) >= TARGET,
    );
  });
}

/** The processor time of `groundswell convert`, in seconds. */
async function timeConversion(path: string, count: number): Promise<number> {
  const before = process.cpuUsage();
  const { added } = await convertFiles([path], new Writable({ write: (_chunk, _encoding, done) => done() }), {
    timeZone: "UTC",
  });
  const { user, system } = process.cpuUsage(before);
  assert.equal(added, count);
  return (user + system) / 1e6;
}
