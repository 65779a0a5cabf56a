// The HTTP server, which serves GraphQL, the other routes and the web app on one port. `createApp` shows the checks
// that a request passes on its way to each route.

import type { IncomingMessage } from "node:http";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { ApolloServer } from "@apollo/server";
import { expressMiddleware } from "@as-integrations/express5";
import type { Express, RequestHandler } from "express";
import express from "express";
import helmet from "helmet";
import type { Graph } from "#graph/connection/graph.ts";
import { logFailure } from "#pipeline/log.ts";
import { openTranslator } from "#pipeline/translate/translator.ts";
import { authenticate } from "./access.ts";
import { BACKUP_PATH, backupRoute } from "./backups.ts";
import { handleHttpError } from "./errors.ts";
import { checkHost, checkOrigin, Gate } from "./gate.ts";
import { LIMITS } from "./limits.ts";
import { LOOPBACK, listen } from "./listen.ts";
import type { ApiParts } from "./operations.ts";
import { createApollo } from "./operations.ts";
import type { ProviderSettings } from "./provider.ts";
import { exportRoute, offerDownload } from "./routes/exports.ts";
import { feedRoute } from "./routes/feeds.ts";
import { mcpRoute } from "./routes/mcp.ts";
import { createMetrics, healthRoutes, recordRequests } from "./routes/monitoring.ts";
import { signInRoutes } from "./routes/signIn.ts";
import { MAX_UPLOAD_MS, uploadRoute } from "./routes/uploads.ts";
import { webRoutes } from "./routes/web.ts";
import { createSchema } from "./schema.ts";
import { serveSockets, UpgradableRequest } from "./sockets.ts";
import type { Context } from "./view.ts";
import { createContext } from "./view.ts";
import { warmUp } from "./warmUp.ts";

export interface ApiOptions extends Partial<Pick<ApiParts, "publicOrigin" | "queryMs" | "onError">> {
  graph: Graph;
  /** 0 takes any free port. */
  port: number;
  /** An IP address; loopback without it. */
  host?: string;
  /** Accepted besides the stored tokens, and never stored. */
  adminToken?: string;
  requestsPerMinute?: number;
  provider?: ProviderSettings;
  /** Whether it has Neo4j plan the pages' statements before they are needed. */
  warmsUp?: boolean;
}

interface Api {
  origin: string;
  close(): Promise<void>;
}

/** Serves GraphQL and the web app on one port. */
export async function startApi(options: ApiOptions): Promise<Api> {
  const {
    graph,
    port,
    host = LOOPBACK,
    publicOrigin,
    queryMs = LIMITS.queryMs,
    onError = logFailure,
  } = options;
  // A wrong setting stops the start, rather than fail a reader later.
  openTranslator();
  const gate = new Gate(graph, options.adminToken, options.requestsPerMinute ?? LIMITS.requestsPerMinute);
  const readOrigin = (): string => publicOrigin ?? formatOrigin(server.address() as AddressInfo);
  const parts: ApiParts = { graph, schema: createSchema(), gate, publicOrigin, readOrigin, queryMs, onError };
  const apollo = createApollo(parts);
  await apollo.start();
  const server = createServer(
    { requestTimeout: MAX_UPLOAD_MS, IncomingMessage: UpgradableRequest },
    createApp(parts, apollo, options.provider),
  );
  const closeSockets = serveSockets(server, parts);
  await listen(server, port, host);
  // If it fails, as in an outage, the first pages are only slower.
  if (options.warmsUp) warmUp(server, apollo, graph).catch(() => {});
  return {
    origin: formatOrigin(server.address() as AddressInfo),
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      closeSockets();
      server.closeAllConnections();
      await Promise.all([closed, apollo.stop()]);
    },
  };
}

/** Gives the address at which a browser on this machine reaches the server. */
function formatOrigin({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://${LOOPBACK}:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}

/** No route sends a CORS header. The web app's files hold no data, so they need no credential. */
function createApp(parts: ApiParts, apollo: ApolloServer<Context>, provider?: ProviderSettings): Express {
  const { graph, gate, publicOrigin, onError } = parts;
  const checking =
    (check: (request: IncomingMessage, publicOrigin: string | undefined) => void): RequestHandler =>
    (request, _response, next) => {
      check(request, publicOrigin);
      next();
    };
  const ownPagesOnly = checking(checkOrigin);
  const signedIn: RequestHandler[] = [ownPagesOnly, authenticate(gate)];
  const metrics = createMetrics(graph);
  // Groundswell serves no TLS, so an https address means a proxy, which tells each request's own address.
  const proxies = publicOrigin?.startsWith("https:") ? 1 : 0;
  return express()
    .set("trust proxy", proxies)
    .use(recordRequests(metrics))
    .use(
      helmet({
        strictTransportSecurity: false,
        contentSecurityPolicy: { directives: DENY_ALL, useDefaults: false },
      }),
    )
    .use(healthRoutes(graph))
    .use(checking(checkHost))
    .use(signInRoutes(parts, ownPagesOnly, provider))
    .get("/graphql", redirectToExplorer)
    .use(
      "/graphql",
      ...signedIn,
      express.json({ limit: LIMITS.bodyBytes }),
      expressMiddleware(apollo, {
        context: async ({ res }) => createContext(graph, res.locals.caller, parts.readOrigin()),
      }),
    )
    .all("/mcp", ...signedIn, express.json({ limit: LIMITS.bodyBytes }), mcpRoute(parts, apollo))
    .post("/uploads", ...signedIn, uploadRoute(graph))
    .get(BACKUP_PATH, ...signedIn, backupRoute(graph))
    .get("/exports/:file", ...signedIn, exportRoute(graph, onError) as RequestHandler)
    .use("/exports", offerDownload)
    .get("/feeds/:key.atom", feedRoute(parts))
    .get("/metrics", ...signedIn, metrics.route)
    .use(webRoutes())
    .use(handleHttpError(onError));
}

/** The content security policy of every response that is not a page. */
const DENY_ALL: Record<string, string[]> = { defaultSrc: ["'none'"], frameAncestors: ["'none'"] };

const redirectToExplorer: RequestHandler = (request, response, next) => {
  if (request.query.query === undefined && request.accepts("json", "html") === "html")
    response.redirect("/graphiql/");
  else next();
};
