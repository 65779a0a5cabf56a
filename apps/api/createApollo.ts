import { ApolloServer, type ApolloServerPlugin } from "@apollo/server";
import {
  ApolloServerPluginInlineTraceDisabled,
  ApolloServerPluginLandingPageDisabled,
  ApolloServerPluginSchemaReportingDisabled,
  ApolloServerPluginUsageReportingDisabled,
} from "@apollo/server/plugin/disabled";
import { GraphQLError } from "graphql";
import { UserError } from "#schema/userError.ts";
import type { ApiParts } from "./apiParts.ts";
import type { Context } from "./createContext.ts";
import { formatError } from "./errors/formatError.ts";
import { admit } from "./operations/admit.ts";
import { DEPTH_RULE, PARSE_OPTIONS } from "./operations/rules.ts";

/** Every option that Apollo would take from the environment is fixed here. */
export function createApollo({ schema, queryMs, onError }: ApiParts): ApolloServer<Context> {
  return new ApolloServer<Context>({
    schema,
    introspection: true,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    persistedQueries: false,
    // `checkOrigin` does that job, and lets curl send a plain GET.
    csrfPrevention: false,
    parseOptions: PARSE_OPTIONS,
    validationRules: [DEPTH_RULE],
    formatError: formatError(onError),
    plugins: [
      admission(queryMs),
      ApolloServerPluginLandingPageDisabled(),
      ApolloServerPluginUsageReportingDisabled(),
      ApolloServerPluginSchemaReportingDisabled(),
      ApolloServerPluginInlineTraceDisabled(),
    ],
  });
}

function admission(queryMs: number): ApolloServerPlugin<Context> {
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
