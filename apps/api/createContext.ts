import type { Graph } from "#graph/connection/graph.ts";
import type { Caller } from "#schema/role.ts";
import { UserError } from "#schema/userError.ts";
import { LIMITS } from "./limits.ts";

/** What one request's resolvers share. */
export interface Context {
  graph: Graph;
  caller: Caller;
  /** Counts records against the request's limit, for the lists whose length the query does not give. */
  charge(records: number): void;
}

export function createContext(graph: Graph, caller: Caller): Context {
  let charged = 0;
  return {
    graph,
    caller,
    charge(records: number): void {
      charged += records;
      if (charged > LIMITS.records) throw tooCostly();
    },
  };
}

export function tooCostly(): UserError {
  return new UserError(`The query asks for more than ${LIMITS.records} records; use smaller pages.`, {
    code: "TOO_COSTLY",
  });
}
