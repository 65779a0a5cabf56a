import type { ErrorRequestHandler } from "express";
import { INTERNAL_ERROR } from "./formatError.ts";
import { refuse } from "./refuse.ts";

const CAUSES: Record<string, string> = {
  "entity.parse.failed": "The request's body is not valid JSON.",
  "entity.too.large": "The request's body is larger than 1 MB.",
  ENOENT: "The web app has not been built; run npm run build:web.",
};

/** Replaces Express's own error page, which shows stack traces and paths. */
export function handleHttpError(onError: (error: unknown) => void): ErrorRequestHandler {
  return (error: { status?: number; type?: string; code?: string }, _request, response, _next) => {
    if (response.headersSent) return void response.destroy();
    if (error.status && error.status < 500) {
      const message = CAUSES[error.type ?? error.code ?? ""] ?? "The request cannot be read.";
      return refuse(response, error.status, "BAD_REQUEST", message);
    }
    onError(error);
    refuse(response, 500, "INTERNAL_SERVER_ERROR", INTERNAL_ERROR);
  };
}
