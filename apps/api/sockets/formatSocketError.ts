import { GraphQLError, type GraphQLFormattedError } from "graphql";
import { formatError } from "../errors/formatError.ts";

/** Gives errors the codes that Apollo gives them, and hides the same ones. */
export function formatSocketError(
  onError: (error: unknown) => void,
): (error: GraphQLError) => GraphQLFormattedError {
  const format = formatError(onError);
  return (error) => {
    const { originalError: cause = error, path } = error;
    const formatted = error.toJSON();
    // Outside any field, graphql-js itself finds fault only with variables.
    const isOfVariables = cause instanceof GraphQLError && path === undefined;
    return format(
      isOfVariables ? { extensions: { code: "BAD_USER_INPUT" }, ...formatted } : formatted,
      cause,
    );
  };
}
