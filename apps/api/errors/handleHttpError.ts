import type { ErrorRequestHandler } from "express";
import { type ErrorCode, UserError } from "#schema/userError.ts";
import { INTERNAL_ERROR } from "./formatError.ts";
import { RateLimited } from "./RateLimited.ts";
import { refuse } from "./refuse.ts";

const STATUSES: Record<ErrorCode, number> = {
  BAD_USER_INPUT: 400,
  BAD_REQUEST: 400,
  TOO_COSTLY: 400,
  UNAUTHENTICATED: 401,
  FORBIDDEN: 403,
  RATE_LIMITED: 429,
  UNAVAILABLE: 503,
  TIMED_OUT: 504,
};

const CAUSES: Record<string, string> = {
  "entity.parse.failed": "The request's body is not valid JSON.",
  "entity.too.large": "The request's body is larger than 1 MB.",
};

/** Replaces Express's own error page, which shows stack traces and paths. */
export function handleHttpError(onError: (error: unknown) => void): ErrorRequestHandler {
  return (error: { status?: number; type?: string }, _request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    if (error instanceof UserError) {
      if (error.code === "UNAUTHENTICATED") response.set("www-authenticate", "Bearer");
      if (error instanceof RateLimited) response.set("retry-after", String(error.retrySeconds));
      return refuse(response, STATUSES[error.code], error.code, error.message);
    }
    if (error.status && error.status < 500) {
      const message = CAUSES[error.type ?? ""] ?? "The request cannot be read.";
      return refuse(response, error.status, "BAD_REQUEST", message);
    }
    onError(error);
    refuse(response, 500, "INTERNAL_SERVER_ERROR", INTERNAL_ERROR);
  };
}
