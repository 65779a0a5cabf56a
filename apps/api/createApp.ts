import type { IncomingMessage } from "node:http";
import type { ApolloServer } from "@apollo/server";
import { expressMiddleware } from "@as-integrations/express5";
import express, { type Express, type RequestHandler } from "express";
import helmet from "helmet";
import type { Role } from "#schema/role.ts";
import type { ApiParts } from "./apiParts.ts";
import { authenticate } from "./auth/authenticate.ts";
import { checkHost } from "./auth/checkHost.ts";
import { checkOrigin } from "./auth/checkOrigin.ts";
import { signInRoutes } from "./auth/signInRoutes.ts";
import { type Context, createContext } from "./createContext.ts";
import { handleHttpError } from "./errors/handleHttpError.ts";
import { exportRoute } from "./exports/exportRoute.ts";
import { LIMITS } from "./limits.ts";
import { createMetrics } from "./monitoring/createMetrics.ts";
import { healthRoutes } from "./monitoring/healthRoutes.ts";
import { recordRequests } from "./monitoring/recordRequests.ts";
import { uploadRoute } from "./uploadRoute.ts";
import { webRoutes } from "./webRoutes.ts";

/** No route sends a CORS header. The web app's files hold no data, so they need no credential. */
export function createApp(parts: ApiParts, apollo: ApolloServer<Context>): Express {
  const { graph, gate, publicOrigin, onError } = parts;
  const checking =
    (check: (request: IncomingMessage, publicOrigin: string | undefined) => void): RequestHandler =>
    (request, _response, next) => {
      check(request, publicOrigin);
      next();
    };
  const ownPagesOnly = checking(checkOrigin);
  const needs = (role: Role): RequestHandler[] => [ownPagesOnly, authenticate(gate, role)];
  const metrics = createMetrics(graph);
  return express()
    .use(recordRequests(metrics))
    .use(
      helmet({
        strictTransportSecurity: false,
        contentSecurityPolicy: { directives: NOTHING, useDefaults: false },
      }),
    )
    .use(healthRoutes(graph))
    .use(checking(checkHost))
    .use(signInRoutes(graph, gate, ownPagesOnly))
    .get("/graphql", toExplorer)
    .use(
      "/graphql",
      ...needs("viewer"),
      express.json({ limit: LIMITS.bodyBytes }),
      expressMiddleware(apollo, { context: async ({ res }) => createContext(graph, res.locals.caller) }),
    )
    .post("/uploads", ...needs("analyst"), uploadRoute(graph))
    .get("/exports/:file", ...needs("viewer"), exportRoute(graph, onError) as RequestHandler)
    .get("/metrics", ...needs("viewer"), metrics.route)
    .use(webRoutes())
    .use(handleHttpError(onError));
}

/** The policy of all that is not a page. */
const NOTHING: Record<string, string[]> = { defaultSrc: ["'none'"], frameAncestors: ["'none'"] };

const toExplorer: RequestHandler = (request, response, next) => {
  if (request.query.query === undefined && request.accepts("json", "html") === "html")
    response.redirect("/graphiql/");
  else next();
};
