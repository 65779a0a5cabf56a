// People: who they are, how they are invited, and what they sign in with. Their sessions and links are credentials.

import type { Person, PersonDetails, Refusal } from "#schema/person.ts";
import { OWNER_ID } from "#schema/person.ts";
import { DAY_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import { recordAction } from "./auditLog.ts";
import { lock, onlyIf } from "./connection/cypher.ts";
import type { Graph, Statements } from "./connection/graph.ts";
import type { PersonHolder } from "./credentials.ts";
import { issueCredential, newCallerId, revokeMadeBy, spendLink } from "./credentials.ts";

export const INVITATION_LIFETIME_MS: number = 7 * DAY_MS;

/** The `code` lets one browser choose how this person signs in. It cannot be shown again. */
export interface Invitation {
  person: Person;
  code: string;
}

export function invitePerson(graph: Graph, details: PersonDetails, makerId?: string): Promise<Invitation> {
  const id = newCallerId();
  return changePeople(graph, async (transaction) => {
    await transaction.write("CREATE (:Person {id: $id, epoch: 0, createdAt: timestamp()})", { id });
    await writeDetails(transaction, id, details);
    return issueInvitation(transaction, id, makerId);
  });
}

/** Whoever stops being an admin loses the tokens and invitations with which they could become one again. */
export function updatePerson(graph: Graph, id: string, changes: Partial<PersonDetails>): Promise<Person> {
  return changePeople(graph, async (transaction) => {
    const details = { ...(await findPerson(transaction, id)), ...changes };
    if (id === OWNER_ID && details.role !== "admin") throw new UserError("The owner is always an admin.");
    await writeDetails(transaction, id, details);
    if (details.role !== "admin") await revokeMadeBy(transaction, id);
    return findPerson(transaction, id);
  });
}

/** Invites a person again. Their password, their account at the provider and their earlier invitation stop working. */
export function resetPerson(graph: Graph, id: string, makerId?: string): Promise<Invitation> {
  return changePeople(graph, async (transaction) => {
    const { hasPassword, usesProvider } = await findPerson(transaction, id);
    if (hasPassword || usesProvider) await replaceLogin(transaction, id, {});
    return issueInvitation(transaction, id, makerId);
  });
}

/** The `Revocation` keeps an older backup from bringing them back, and keeps their name for the audit log. */
export function removePerson(graph: Graph, id: string): Promise<Person> {
  return changePeople(graph, async (transaction) => {
    if (id === OWNER_ID) throw new UserError("The owner cannot be removed.");
    const person = await findPerson(transaction, id);
    await transaction.write(
      "MATCH (p:Person {id: $id}) MERGE (r:Revocation {id: $id}) SET r.name = p.name DELETE p",
      { id },
    );
    await transaction.write("MATCH (c:Credential {personId: $id}) DELETE c", { id });
    await revokeMadeBy(transaction, id);
    return person;
  });
}

const PERSON = `p {.id, .name, .email, .role, .createdAt, .lastSignInAt,
  hasPassword: p.passwordHash IS NOT NULL, usesProvider: p.identity IS NOT NULL,
  tokenNames: COLLECT { MATCH (c:Credential {makerId: p.id, kind: 'token'}) RETURN c.name ORDER BY c.createdAt },
  invitedUntil: head(COLLECT { MATCH (c:Credential {personId: p.id, kind: 'invitation', uses: 0}) RETURN c.expiresAt })
} AS person`;

/** Gives everybody, oldest first. */
export async function readPeople({ read }: Statements): Promise<Person[]> {
  const rows = await read<{ person: Person }>(`MATCH (p:Person) RETURN ${PERSON} ORDER BY p.createdAt, p.id`);
  return rows.map(({ person }) => person);
}

export async function readPerson({ read }: Statements, id: string): Promise<Person | undefined> {
  const [row] = await read<{ person: Person }>(`MATCH (p:Person {id: $id}) RETURN ${PERSON}`, { id });
  return row?.person;
}

/** The owner is made when first needed. Until somebody changes them, a backup's owner counts as the later one. */
export function ensureOwner(graph: Graph): Promise<PersonHolder> {
  return changePeople(graph, async ({ write }) => {
    const [{ holder }] = await write<{ holder: PersonHolder }>(
      `MERGE (p:Person {id: $id})
       ON CREATE SET p += {name: 'Owner', key: 'owner', role: 'admin', epoch: 0, createdAt: timestamp(), changedAt: 0}
       RETURN ${HOLDER}`,
      { id: OWNER_ID },
    );
    return holder;
  });
}

const HOLDER = "{personId: p.id, epoch: p.epoch} AS holder";

/** What a person signs in with. An `identity` is a provider's address and its id for one account. */
export interface Login {
  passwordHash?: string;
  identity?: string;
}

/** Finds the password of the person who has this name or e-mail address. */
export async function readPassword(
  { read }: Statements,
  name: string,
): Promise<{ holder: PersonHolder; passwordHash: string } | undefined> {
  const [row] = await read<{ holder: PersonHolder; passwordHash: string }>(
    `MATCH (p:Person) WHERE (p.key = $key OR p.email = $email) AND p.passwordHash IS NOT NULL
     RETURN ${HOLDER}, p.passwordHash AS passwordHash`,
    { key: toNameKey(name), email: toEmailKey(name) },
  );
  return row;
}

export async function hasPasswords({ read }: Statements): Promise<boolean> {
  return (await read("MATCH (p:Person) WHERE p.passwordHash IS NOT NULL RETURN 1 LIMIT 1")).length > 0;
}

/** Signs the person out everywhere. It gives nothing if they were reset or removed since `holder` was read. */
export function changePassword(
  graph: Graph,
  holder: PersonHolder,
  passwordHash: string,
): Promise<PersonHolder | undefined> {
  return changePeople(graph, async (transaction) => {
    const [login] = await transaction.read<Login>(
      "MATCH (p:Person {id: $personId, epoch: $epoch}) RETURN p.identity AS identity",
      { ...holder },
    );
    if (!login) return undefined;
    await recordOwnAction(transaction, holder.personId, "changePassword");
    return replaceLogin(transaction, holder.personId, { ...login, passwordHash });
  });
}

/** Spends an invitation on what its person will sign in with. */
export function acceptInvitation(graph: Graph, code: string, login: Login): Promise<PersonHolder | Refusal> {
  return changePeople(graph, async (transaction) => {
    if (login.identity && (await readByIdentity(transaction, login.identity))) return "taken";
    const holder = await spendLink(transaction, "invitation", code);
    if (typeof holder === "string") return holder;
    const id = holder.personId as string;
    await recordOwnAction(transaction, id, "acceptInvitation");
    return replaceLogin(transaction, id, login);
  });
}

/**
 * Finds the person whom a provider has signed in. The first time, that is whoever was invited under an address that
 * the provider has verified. From then on only the identity counts, since an address can pass to somebody else.
 */
export function findByProvider(
  graph: Graph,
  identity: string,
  verifiedEmail: string | undefined,
): Promise<PersonHolder | undefined> {
  return changePeople(graph, async (transaction) => {
    const known = await readByIdentity(transaction, identity);
    if (known || verifiedEmail === undefined) return known;
    const [row] = await transaction.write<{ holder: PersonHolder }>(
      `MATCH (p:Person {email: $email}) WHERE p.identity IS NULL
       SET p.identity = $identity, p.changedAt = timestamp() RETURN ${HOLDER}`,
      { identity, email: toEmailKey(verifiedEmail) },
    );
    if (!row) return undefined;
    await withdrawInvitations(transaction, row.holder.personId);
    await recordOwnAction(transaction, row.holder.personId, "acceptInvitation");
    return row.holder;
  });
}

export async function noteSignIn({ write }: Statements, id: string): Promise<void> {
  await write("MATCH (p:Person {id: $id}) SET p.lastSignInAt = timestamp()", { id });
}

/**
 * A restore keeps the store's people beside the backup's. This deletes those who were removed, and gives their names.
 * Where two people now share a name, an address or an identity, the one who was changed last keeps it.
 */
export async function reconcilePeople({ write }: Statements): Promise<string[]> {
  const removed = await write<{ name: string }>(
    "MATCH (p:Person), (:Revocation {id: p.id}) WITH p, p.name AS name DELETE p RETURN name ORDER BY name",
  );
  await write(
    `MATCH (p:Person), (later:Person) WHERE [later.changedAt, later.id] > [p.changedAt, p.id]
     ${onlyIf("p.key = later.key", "SET p.name = p.name + ' ' + p.id, p.key = p.key + ' ' + p.id")}
     ${onlyIf("p.email = later.email", "REMOVE p.email")}
     ${onlyIf("p.identity = later.identity", "REMOVE p.identity")}`,
  );
  return removed.map(({ name }) => name);
}

/** A restore holds two copies of a person for a moment, so no constraint can keep names apart. One lock does. */
function changePeople<Result>(
  graph: Graph,
  work: (transaction: Statements) => Promise<Result>,
): Promise<Result> {
  return graph.transaction(async (transaction) => {
    await transaction.write(`MATCH (f:Format) ${lock("f", "version")}`);
    return work(transaction);
  });
}

async function findPerson(statements: Statements, id: string): Promise<Person> {
  const person = await readPerson(statements, id);
  if (!person) throw new UserError("There is no person with that id.");
  return person;
}

async function recordOwnAction(transaction: Statements, id: string, action: string): Promise<void> {
  await recordAction(transaction, await findPerson(transaction, id), { action, workspace: null });
}

async function readByIdentity({ read }: Statements, identity: string): Promise<PersonHolder | undefined> {
  const [row] = await read<{ holder: PersonHolder }>(
    `MATCH (p:Person {identity: $identity}) RETURN ${HOLDER}`,
    { identity },
  );
  return row?.holder;
}

/** A name has no "@", so that it is never somebody else's address, and a letter or digit, so that it can be seen. */
const NAME = /^(?=.*[\p{L}\p{N}])[^\p{Cc}\p{Bidi_Control}@]{1,100}$/u;
const EMAIL = /^[^\s@]{1,64}@[^\s@]{1,255}$/;

async function writeDetails({ read, write }: Statements, id: string, details: PersonDetails): Promise<void> {
  const name = details.name.trim().replace(/\s+/g, " ");
  const [key, email] = [toNameKey(name), toEmailKey(details.email ?? "") || null];
  if (!NAME.test(name)) throw new UserError('A name has 1 to 100 characters, and no "@".');
  if (email !== null && !EMAIL.test(email))
    throw new UserError(`${JSON.stringify(email)} is not an e-mail address.`);
  const values = { id, name, key, email, role: details.role };
  const [other] = await read<{ name: string; key: string }>(
    `MATCH (p:Person) WHERE p.id <> $id AND (p.key = $key OR p.email = $email)
     RETURN p.name AS name, p.key AS key`,
    values,
  );
  if (other?.key === key) throw new UserError(`Somebody is called ${JSON.stringify(other.name)} already.`);
  if (other) throw new UserError(`${JSON.stringify(other.name)} has that e-mail address already.`);
  await write("MATCH (p:Person {id: $id}) SET p += $values, p.changedAt = timestamp()", { id, values });
}

/** Names that differ only in case, spacing or invisible marks are the same name. */
export function toNameKey(name: string): string {
  const visible = name.normalize("NFKC").replace(/\p{Default_Ignorable_Code_Point}/gu, "");
  return visible.trim().replace(/\s+/g, " ").toLowerCase();
}

/** Only ASCII is folded. The Kelvin sign would become a "k", and so pass for another person's address. */
function toEmailKey(email: string): string {
  return email.trim().replace(/[A-Z]/g, (letter) => letter.toLowerCase());
}

/** The new epoch also ends a session that is being opened with the former login at this very moment. */
async function replaceLogin({ write }: Statements, id: string, login: Login): Promise<PersonHolder> {
  await write("MATCH (c:Credential {personId: $id, uses: 0}) DELETE c", { id });
  const [{ holder }] = await write<{ holder: PersonHolder }>(
    `MATCH (p:Person {id: $id})
     SET p.passwordHash = $login.passwordHash, p.identity = $login.identity, p.epoch = p.epoch + 1, p.changedAt = timestamp()
     RETURN ${HOLDER}`,
    { id, login },
  );
  return holder;
}

async function issueInvitation(transaction: Statements, id: string, makerId?: string): Promise<Invitation> {
  await withdrawInvitations(transaction, id);
  const code = await issueCredential(
    transaction,
    "invitation",
    { personId: id, makerId },
    INVITATION_LIFETIME_MS,
  );
  return { person: await findPerson(transaction, id), code };
}

async function withdrawInvitations({ write }: Statements, id: string): Promise<void> {
  await write("MATCH (c:Credential {personId: $id, kind: 'invitation', uses: 0}) DELETE c", { id });
}
