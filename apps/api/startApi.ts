import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import type { Graph } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { createApollo } from "./createApollo.ts";
import { createApp } from "./createApp.ts";
import { LOOPBACK, listen } from "./listen.ts";

export interface ApiOptions {
  graph: Graph;
  /** 0 takes any free port. */
  port: number;
  /** Accepted besides the stored tokens, and never stored. */
  adminToken?: string;
  /** Receives the failures whose details are kept from clients. */
  onError?: (error: unknown) => void;
}

export interface Api {
  origin: string;
  close(): Promise<void>;
}

/** Serves GraphQL and the web app on one port, to this machine only. */
export async function startApi({
  graph,
  port,
  adminToken,
  onError = console.error,
}: ApiOptions): Promise<Api> {
  if (adminToken && !/^[!-~]+$/.test(adminToken)) {
    throw new UserError("GROUNDSWELL_TOKEN must be ASCII with no spaces, since it travels in a header.");
  }
  const apollo = createApollo(onError);
  await apollo.start();
  const server = createServer(createApp({ graph, apollo, adminToken, onError }));
  await listen(server, port);
  return {
    origin: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`,
    async close(): Promise<void> {
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await Promise.all([closed, apollo.stop()]);
    },
  };
}
