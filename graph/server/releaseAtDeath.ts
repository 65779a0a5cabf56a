import { spawn } from "node:child_process";
import { once } from "node:events";
import { createRequire } from "node:module";
import type { Socket } from "node:net";
import { dirname } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";

const SCRIPT: string = fileURLToPath(new URL("stopAbandoned.ts", import.meta.url));

/**
 * A killed process cannot stop the server. So a shell waits on a pipe that closes when this process ends,
 * however it ends, and then does it instead. The returned function calls that off.
 */
export function releaseAtDeath(directory: string): () => Promise<void> {
  const tsx = pathToFileURL(createRequire(import.meta.url).resolve("tsx")).href;
  const command = [process.execPath, "--import", tsx, SCRIPT, directory];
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
