import { execFileSync } from "node:child_process";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test, vi } from "vitest";
import { scratchDirectory } from "#test/support/scratchDirectory.ts";
import { archiveClasses, chooseArchiveFlags } from "./classArchive.ts";
import { findJava, jarsDirectory } from "./install.ts";

test("the classes that a server lists become an archive, which only the same Java is then given", async () => {
  vi.stubEnv("GROUNDSWELL_JAVA_OPTIONS", "");
  const [directory, cacheDirectory] = [scratchDirectory(), scratchDirectory()];
  const [java, jars] = [await findJava(), await jarsDirectory(cacheDirectory)];
  mkdirSync(jars, { recursive: true });
  const [listing] = chooseArchiveFlags(java, jars, directory);
  const list = listing.replace("-XX:DumpLoadedClassList=", "");
  writeFileSync(list, `java/lang/Object\n@lambda-proxy ${"x".repeat(5000)}\n@lambda-pr`);
  writeFileSync(`${jars}.classes-earlier`, "");

  await archiveClasses({ directory, cacheDirectory });
  const [flag] = chooseArchiveFlags(java, jars, directory);
  const archives = readdirSync(dirname(jars)).filter((name) => name.includes(".classes-"));
  expect(archives.map((name) => `-XX:SharedArchiveFile=${join(dirname(jars), name)}`)).toEqual([flag]);
  // With -Xshare:on, Java fails if it cannot use the archive.
  execFileSync(java.program, ["-Xshare:on", flag, "-cp", join(jars, "*"), "-version"], { stdio: "pipe" });
  expect(chooseArchiveFlags({ ...java, build: "another" }, jars, directory)).toEqual([listing]);
});
