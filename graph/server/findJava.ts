import { join } from "node:path";
import { UserError } from "#schema/userError.ts";
import { installLine } from "./installLine.ts";
import { runTool } from "./runTool.ts";

const SUPPORTED_VERSIONS: string[] = ["17", "21"];

/** The first Java that can run Neo4j: the one in JAVA_HOME, or else the one on the PATH. */
export async function findJava(signal?: AbortSignal): Promise<string> {
  const { JAVA_HOME } = process.env;
  let found = "none was found";
  for (const java of JAVA_HOME ? [join(JAVA_HOME, "bin", "java"), "java"] : ["java"]) {
    const result = await runTool(java, ["-version"], { signal });
    const version = result?.output.match(/version "(?:1\.)?(\d+)/)?.[1];
    if (!version) continue;
    if (SUPPORTED_VERSIONS.includes(version)) return java;
    found = `this is Java ${version}`;
  }
  throw new UserError(
    `Neo4j needs Java ${SUPPORTED_VERSIONS.join(" or ")} and ${found}; set JAVA_HOME to one, or run: ${installLine()}`,
  );
}
