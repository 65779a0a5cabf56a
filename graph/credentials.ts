// The secrets that let callers in: API tokens, sign-in links, invitations and browsers' sessions. Only their hashes
// are stored.

import { createHash, randomBytes } from "node:crypto";
import type { Instant } from "#schema/message.ts";
import type { Refusal } from "#schema/person.ts";
import { DAY_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller, Role } from "#schema/workspace.ts";
import { onlyIf } from "./connection/cypher.ts";
import type { Graph, Statements } from "./connection/graph.ts";

/** A token or a sign-in link, with the browsers that it signed in. */
export interface Grant extends Caller {
  createdAt: Instant;
  browserCount: number;
  /** The person whom a link signs in, and whose rights it has. */
  personId: string | null;
}

const NAME = /^[^\p{Cc}]{1,100}$/u;

/** Makes an API token that does not expire. Its secret cannot be shown again. */
export async function createToken(
  graph: Graph,
  name: string,
  role: Role | null,
  makerId?: string,
): Promise<{ id: string; secret: string }> {
  if (!NAME.test(name)) throw new UserError("A token's name is one line of 1 to 100 characters.");
  const id = newCallerId();
  return { id, secret: await issueCredential(graph, "token", { id, name, role, makerId }) };
}

/** Gives every token and sign-in link that lets anyone in, oldest first. */
export function readGrants(graph: Graph): Promise<Grant[]> {
  return graph.read(
    `MATCH (c:Credential) WHERE c.id IS NOT NULL AND c.uses = 0 AND (c.expiresAt IS NULL OR c.expiresAt > timestamp())
     RETURN c.id AS id, c.name AS name, c.role AS role, c.personId AS personId, min(c.createdAt) AS createdAt,
       count(CASE c.kind WHEN 'session' THEN 1 END) AS browserCount
     ORDER BY createdAt, id`,
  );
}

/** Revokes a token or a sign-in link, and signs its browsers out. */
export async function revokeGrant(graph: Graph, id: string): Promise<void> {
  // The error does not quote the id, since the user may have given the secret instead.
  if (!(await revokeCredentials(graph, id))) throw new UserError("There is no token with that id.");
}

/** Revokes the tokens and the unused invitations that a person made, of which they may have kept a copy. */
export async function revokeMadeBy(statements: Statements, makerId: string): Promise<void> {
  const tokens = await statements.read<{ id: string }>(
    "MATCH (c:Credential {makerId: $makerId, kind: 'token'}) RETURN c.id AS id",
    { makerId },
  );
  for (const { id } of tokens) await revokeCredentials(statements, id);
  await statements.write("MATCH (c:Credential {makerId: $makerId, uses: 0}) DELETE c", { makerId });
}

/** Gives the id of the person who answers for a caller: that very person, or the one who made the token. */
export async function findPersonBehind({ read }: Statements, callerId: string): Promise<string | undefined> {
  const [row] = await read<{ id: string }>(
    `MATCH (p:Person {id: $callerId}) RETURN p.id AS id
     UNION MATCH (c:Credential {id: $callerId}) WHERE c.makerId IS NOT NULL RETURN c.makerId AS id`,
    { callerId },
  );
  return row?.id;
}

/** A secret of one kind never passes for another. */
type CredentialKind = "token" | "session" | LinkKind;
type LinkKind = "link" | "invitation";

/** A person's credential works only in the epoch in which it was issued. A new password or a reset begins the next. */
export interface PersonHolder {
  personId: string;
  epoch: number;
}

/**
 * Whom a credential stands for: a caller that is stored with it, or a person. The owner's link has both, so that it
 * signs the owner in and is listed and revoked like any other.
 */
export type Holder = Partial<Caller & PersonHolder>;

/** A link is kept this long after it has expired, so that it can say what became of it. */
const LINK_MEMORY_MS = 90 * DAY_MS;

/**
 * Makes a secret that stands for a holder, and stores only its hash. `makerId` is the person who is shown it. Expired
 * credentials are cleared on the way.
 */
export async function issueCredential(
  { write }: Statements,
  kind: CredentialKind,
  { id, name, role, personId, epoch, makerId }: Holder & { makerId?: string },
  lifetimeMs: number | null = null,
): Promise<string> {
  const secret = randomBytes(32).toString("hex");
  await write(
    `MATCH (c:Credential) WHERE c.expiresAt + CASE c.kind WHEN 'session' THEN 0 ELSE $memoryMs END <= timestamp()
     DELETE c`,
    { memoryMs: LINK_MEMORY_MS },
  );
  await write(
    `MERGE (c:Credential {hash: $hash})
     SET c += $holder, c.kind = $kind, c.uses = 0, c.createdAt = timestamp(), c.expiresAt = timestamp() + $lifetimeMs`,
    { hash: hashSecret(secret), kind, holder: { id, name, role, personId, epoch, makerId }, lifetimeMs },
  );
  return secret;
}

const CREDENTIAL = "MATCH (c:Credential {hash: $hash, kind: $kind})";
const HOLDER = "c {.id, .name, .role, .personId, .epoch}";

/**
 * Gives the caller that a secret stands for, and a person as they are now. The look-up is by hash, so its timing tells
 * nothing about a stored secret.
 */
export async function readCaller(
  graph: Graph,
  kind: "token" | "session",
  secret: string,
): Promise<Caller | undefined> {
  const [row] = await graph.read<{ caller: Caller }>(
    `${CREDENTIAL} WHERE c.expiresAt IS NULL OR c.expiresAt > timestamp()
     OPTIONAL MATCH (p:Person {id: c.personId}) WHERE p.epoch = c.epoch
     WITH CASE WHEN c.personId IS NULL THEN c ELSE p END AS holder WHERE holder IS NOT NULL
     RETURN holder {.id, .name, .role} AS caller`,
    { hash: hashSecret(secret), kind },
  );
  return row?.caller;
}

/** Gives a link's holder, or why it no longer works. The link stays as it is. */
export async function readLink(
  { read }: Statements,
  kind: LinkKind,
  code: string,
): Promise<Holder | Refusal> {
  const [row] = await read<{ found: Holder | Refusal }>(
    `${CREDENTIAL}
     RETURN CASE WHEN c.uses > 0 THEN 'used' WHEN c.expiresAt <= timestamp() THEN 'expired' ELSE ${HOLDER} END AS found`,
    { hash: hashSecret(code), kind },
  );
  return row?.found ?? "unknown";
}

/** As `readLink`, and uses the link up. The increment locks the node, so that of two uses at once only one wins. */
export async function spendLink(graph: Statements, kind: LinkKind, code: string): Promise<Holder | Refusal> {
  const found = await readLink(graph, kind, code);
  if (typeof found === "string") return found;
  const won = await graph.write(`${CREDENTIAL} SET c.uses = c.uses + 1 WITH c WHERE c.uses = 1 RETURN 1`, {
    hash: hashSecret(code),
    kind,
  });
  return won.length > 0 ? found : "used";
}

export async function endSession(graph: Graph, secret: string): Promise<void> {
  await graph.write("MATCH (c:Credential {hash: $hash, kind: 'session'}) DELETE c", {
    hash: hashSecret(secret),
  });
}

export function isGenerated(secret: string): boolean {
  return /^[\da-f]{64}$/.test(secret);
}

export function newCallerId(): string {
  return randomBytes(6).toString("hex");
}

/** A secret has 256 random bits, so it needs neither salt nor a slow hash. */
export function hashSecret(secret: string): string {
  return createHash("sha256").update(secret).digest("hex");
}

// A revoked token's credential is deleted, and an older backup still holds it. So each revocation leaves a
// `Revocation` node, which no restore removes. A token that a store merely lacks is not revoked: it may have been
// made in another store, or after the backup that this store was restored from.

/** Deletes the credentials with an id, and tells whether there were any. */
async function revokeCredentials({ write }: Statements, id: string): Promise<boolean> {
  const revoked = await write(
    `MATCH (c:Credential {id: $id})
     ${onlyIf("c.kind = 'token'", "MERGE (r:Revocation {id: $id}) SET r.name = c.name")}
     DELETE c RETURN 1`,
    { id },
  );
  return revoked.length > 0;
}

/** Gives the people who were removed and the tokens that were revoked. */
export function readFormerCallers({ read }: Statements): Promise<Pick<Caller, "id" | "name">[]> {
  return read("MATCH (r:Revocation) WHERE r.name IS NOT NULL RETURN r.id AS id, r.name AS name");
}

/**
 * Deletes the revoked tokens and feeds that a backup has brought back, and gives the tokens' names. Format 1 kept no
 * revocations, so its migration leaves one node for them all. That node revokes every token which the store had made
 * by then and no longer had. A token also goes if its maker is an admin no more.
 */
export async function applyRevocations({ write }: Statements): Promise<string[]> {
  await write("MATCH (feed:Destination), (:Revocation {id: feed.id}) DETACH DELETE feed");
  const rows = await write<{ name: string }>(
    `MATCH (c:Credential {kind: 'token'})
     WHERE c.makerId IS NOT NULL AND NOT EXISTS { (:Person {id: c.makerId, role: 'admin'}) }
     OR EXISTS { (:Revocation {id: c.id}) } OR EXISTS {
       MATCH (queue:JobQueue), (all:Revocation {storeId: queue.id})
       WHERE c.createdAt < all.createdBefore AND NOT c.id IN all.sparedIds
     }
     WITH c, c.name AS name DELETE c RETURN name ORDER BY name`,
  );
  return rows.map(({ name }) => name);
}
