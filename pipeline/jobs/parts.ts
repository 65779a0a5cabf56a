// Shares the slow work inside one job, such as analysing or embedding messages, among all workers. A part is one batch
// of that work. Parts travel through Redis, and without it they are done in this process.

import { setImmediate } from "node:timers/promises";
import { deserialize, serialize } from "node:v8";
import type { AnalysedMessage } from "#schema/analysis.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";
import type { PartQueue } from "./redis.ts";

/** Each helper has one part in hand and two waiting, so that no worker idles while a slower one is waited for. */
const PARTS_PER_HELPER = 3;
/** An import writes one batch while it analyses the next, and can send its next statement only in a pause. */
const MESSAGES_BETWEEN_PAUSES = 10;

/**
 * Gives each input's output, in order. With REDIS_URL and several workers, they share the parts. A part that
 * does not come back is done here, so the outputs, and any error, are the same as without them.
 */
export async function* divideWork<Name extends PartName>(
  name: Name,
  inputs: AsyncIterable<PartInput<Name>> | Iterable<PartInput<Name>>,
): AsyncGenerator<PartOutput<Name>> {
  const queue = await findPartQueue();
  const pending: (() => Promise<PartOutput<Name>>)[] = [];
  async function* takeDownTo(length: number): AsyncGenerator<PartOutput<Name>> {
    while (pending.length > length) yield* pending.splice(0, 1).map((output) => output());
  }
  // What was read before a failure to read is still given.
  const faults: unknown[] = [];
  async function* readable(): AsyncGenerator<PartInput<Name>> {
    try {
      yield* inputs;
    } catch (error) {
      faults.push(error);
    }
  }
  try {
    for await (const input of readable()) {
      const helpers = (await queue?.countHelpers()) ?? 0;
      const answer = helpers > 1 ? queue?.post<PartOutput<Name>>(packPart(name, input)) : undefined;
      pending.push(async () => (await answer?.()) ?? PARTS[name](input));
      yield* takeDownTo(answer ? helpers * PARTS_PER_HELPER : 0);
    }
    yield* takeDownTo(0);
    if (faults.length > 0) throw faults[0];
  } finally {
    await queue?.close();
  }
}

async function findPartQueue(): Promise<PartQueue | undefined> {
  const url = readRedisUrl();
  if (url === undefined) return undefined;
  const { openPartQueue } = await import("./redis.ts");
  return openPartQueue(url).catch(() => undefined);
}

interface Signatures {
  analyse: [Message[], Omit<AnalysedMessage, "message">[]];
  embed: [string[], Float32Array[]];
}

type PartName = keyof Signatures;
type PartInput<Name extends PartName> = Signatures[Name][0];
type PartOutput<Name extends PartName> = Signatures[Name][1];

/** The work that divides. Each is a pure function, so it may be done anywhere, and done again. */
export const PARTS: { [Name in PartName]: (input: PartInput<Name>) => Promise<PartOutput<Name>> } = {
  async analyse(messages) {
    const { analyseFully } = await import("#pipeline/places.ts");
    const analysed: AnalysedMessage[] = [];
    for (const some of inBatches(messages, MESSAGES_BETWEEN_PAUSES)) {
      analysed.push(...some.map(analyseFully));
      await setImmediate();
    }
    return analysed.map(({ message: _, ...found }) => found);
  },
  async embed(texts) {
    const { openEncoder } = await import("#pipeline/encoder.ts");
    return (await openEncoder()).encode(texts);
  },
};

/** Packs a part as text, since BullMQ carries only JSON. */
export function packPart<Name extends PartName>(name: Name, input: PartInput<Name>): string {
  return serialize({ name, input }).toString("base64");
}

export async function doPackedPart(packed: string): Promise<Uint8Array> {
  const { name, input } = deserialize(Buffer.from(packed, "base64")) as { name: PartName; input: never };
  return serialize(await PARTS[name](input));
}

/** Where the workers' Valkey or Redis is, if there is one. */
export function readRedisUrl(): string | undefined {
  const url = process.env.REDIS_URL?.trim();
  if (!url) return undefined;
  if (!/^rediss?:\/\/./.test(url) || !URL.canParse(url)) {
    throw new UserError("REDIS_URL is not an address such as redis://:PASSWORD@localhost:6379.");
  }
  return url;
}
