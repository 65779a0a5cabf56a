// Signing a browser in and out.

import type { RequestHandler } from "express";
import { Router } from "express";
import type { Graph } from "#graph/connection/graph.ts";
import { endSession, issueCredential, newCallerId, spendLink } from "#graph/credentials.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller, Role } from "#schema/workspace.ts";
import { readSessionCookie, SESSION_LIFETIME_MS, setSessionCookie } from "../cookies.ts";
import type { Gate } from "../gate.ts";

/** A browser gets its cookie from a one-time link, or in exchange for a token, and has the same role. */
export function signInRoutes(graph: Graph, gate: Gate, ownPagesOnly: RequestHandler): Router {
  const newSession = (caller: Caller): Promise<string> =>
    issueCredential(graph, "session", caller, SESSION_LIFETIME_MS);
  const router = Router();
  router
    .route("/sign-in")
    .all((_request, response, next) => {
      response.set("cache-control", "no-store");
      next();
    })
    // Link checkers send HEAD, which Express would treat as the link's one use.
    .head((_request, response) => response.end())
    .get(async (request, response) => {
      const { code } = request.query;
      const caller = typeof code === "string" && (await spendLink(graph, code));
      if (caller) setSessionCookie(request, response, await newSession(caller));
      response.redirect(303, caller ? "/" : "/?link=spent");
    })
    .post(ownPagesOnly, async (request, response) => {
      // A cookie must not buy another, or it would never expire.
      request.headers.cookie = undefined;
      const caller = await gate.identify(request).catch(rewordRefusal);
      await gate.countRequest(caller);
      const secret = await newSession(caller);
      // A revocation in between would have missed this session.
      await gate.identify(request).catch(rewordRefusal);
      setSessionCookie(request, response, secret);
      response.status(204).end();
    });
  return router.post("/sign-out", ownPagesOnly, async (request, response) => {
    await endSession(graph, readSessionCookie(request) ?? "");
    setSessionCookie(request, response, null);
    response.status(204).end();
  });
}

function rewordRefusal(error: unknown): never {
  const isRefusal = error instanceof UserError && error.code === "UNAUTHENTICATED";
  throw isRefusal ? new UserError("That token is not valid.", { code: "UNAUTHENTICATED" }) : error;
}

const LINK_LIFETIME_MS = 24 * 3_600_000;

/** A link that signs one browser in and opens the overview. */
export async function createSignInLink(graph: Graph, origin: string, role: Role = "admin"): Promise<string> {
  const caller = { id: newCallerId(), name: "Sign-in link", role };
  return `${origin}/sign-in?code=${await issueCredential(graph, "link", caller, LINK_LIFETIME_MS)}`;
}
