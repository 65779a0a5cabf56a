import { Router } from "express";
import type { Graph } from "#graph/connection/graph.ts";
import { spendCredential } from "#graph/tokens/credentials.ts";
import { refuse } from "../errors/refuse.ts";
import { hasValidToken } from "./hasValidToken.ts";
import { startSession } from "./sessionCookie.ts";

/** A browser gets its cookie from a one-time link, or in exchange for a token. */
export function signInRoutes(graph: Graph, adminToken: string | undefined): Router {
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
      const isFirstUse = typeof code === "string" && (await spendCredential(graph, "link", code));
      if (isFirstUse) await startSession(graph, request, response);
      response.redirect(303, isFirstUse ? "/" : "/?link=spent");
    })
    .post(async (request, response) => {
      if (!(await hasValidToken(graph, adminToken, request))) {
        return refuse(response, 401, "UNAUTHENTICATED", "That token is not valid.");
      }
      await startSession(graph, request, response);
      response.status(204).end();
    });
  return router;
}
