// Launches, finds and stops the Java process of the built-in server.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, openSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { claim, claimants } from "./claims.ts";
import { chooseArchiveFlags } from "./classArchive.ts";
import type { ServerOptions } from "./install.ts";
import { findJava, installNeo4j } from "./install.ts";
import { configureNeo4j } from "./settings.ts";

const JVM_FLAGS: string[] = [
  "-Xmx1g",
  "-XX:+UseParallelGC",
  "-XX:+ExitOnOutOfMemoryError",
  // With no core to spare, the optimising compiler doubles the time of a start, so it gets only the hottest code.
  "-XX:Tier4InvocationThreshold=100000",
  "-XX:Tier4MinInvocationThreshold=12000",
  "-XX:Tier4CompileThreshold=300000",
  "-XX:Tier4BackEdgeThreshold=800000",
  "--add-opens=java.base/java.nio=ALL-UNNAMED",
  "--add-opens=java.base/java.io=ALL-UNNAMED",
  "--add-opens=java.base/sun.nio.ch=ALL-UNNAMED",
];
const CLEAN_STOP_MS = 20_000;

/** Launches the JVM, and does not wait for it to answer. */
export async function launchNeo4j(options: ServerOptions): Promise<void> {
  const { directory, onProgress, signal } = options;
  const java = await findJava(signal);
  const jars = await installNeo4j(options);
  const classPath = join(jars, "*");
  onProgress?.({ activity: "Starting Neo4j" });
  await configureNeo4j(java.program, classPath, options);

  const folders = [`--home-dir=${directory}`, `--config-dir=${join(directory, "conf")}`];
  const ownFlags = process.env.GROUNDSWELL_JAVA_OPTIONS?.match(/\S+/g) ?? [];
  const args = [
    ...JVM_FLAGS,
    ...chooseArchiveFlags(java, jars, directory),
    ...ownFlags,
    "-cp",
    classPath,
    "org.neo4j.server.CommunityEntryPoint",
    ...folders,
  ];
  const log = openSync(logFile(directory), "w");
  // Detached, since Ctrl-C in this terminal must not take the server from a command in another.
  const jvm = spawn(java.program, [...args, "--console-mode"], {
    cwd: directory,
    detached: true,
    // Or else glibc keeps freed memory for each of its many threads.
    env: { MALLOC_ARENA_MAX: "2", ...process.env },
    stdio: ["ignore", log, log],
  });
  if (jvm.pid) claim(serverRole(directory), jvm.pid);
  closeSync(log);
  jvm.unref();
  await once(jvm, "spawn");
  options.onLaunch?.();
}

/** The process id of this folder's server, whoever launched it. */
export function neo4jPid(directory: string): number | undefined {
  return claimants(serverRole(directory))[0];
}

/** Returns when the JVM is gone. Killing it loses nothing that was committed. */
export async function stopNeo4j(directory: string): Promise<void> {
  const deadline = Date.now() + CLEAN_STOP_MS;
  signalNeo4j(directory, "SIGTERM");
  while (neo4jPid(directory)) {
    if (Date.now() > deadline) signalNeo4j(directory, "SIGKILL");
    await sleep(100);
  }
}

export function logFile(directory: string): string {
  return join(directory, "console.log");
}

function signalNeo4j(directory: string, signal: NodeJS.Signals): void {
  const pid = neo4jPid(directory);
  try {
    if (pid) process.kill(pid, signal);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ESRCH") throw error;
  }
}

function serverRole(directory: string): string {
  return join(directory, "claims", "server");
}
