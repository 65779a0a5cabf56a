// What a caller may do.

import type { RequestHandler } from "express";
import { UserError } from "#schema/userError.ts";
import type { Caller, Role } from "#schema/workspace.ts";
import { ROLES } from "#schema/workspace.ts";
import type { Gate } from "./gate.ts";

/** Lets a request through if its caller has the role and is within the rate, and leaves the caller in `locals`. */
export function authenticate(gate: Gate, needed: Role): RequestHandler {
  return async (request, response, next) => {
    response.set("cache-control", "no-store");
    const caller = await gate.identify(request);
    response.locals.caller = caller;
    await gate.countRequest(caller);
    checkRole(caller, needed);
    next();
  };
}

export function checkRole({ role }: Caller, needed: Role): void {
  if (ROLES.indexOf(role) >= ROLES.indexOf(needed)) return;
  throw new UserError(`That needs the ${needed} role, and you have the ${role} role.`, { code: "FORBIDDEN" });
}
