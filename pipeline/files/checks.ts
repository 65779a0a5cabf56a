// The checks of a command's files and options that are made before any long work begins.

import type { Stats } from "node:fs";
import { accessSync, constants, statSync } from "node:fs";
import { access } from "node:fs/promises";
import { dirname } from "node:path";
import type { Input } from "#ingest/readers/settings.ts";
import { UserError } from "#schema/userError.ts";

/** Fails on a path that cannot be read, before any long work has begun. */
export async function checkFiles(inputs: readonly Input[]): Promise<void> {
  if (inputs.filter((input) => input === "-").length > 1)
    throw new UserError('Standard input can be read only once: give "-" once.');
  for (const input of inputs) {
    const { path, name } = typeof input === "string" ? { path: input, name: input } : { path: "-", ...input };
    if (path === "-") continue;
    await access(path, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
      const isMissing = code === "ENOENT" || code === "ENOTDIR";
      const cause = code === "EACCES" ? "permission denied" : code;
      throw new UserError(
        isMissing ? `The file ${name} does not exist.` : `The file ${name} cannot be read: ${cause}.`,
      );
    });
  }
}

/** Fails, before any long work, if --out cannot be written. Gives what is there now. */
export function checkWritable(path: string): Stats | undefined {
  if (path === "") throw new UserError("--out needs the name of a file.");
  const existing = statSync(path, { throwIfNoEntry: false });
  if (existing?.isDirectory() || path.endsWith("/"))
    throw new UserError(`${path} is a folder: --out needs the name of a file.`);
  accessSync(existing ? path : dirname(path), constants.W_OK);
  return existing;
}

export { checkReadOptions } from "#ingest/readers/settings.ts";
