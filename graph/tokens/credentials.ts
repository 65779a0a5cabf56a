import { createHash, randomBytes } from "node:crypto";
import type { Graph } from "#graph/connection/graph.ts";
import type { Caller } from "#schema/role.ts";

/** A secret of one kind never passes for another. */
export type CredentialKind = "token" | "link" | "session";

/** Makes a secret that stands for `caller`, and stores only its hash. Expired credentials are cleared on the way. */
export async function issueCredential(
  graph: Graph,
  kind: CredentialKind,
  caller: Caller,
  lifetimeMs: number | null = null,
): Promise<string> {
  const secret = randomBytes(32).toString("hex");
  await graph.write("MATCH (c:Credential) WHERE c.expiresAt <= timestamp() DELETE c");
  await graph.write(
    `MERGE (c:Credential {hash: $hash})
     SET c += $caller, c.kind = $kind, c.uses = 0, c.createdAt = timestamp(), c.expiresAt = timestamp() + $lifetimeMs`,
    { hash: hashOf(secret), kind, caller, lifetimeMs },
  );
  return secret;
}

const VALID_CREDENTIAL = `
  MATCH (c:Credential {hash: $hash, kind: $kind})
  WHERE c.expiresAt IS NULL OR c.expiresAt > timestamp()`;

/** The look-up is by hash, so its timing tells nothing about a stored secret. */
export async function readCaller(
  graph: Graph,
  kind: CredentialKind,
  secret: string,
): Promise<Caller | undefined> {
  const [row] = await graph.read<{ caller: Caller }>(
    `${VALID_CREDENTIAL} RETURN c {.id, .name, .role} AS caller`,
    { hash: hashOf(secret), kind },
  );
  return row?.caller;
}

/** Gives its caller for the first use only. The increment locks the node, so that of two uses at once one wins. */
export async function spendLink(graph: Graph, code: string): Promise<Caller | undefined> {
  const [row] = await graph.write<{ caller: Caller }>(
    `${VALID_CREDENTIAL} SET c.uses = c.uses + 1 WITH c WHERE c.uses = 1 RETURN c {.id, .name, .role} AS caller`,
    { hash: hashOf(code), kind: "link" },
  );
  return row?.caller;
}

export async function endSession(graph: Graph, secret: string): Promise<void> {
  await graph.write("MATCH (c:Credential {hash: $hash, kind: 'session'}) DELETE c", { hash: hashOf(secret) });
}

export function isGenerated(secret: string): boolean {
  return /^[\da-f]{64}$/.test(secret);
}

export function newCallerId(): string {
  return randomBytes(6).toString("hex");
}

/** A secret has 256 random bits, so it needs neither salt nor a slow hash. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
