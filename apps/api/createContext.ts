import type { Graph } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { LIMITS } from "./limits.ts";

/** What one request's resolvers share. */
export interface Context {
  graph: Graph;
  /** Counts records against the request's limit. */
  charge(records: number): void;
}

export function createContext(graph: Graph): Context {
  let charged = 0;
  return {
    graph,
    charge(records: number): void {
      charged += records;
      if (charged > LIMITS.records) {
        throw new UserError(`The query asks for more than ${LIMITS.records} records; use smaller pages.`);
      }
    },
  };
}
