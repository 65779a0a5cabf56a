// The route at which assistants speak the Model Context Protocol. Each tool runs a GraphQL operation as the caller, so
// it has the caller's rights and limits and no others.

import type { ApolloServer } from "@apollo/server";
import type { RequestHandler } from "express";
import { UserError } from "#schema/userError.ts";
import { refuse } from "../errors.ts";
import type { Ask } from "../mcp/tools.ts";
import type { ApiParts } from "../operations.ts";
import type { Context } from "../view.ts";
import { createContext } from "../view.ts";

export function mcpRoute({ graph, readOrigin }: ApiParts, apollo: ApolloServer<Context>): RequestHandler {
  return async (request, response) => {
    // The server keeps no sessions and sends nothing unasked, so there is no stream to open or to end.
    if (request.method !== "POST")
      return refuse(response.set("allow", "POST"), 405, "BAD_REQUEST", "MCP is spoken here by POST alone.");
    // A batch would run many operations for one request of the rate limit. The protocol has dropped batches too.
    if (Array.isArray(request.body))
      throw new UserError("Send one message in each request.", { code: "BAD_REQUEST" });

    const ask: Ask = async <Data>(query: string, variables: Record<string, unknown>): Promise<Data> => {
      const contextValue = createContext(graph, response.locals.caller, readOrigin());
      const { body } = await apollo.executeOperation({ query, variables }, { contextValue });
      const { data, errors } = body.kind === "single" ? body.singleResult : body.initialResult;
      if (errors) throw new UserError(errors[0].message);
      return data as Data;
    };
    // Most servers never meet an assistant, so the SDK is not loaded at the start.
    const { serveMcp } = await import("../mcp/server.ts");
    await serveMcp(ask, request, response);
  };
}
