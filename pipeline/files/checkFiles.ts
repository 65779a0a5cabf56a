import { access, constants, stat } from "node:fs/promises";
import { UserError } from "#schema/userError.ts";

/** Fails on a path that cannot be read, before any long work has begun. */
export async function checkFiles(paths: readonly string[]): Promise<void> {
  for (const path of paths) {
    await access(path, constants.R_OK).catch(({ code }: NodeJS.ErrnoException) => {
      const isMissing = code === "ENOENT" || code === "ENOTDIR";
      const cause = code === "EACCES" ? "permission denied" : code;
      throw new UserError(
        isMissing ? `The file ${path} does not exist.` : `The file ${path} cannot be read: ${cause}.`,
      );
    });
    if ((await stat(path)).isDirectory())
      throw new UserError(`${path} is a folder: name the files in it instead.`);
  }
}
