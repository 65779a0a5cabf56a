import type { RequestHandler } from "express";
import type { Role } from "#schema/role.ts";
import { checkRole } from "./checkRole.ts";
import type { Gate } from "./Gate.ts";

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
