import { once } from "node:events";
import { createReadStream, fstatSync, type Stats, statSync } from "node:fs";
import { checkWritable } from "#pipeline/files/checkWritable.ts";
import { previewInput } from "#pipeline/files/previewInput.ts";
import { UserError } from "#schema/userError.ts";

/** Fails, before any long work, if writing to `path` would not work or would destroy messages. */
export async function checkOutput(path: string, inputs: readonly string[]): Promise<void> {
  const existing = checkWritable(path);
  if (!existing?.isFile()) return;
  // `detect --out *.jsonl` makes the first of the files the output, though it is not among the inputs.
  if (
    inputs.some((input) => isSameFile(input === "-" ? fstatSync(0) : statSync(input), existing)) ||
    (await holdsMessages(path, existing))
  ) {
    throw new UserError(`${path} holds messages and will not be overwritten; give --out another file.`);
  }
}

function isSameFile(a: Stats, b: Stats): boolean {
  return a.dev === b.dev && a.ino === b.ino;
}

async function holdsMessages(path: string, { size }: Stats): Promise<boolean> {
  if (size === 0) return false;
  const [start] = await once(createReadStream(path, { encoding: "utf8", end: 65_535 }), "data");
  if (/"text"\s*:/i.test(start)) return true;
  const { messages, questions } = await previewInput(path);
  return messages.length + questions.length > 0;
}
