import type { GraphQLSchema } from "graphql";
import type { Graph } from "#graph/connection/graph.ts";
import type { Gate } from "./auth/Gate.ts";

/** What the HTTP and WebSocket sides of one server share. */
export interface ApiParts {
  graph: Graph;
  schema: GraphQLSchema;
  gate: Gate;
  publicOrigin: string | undefined;
  queryMs: number;
  /** Receives the failures whose details are kept from clients. */
  onError(error: unknown): void;
}
