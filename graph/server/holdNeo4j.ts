import { join } from "node:path";
import { claim, claimants, inTurn } from "./claims.ts";
import { stopNeo4j } from "./neo4jProcess.ts";
import { releaseAtDeath } from "./releaseAtDeath.ts";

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

/** Whether anyone holds it besides the caller. */
export function isShared(directory: string): boolean {
  return claimants(usersRole(directory)).length > 1;
}

/** Held while launching or stopping the server. */
export function switchingRole(directory: string): string {
  return join(directory, "claims", "switching");
}

function usersRole(directory: string): string {
  return join(directory, "claims", "users");
}
