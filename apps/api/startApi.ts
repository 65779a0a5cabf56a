import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Graph } from "#graph/connection/graph.ts";
import { logFailure } from "#pipeline/log.ts";
import type { ApiParts } from "./apiParts.ts";
import { Gate } from "./auth/Gate.ts";
import { createApollo } from "./createApollo.ts";
import { createApp } from "./createApp.ts";
import { createSchema } from "./createSchema.ts";
import { LIMITS } from "./limits.ts";
import { LOOPBACK, listen } from "./listen.ts";
import { serveSockets } from "./sockets/serveSockets.ts";
import { UpgradableRequest } from "./sockets/UpgradableRequest.ts";
import { MAX_UPLOAD_MS } from "./uploadRoute.ts";

export interface ApiOptions extends Partial<Pick<ApiParts, "publicOrigin" | "queryMs" | "onError">> {
  graph: Graph;
  /** 0 takes any free port. */
  port: number;
  /** An IP address; loopback without it. */
  host?: string;
  /** Accepted besides the stored tokens, and never stored. */
  adminToken?: string;
  requestsPerMinute?: number;
}

export interface Api {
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
  const gate = new Gate(graph, options.adminToken, options.requestsPerMinute ?? LIMITS.requestsPerMinute);
  const parts: ApiParts = { graph, schema: createSchema(), gate, publicOrigin, queryMs, onError };
  const apollo = createApollo(parts);
  await apollo.start();
  const server = createServer(
    { requestTimeout: MAX_UPLOAD_MS, IncomingMessage: UpgradableRequest },
    createApp(parts, apollo),
  );
  const closeSockets = serveSockets(server, parts);
  await listen(server, port, host);
  return {
    origin: originOf(server.address() as AddressInfo),
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      closeSockets();
      server.closeAllConnections();
      await Promise.all([closed, apollo.stop()]);
    },
  };
}

/** Where a browser on this machine finds it. */
function originOf({ address, family, port }: AddressInfo): string {
  if (address === "0.0.0.0" || address === "::") return `http://${LOOPBACK}:${port}`;
  return `http://${family === "IPv6" ? `[${address}]` : address}:${port}`;
}
