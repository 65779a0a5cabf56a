import {
  type DocumentNode,
  type ExecutionArgs,
  GraphQLError,
  getOperationAST,
  parse,
  specifiedRules,
  validate,
} from "graphql";
import type { SubscribePayload } from "graphql-ws";
import { UserError } from "#schema/userError.ts";
import type { ApiParts } from "../apiParts.ts";
import { createContext } from "../createContext.ts";
import { LIMITS } from "../limits.ts";
import { admit } from "../operations/admit.ts";
import { DEPTH_RULE, PARSE_OPTIONS } from "../operations/rules.ts";
import type { SocketCallers, SocketConnection } from "./SocketCallers.ts";

/** Holds an operation to all that one over HTTP is held to, and gives what to execute or why not. */
export async function prepareOperation(
  { graph, schema, gate, queryMs }: ApiParts,
  callers: SocketCallers,
  connection: SocketConnection,
  { query, operationName, variables: variableValues }: SubscribePayload,
): Promise<ExecutionArgs | GraphQLError[]> {
  try {
    if (Object.keys(connection.subscriptions).length > LIMITS.operationsPerSocket) {
      throw new UserError(`A socket may hold ${LIMITS.operationsPerSocket} operations.`, {
        code: "RATE_LIMITED",
      });
    }
    const caller = await callers.identify(connection);
    await gate.countRequest(caller);
    const document = parseQuery(query);
    const faults = validate(schema, document, [...specifiedRules, DEPTH_RULE]);
    if (faults.length > 0) return faults.map((fault) => withCode(fault, "GRAPHQL_VALIDATION_FAILED"));
    if (!getOperationAST(document, operationName))
      throw new UserError("Give the name of one of the query's operations.", { code: "BAD_REQUEST" });
    const operation = { schema, document, operationName, variableValues };
    const contextValue = createContext(graph, caller);
    admit(operation, contextValue, queryMs);
    return { ...operation, contextValue };
  } catch (error) {
    const { message } = error as Error;
    return [
      error instanceof GraphQLError ? error : new GraphQLError(message, { originalError: error as Error }),
    ];
  }
}

function parseQuery(query: string): DocumentNode {
  try {
    return parse(query, PARSE_OPTIONS);
  } catch (error) {
    throw withCode(error as GraphQLError, "GRAPHQL_PARSE_FAILED");
  }
}

function withCode({ message, nodes, source, positions }: GraphQLError, code: string): GraphQLError {
  return new GraphQLError(message, { nodes, source, positions, extensions: { code } });
}
