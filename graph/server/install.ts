// Finds Java, and has Maven download Neo4j's jars as pom.xml lists them.

import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { readFile, rename, rm } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { stripVTControlCharacters } from "node:util";
import type { ProgressListener } from "#schema/progress.ts";
import { UserError } from "#schema/userError.ts";
import { inTurn } from "./claims.ts";
import { runTool } from "./runTool.ts";

export interface ServerOptions {
  /** The server's own folder: its data, settings, password and logs. */
  directory: string;
  /** Where the server's jars are kept, for every such folder. */
  cacheDirectory: string;
  /** Without it, a free one. */
  port?: number;
  onProgress?: ProgressListener;
  /** Called once a server that was not running is on its way, so that other work can fill the wait. */
  onLaunch?(): void;
  signal?: AbortSignal;
}

const POM: string = fileURLToPath(new URL("pom.xml", import.meta.url));

/** Gives the folder of the server's jars. Maven fills it once, and it appears only when it is complete. */
export async function installNeo4j({
  cacheDirectory,
  onProgress,
  signal,
}: Omit<ServerOptions, "directory">): Promise<string> {
  const jars = await jarsDirectory(cacheDirectory);
  if (existsSync(jars)) return jars;

  onProgress?.({ activity: "Downloading Neo4j, once (about 130 MB)" });
  const installOnce = async (): Promise<void> => {
    if (existsSync(jars)) return;
    const partial = `${jars}.partial`;
    await rm(partial, { recursive: true, force: true });
    // Maven's own is in the account's home, which a service may not have, and would keep a second copy.
    const repository = `${jars}.repository`;
    await copyJars(partial, repository, signal);
    await rename(partial, jars);
    await rm(repository, { recursive: true });
  };
  await inTurn(join(cacheDirectory, "neo4j", "installing"), installOnce, signal);
  return jars;
}

export async function jarsDirectory(cacheDirectory: string): Promise<string> {
  const pomHash = hash("sha256", await readFile(POM));
  return join(cacheDirectory, "neo4j", pomHash.slice(0, 12));
}

async function copyJars(target: string, repository: string, signal?: AbortSignal): Promise<void> {
  const goal = ["dependency:copy-dependencies", "-DincludeScope=runtime", `-DoutputDirectory=${target}`];
  const options = ["--batch-mode", "--quiet", "--file", POM, `-Dmaven.repo.local=${repository}`];
  const result = await runTool("mvn", [...options, ...goal], { signal });
  if (!result)
    throw new UserError(`Maven is needed to download Neo4j and was not found; run: ${installLine()}`);
  if (!result.succeeded) {
    const [reason] = stripVTControlCharacters(result.output).trim().split("\n");
    throw new UserError(`Maven could not download Neo4j: ${reason}`);
  }
}

const SUPPORTED_VERSIONS: string[] = ["17", "21"];

export interface Java {
  program: string;
  /** What `java -version` prints. */
  build: string;
}

/** The first Java that can run Neo4j: the one in JAVA_HOME, or else the one on the PATH. */
export async function findJava(signal?: AbortSignal): Promise<Java> {
  const { JAVA_HOME } = process.env;
  let found = "none was found";
  for (const java of JAVA_HOME ? [join(JAVA_HOME, "bin", "java"), "java"] : ["java"]) {
    const result = await runTool(java, ["-version"], { signal });
    const version = result?.output.match(/version "(?:1\.)?(\d+)/)?.[1];
    if (!result || !version) continue;
    if (SUPPORTED_VERSIONS.includes(version)) return { program: java, build: result.output };
    found = `this is Java ${version}`;
  }
  throw new UserError(
    `Neo4j needs Java ${SUPPORTED_VERSIONS.join(" or ")} and ${found}; set JAVA_HOME to one, or run: ${installLine()}`,
  );
}

/** The command that installs Java and Maven on this system. */
export function installLine(): string {
  if (process.platform === "darwin") return "brew install --cask temurin@21 && brew install maven";
  if (existsSync("/etc/debian_version")) return "sudo apt install default-jre-headless maven";
  if (existsSync("/etc/redhat-release")) return "sudo dnf install java-21-openjdk-headless maven";
  if (existsSync("/etc/arch-release")) return "sudo pacman -S jdk21-openjdk maven";
  return "conda install -c conda-forge openjdk=21 maven";
}
