// The entry point of the `groundswell` command.

import { statSync } from "node:fs";

/** A few hundred messages cannot fill the memory, and a second process would take longer than they do. */
const SMALL_FILES_BYTES = 100_000;

const isRunByChild =
  mayFillMemory(process.argv.slice(2)) && (await (await import("./memoryGuard.ts")).guardMemory());
if (!isRunByChild) {
  const [{ createProgram }, { exitAfter }] = await Promise.all([import("./program.ts"), import("./exit.ts")]);
  await exitAfter(() => createProgram().parseAsync());
}

/** Whether a command holds its whole input in memory, and that may be large. */
function mayFillMemory([command, ...rest]: string[]): boolean {
  if (["train", "vectors", "align", "transfer"].includes(command)) return true;
  if (command !== "detect" && command !== "evaluate") return false;
  const inputs = rest.filter((_, index) => rest[index - 1] !== "--out");
  return inputs.reduce((bytes, argument) => bytes + measureInput(argument), 0) > SMALL_FILES_BYTES;
}

/** The size of a pipe or a folder is unknown. An argument that names no file, such as an option, has none. */
function measureInput(argument: string): number {
  try {
    return argument !== "-" && statSync(argument).isFile()
      ? statSync(argument).size
      : Number.POSITIVE_INFINITY;
  } catch {
    return 0;
  }
}
