// Keeps the built-in server running while any command uses it, and stops it after the last one, even if that is
// killed.

import { spawn } from "node:child_process";
import { once } from "node:events";
import type { Socket } from "node:net";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";
import { claim, claimants, inTurn } from "./claims.ts";
import { stopNeo4j } from "./neo4jProcess.ts";

/** Keeps the folder's server running, once someone launches it, until the returned function is called. */
export function holdNeo4j(directory: string): () => Promise<void> {
  const release = claim(usersRole(directory));
  const callOff = releaseAtDeath(directory);
  return async () => {
    release();
    await stopIfUnused(directory);
    await callOff();
  };
}

export async function stopIfUnused(directory: string): Promise<void> {
  const isUnused = (): boolean => claimants(usersRole(directory)).length === 0;
  // Whoever remains stops the server later, and may be launching it now: there is no need to wait for them.
  if (!isUnused()) return;
  await inTurn(switchingRole(directory), async () => {
    if (isUnused()) await stopNeo4j(directory);
  });
}

/** Tells whether any process besides the caller holds the server. */
export function isShared(directory: string): boolean {
  return claimants(usersRole(directory)).length > 1;
}

/** The role that a process has while it launches or stops the server. */
export function switchingRole(directory: string): string {
  return join(directory, "claims", "switching");
}

function usersRole(directory: string): string {
  return join(directory, "claims", "users");
}

const SCRIPT: string = fileURLToPath(new URL("stopAbandoned.js", import.meta.url));

/**
 * A killed process cannot stop the server. So a shell waits on a pipe that closes when this process ends,
 * however it ends, and then does it instead. The returned function calls that off.
 */
function releaseAtDeath(directory: string): () => Promise<void> {
  const command = [process.execPath, SCRIPT, directory];
  const shell = spawn("/bin/sh", ["-c", 'read -r _ || exec "$@"', "groundswell", ...command], {
    cwd: dirname(SCRIPT),
    detached: true,
    stdio: ["pipe", "ignore", "ignore"],
  });
  const gone = once(shell, "exit");
  shell.unref();
  (shell.stdin as Socket).unref();
  return async () => {
    shell.ref();
    shell.kill("SIGKILL");
    await gone;
  };
}
