import { unwrapResolverError } from "@apollo/server/errors";
import type { GraphQLFormattedError } from "graphql";
import { UserError } from "#schema/userError.ts";

export const INTERNAL_ERROR = "The server failed; its log has the details.";

/** Passes on what is wrong with a request. Any other failure goes to the log, and not to the client. */
export function formatError(
  onError: (error: unknown) => void,
): (formatted: GraphQLFormattedError, error: unknown) => GraphQLFormattedError {
  return (formatted, error) => {
    const cause = unwrapResolverError(error);
    if (cause instanceof UserError) return { ...formatted, extensions: { code: cause.code } };
    const code = formatted.extensions?.code ?? "INTERNAL_SERVER_ERROR";
    if (code !== "INTERNAL_SERVER_ERROR") return formatted;
    onError(cause);
    return { ...formatted, message: INTERNAL_ERROR, extensions: { code } };
  };
}
