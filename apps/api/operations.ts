// How a GraphQL operation is run: Apollo's settings, and the limits on size, depth, cost and time that hold both over
// HTTP and over a WebSocket.

import type { ApolloServerPlugin } from "@apollo/server";
import { ApolloServer } from "@apollo/server";
import {
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { depthLimit } from "@graphile/depth-limit";
import type { ExecutionArgs, GraphQLSchema, ParseOptions, ValidationRule } from "graphql";
import { GraphQLError, getNamedType, getOperationAST, isLeafType } from "graphql";
import type { ComplexityEstimatorArgs } from "graphql-query-complexity";
import { getComplexity } from "graphql-query-complexity";
import type { Graph } from "#graph/connection/graph.ts";
import { withDeadline } from "#graph/connection/graph.ts";
import { UserError } from "#schema/userError.ts";
import { formatError } from "./errors.ts";
import type { Gate } from "./gate.ts";
import { LIMITS } from "./limits.ts";
import type { Context } from "./view.ts";
import { tooCostly } from "./view.ts";

/** What the HTTP and WebSocket sides of one server share. */
export interface ApiParts {
  graph: Graph;
  schema: GraphQLSchema;
  gate: Gate;
  publicOrigin: string | undefined;
  /** The public origin, or else the address at which it listens. */
  readOrigin(): string;
  queryMs: number;
  /** Receives the failures whose details are kept from clients. */
  onError(error: unknown): void;
}

/** Every option that Apollo would take from the environment is fixed here. */
export function createApollo({ schema, queryMs, onError }: ApiParts): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // `checkOrigin` prevents cross-site requests instead, and lets curl send a plain GET.
    csrfPrevention: false,
    parseOptions: PARSE_OPTIONS,
    validationRules: [DEPTH_RULE],
    formatError: formatError(onError),
    plugins: [
      createAdmissionPlugin(queryMs),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
    ],
  });
}

function createAdmissionPlugin(queryMs: number): ApolloServerPlugin<Context> {
  return {
    requestDidStart: async () => ({
      async didResolveOperation({ schema, document, operation, request, contextValue }) {
        const { operationName, variables: variableValues } = request;
        try {
          if (operation?.operation === "subscription")
            throw new UserError("A subscription needs a WebSocket, with graphql-ws.", {
              code: "BAD_REQUEST",
            });
          if (operation) admit({ schema, document, operationName, variableValues }, contextValue, queryMs);
        } catch (error) {
          if (!(error instanceof UserError)) throw error;
          throw new GraphQLError(error.message, { extensions: { code: error.code, http: { status: 400 } } });
        }
      },
    }),
  };
}

type Operation = Pick<ExecutionArgs, "schema" | "document" | "operationName" | "variableValues">;

/** Refuses a valid operation that asks for too much before anything is read, and starts a query's clock. */
export function admit(operation: Operation, context: Context, queryMs: number): void {
  if (estimateCost(operation) > LIMITS.records) throw tooCostly();
  // Mutations get no deadline, since the caller of one that was cut short could not tell whether it took effect.
  if (getOperationAST(operation.document, operation.operationName)?.operation === "query") {
    context.graph = withDeadline(context.graph, queryMs);
    context.access.keepReads(context.graph);
  }
}

function estimateCost({ schema, document, operationName, variableValues }: Operation): number {
  try {
    return getComplexity({
      schema,
      query: document,
      operationName: operationName ?? undefined,
      variables: variableValues ?? {},
      estimators: [estimateRecords],
    });
  } catch (error) {
    // Wrong variables are left for the execution to name. The library also gives up on fragments that multiply.
    return /nodes/.test((error as Error).message) ? Number.POSITIVE_INFINITY : 0;
  }
}

/** Each object is a record, and a page multiplies what is in it. A size that is refused anyway counts for little. */
function estimateRecords({ field, args, childComplexity }: ComplexityEstimatorArgs): number {
  if (isLeafType(getNamedType(field.type))) return 0;
  const size = args.first >= 0 && args.first <= LIMITS.neighbours ? args.first : 1;
  return 1 + size * childComplexity;
}

export const PARSE_OPTIONS: ParseOptions = { maxTokens: LIMITS.queryTokens };

export const DEPTH_RULE: ValidationRule = depthLimit({
  maxDepth: LIMITS.depth,
  maxListDepth: LIMITS.listDepth,
  maxSelfReferentialDepth: LIMITS.depth,
  // The standard introspection query unwraps nine levels of `ofType`.
  maxIntrospectionDepth: 16,
  maxDepthByFieldCoordinates: { "__Type.ofType": 10 },
  revealDetails: true,
});
