import type { Reading } from "#schema/reading.ts";
import type { Entry } from "./archives/entry.ts";
import { readZip } from "./archives/readZip.ts";
import { gunzip } from "./bytes/gunzip.ts";
import { kindOf } from "./bytes/kindOf.ts";
import { Meter } from "./bytes/meter.ts";
import { peekBytes } from "./bytes/peekBytes.ts";
import { unzstd } from "./bytes/unzstd.ts";
import { checkedFile } from "./checkedFile.ts";
import type { FileContext } from "./fileContext.ts";
import { MAX_PACKING_DEPTH } from "./limits.ts";
import { readText } from "./readText.ts";
import { Refusal } from "./refusal.ts";

/** Where a file lies within the one that the user gave. */
interface Packing {
  depth: number;
  meter: Meter;
}

/** Reads one file of any kind, unpacking it as often as it is packed. */
export async function* readFile(
  source: Omit<Entry, "name">,
  context: FileContext,
  within?: Packing,
): AsyncGenerator<Reading[]> {
  const { depth, meter } = within ?? { depth: 0, meter: new Meter() };
  if (depth > MAX_PACKING_DEPTH) throw new Refusal(`is packed more than ${MAX_PACKING_DEPTH} levels deep`);
  const stream = source.open();
  const iterator = stream[Symbol.asyncIterator]();
  const counted = within
    ? { [Symbol.asyncIterator]: () => iterator }
    : counting(iterator, (count) => {
        meter.taken += count;
        context.onBytes?.(count);
      });
  try {
    const { head, all } = await peekBytes(counted, 512);
    const kind = kindOf(head);
    const inner = { depth: depth + 1, meter };
    if (kind === "text") yield* checkedFile(readText(all, context), context.file);
    else if (kind === "zip")
      yield* readZip(source.path, all, context, meter, (entry, own) => readFile(entry, own, inner));
    else {
      const unpacked = kind === "gzip" ? gunzip(all) : unzstd(all);
      yield* readFile({ open: () => counting(unpacked, (count) => meter.produce(count)) }, context, inner);
    }
  } catch (error) {
    throw error instanceof Refusal ? error.naming(`The file ${context.file}`) : error;
  } finally {
    // However the reading ends, the file is closed. A read of standard input may be pending, so nothing waits for it.
    iterator.return?.().catch(() => {});
  }
}

async function* counting(
  iterator: AsyncIterator<Uint8Array>,
  count: (length: number) => void,
): AsyncGenerator<Uint8Array> {
  for await (const chunk of { [Symbol.asyncIterator]: () => iterator }) {
    count(chunk.length);
    yield chunk;
  }
}
