// A third of Neo4j's start goes into reading, checking and linking some 16,000 classes. Java can instead map them from
// an archive (class data sharing). A server without one lists the classes that it loads, and the archive is made from
// that list while it serves.

import { hash } from "node:crypto";
import { existsSync, statSync } from "node:fs";
import { readdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join } from "node:path";
import { claimAlone } from "./claims.ts";
import { findJava, type Java, jarsDirectory, type ServerOptions } from "./install.ts";
import { runTool } from "./runTool.ts";

/** Java 17 lists some lambdas in lines that it then refuses as too long. */
const LONGEST_LINE = 4000;

/** The flag with which a server uses the archive, or else lists its classes. */
export function chooseArchiveFlags(java: Java, jars: string, directory: string): string[] {
  if (isLeftToOperator()) return [];
  const archive = archiveFile(java, jars);
  return [
    existsSync(archive)
      ? `-XX:SharedArchiveFile=${archive}`
      : `-XX:DumpLoadedClassList=${listFile(directory)}`,
  ];
}

/** Makes the archive if it is missing, with processor time that nothing else wants. It appears only when complete. */
export async function archiveClasses({ directory, cacheDirectory, signal }: ServerOptions): Promise<void> {
  const list = listFile(directory);
  if (isLeftToOperator() || !existsSync(list)) return;
  const [java, jars] = [await findJava(signal), await jarsDirectory(cacheDirectory)];
  const archive = archiveFile(java, jars);
  const release = !existsSync(archive) && claimAlone(join(dirname(jars), "archiving"));
  if (!release) return;
  const [classes, partial] = [`${archive}.list`, `${archive}.partial`];
  try {
    // Those of an earlier Java are of no more use.
    for (const name of await readdir(dirname(jars)))
      if (name.startsWith(`${basename(jars)}.classes-`)) await rm(join(dirname(jars), name), { force: true });
    // The server may be in the middle of the last line.
    const lines = (await readFile(list, "utf8")).split("\n").slice(0, -1);
    await writeFile(classes, `${lines.filter(({ length }) => length < LONGEST_LINE).join("\n")}\n`);
    const flags = [
      "-Xshare:dump",
      "-Xmx1g",
      `-XX:SharedClassListFile=${classes}`,
      `-XX:SharedArchiveFile=${partial}`,
    ];
    const result = await runTool("nice", ["-n", "19", java.program, ...flags, "-cp", join(jars, "*")], {
      signal,
    });
    if (!result?.succeeded) return;
    await rename(partial, archive);
    await rm(list, { force: true });
  } finally {
    for (const file of [classes, partial]) await rm(file, { force: true });
    release();
  }
}

function isLeftToOperator(): boolean {
  return /-Xshare:|SharedArchiveFile/.test(process.env.GROUNDSWELL_JAVA_OPTIONS ?? "");
}

/** Java ignores an archive that another build of it has made, or whose jars have since been moved or copied. */
function archiveFile({ build }: Java, jars: string): string {
  return `${jars}.classes-${hash("sha256", [build, jars, statSync(jars).mtimeMs].join()).slice(0, 12)}`;
}

function listFile(directory: string): string {
  return join(directory, "classes.txt");
}
