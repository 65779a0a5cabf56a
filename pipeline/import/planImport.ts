import { randomBytes } from "node:crypto";
import { resolve, sep } from "node:path";
import type { ImportInput, ImportPlan, Upload } from "#schema/import.ts";
import type { ReadOptions } from "#schema/readOptions.ts";

/** A new import of paths or uploads. */
export function planImport(files: readonly (string | Upload)[], options: ReadOptions = {}): ImportPlan {
  const paths = files.flatMap((file) => (typeof file === "string" ? resolve(file) : []));
  const inputs = files.map((file): ImportInput => {
    if (typeof file !== "string") return { name: file.name, blobId: file.id, size: file.size };
    if (file === "-") return { name: "stdin", path: "-" };
    const path = resolve(file);
    return { name: shortestName(path, paths), path };
  });
  return { id: randomBytes(6).toString("hex"), inputs, options, isSample: false };
}

/** Viewers see the name, so it tells only as much of the server's folders as sets it apart from the others. */
function shortestName(path: string, paths: readonly string[]): string {
  const parts = path.split(sep);
  const endings = parts.map((_, count) => parts.slice(-count - 1).join(sep));
  return (
    endings.find((ending) => !paths.some((other) => other !== path && other.endsWith(sep + ending))) || path
  );
}
