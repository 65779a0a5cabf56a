import { type Caller, ROLES, type Role } from "#schema/role.ts";
import { UserError } from "#schema/userError.ts";

export function checkRole({ role }: Caller, needed: Role): void {
  if (ROLES.indexOf(role) >= ROLES.indexOf(needed)) return;
  throw new UserError(`That needs the ${needed} role, and you have the ${role} role.`, { code: "FORBIDDEN" });
}
