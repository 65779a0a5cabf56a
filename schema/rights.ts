// The rule that says which role a caller has in a workspace.

import type { Instant } from "./message.ts";
import type { Caller, Role } from "./workspace.ts";
import { ROLES } from "./workspace.ts";

/** Who may use one workspace. */
export interface Rights {
  /** A private workspace is closed to the installation's viewers and analysts, unless they are members. */
  isPrivate: boolean;
  /** The roles that were granted, by the caller's id. */
  members: Record<string, Role>;
  /** Tells the workspace from an earlier one of its name. It is 0 for a workspace of the first release. */
  createdAt: Instant;
}

/** Whoever did something, under the name that they had then. */
export type Actor = Pick<Caller, "id" | "name">;

/** Leaves out the role, and whatever else is not to be stored. */
export function toActor({ id, name }: Actor): Actor {
  return { id, name };
}

/** Whoever runs `groundswell` on the stored data, and so can do everything. */
export const OPERATOR: Caller = { id: "command-line", name: "Command line", role: "admin" };

/** Gives the higher of the role that was granted and the installation's role, where that holds. Null is an outsider. */
export function findRole({ id, role }: Caller, { isPrivate, members }: Rights): Role | null {
  const inherited = isPrivate && role !== "admin" ? null : role;
  return ROLES.findLast((each) => each === inherited || each === members[id]) ?? null;
}

export function includesRole(held: Role | null, needed: Role): boolean {
  return held !== null && ROLES.indexOf(held) >= ROLES.indexOf(needed);
}
