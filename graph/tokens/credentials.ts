import { createHash, randomBytes } from "node:crypto";
import type { Graph } from "#graph/connection/graph.ts";

/** A secret of one kind never passes for another. */
export type CredentialKind = "token" | "link" | "session";

export interface CredentialTerms {
  kind: CredentialKind;
  name?: string;
  lifetimeMs?: number;
}

/** Makes a secret and stores only its hash. Expired credentials are cleared on the way. */
export async function issueCredential(
  graph: Graph,
  { kind, name, lifetimeMs }: CredentialTerms,
): Promise<string> {
  const secret = randomBytes(32).toString("hex");
  await graph.write("MATCH (c:Credential) WHERE c.expiresAt <= timestamp() DELETE c");
  await graph.write(
    `CREATE (:Credential {
       hash: $hash, kind: $kind, name: $name, uses: 0, createdAt: timestamp(), expiresAt: timestamp() + $lifetimeMs
     })`,
    { hash: hashOf(secret), kind, name: name ?? null, lifetimeMs: lifetimeMs ?? null },
  );
  return secret;
}

const VALID_CREDENTIAL = `
  MATCH (c:Credential {hash: $hash, kind: $kind})
  WHERE c.expiresAt IS NULL OR c.expiresAt > timestamp()`;

/** The look-up is by hash, so its timing tells nothing about a stored secret. */
export async function isValidCredential(
  graph: Graph,
  kind: CredentialKind,
  secret: string,
): Promise<boolean> {
  const rows = await graph.read(`${VALID_CREDENTIAL} RETURN true`, { hash: hashOf(secret), kind });
  return rows.length > 0;
}

/** True for the first use only. The increment locks the node, so that of two uses at once only one wins. */
export async function spendCredential(graph: Graph, kind: CredentialKind, secret: string): Promise<boolean> {
  const rows = await graph.write<{ uses: number }>(
    `${VALID_CREDENTIAL} SET c.uses = c.uses + 1 RETURN c.uses AS uses`,
    {
      hash: hashOf(secret),
      kind,
    },
  );
  return rows[0]?.uses === 1;
}

/** A secret has 256 random bits, so it needs neither salt nor a slow hash. */
export function hashOf(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}
