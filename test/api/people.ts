import { randomUUID } from "node:crypto";
import type { Graph } from "#graph/connection/graph.ts";
import { issueCredential } from "#graph/credentials.ts";
import { invitePerson } from "#graph/people.ts";
import type { PersonDetails } from "#schema/person.ts";

/** All tests share the store's people, so each name is made unique. */
export const freshName = (name = "Ana") => `${name} ${randomUUID().slice(0, 8)}`;

/** A new person with a session, for the tests that are not about signing in. It spares them the slow hash. */
export async function signInPerson(graph: Graph, origin: string, details: Partial<PersonDetails> = {}) {
  const { person } = await invitePerson(graph, { name: freshName(), email: null, role: null, ...details });
  const secret = await issueCredential(graph, "session", { personId: person.id, epoch: 0 }, 3_600_000);
  return { ...person, cookie: `groundswell_${new URL(origin).port}=${secret}` };
}
