import { accessSync, constants, type Stats, statSync } from "node:fs";
import { dirname } from "node:path";
import { UserError } from "#schema/userError.ts";

/** Fails, before any long work, if --out cannot be written. Gives what is there now. */
export function checkWritable(path: string): Stats | undefined {
  if (path === "") throw new UserError("--out needs the name of a file.");
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith("/"))
    throw new UserError(`${path} is a folder: --out needs the name of a file.`);
  accessSync(existing ? path : dirname(path), constants.W_OK);
  return existing;
}
