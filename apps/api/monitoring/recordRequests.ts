import type { RequestHandler } from "express";
import { log } from "#pipeline/log.ts";
import type { Metrics } from "./createMetrics.ts";

const ROUTES = ["graphql", "uploads", "exports", "sign-in", "sign-out", "metrics", "health", "ready"];

/** Names the route alone, since an address can hold a sign-in code or what someone searched for. */
export function recordRequests({ requests }: Metrics): RequestHandler {
  return ({ method, path }, response, next) => {
    const stop = requests.startTimer();
    response.once("close", () => {
      const route = ROUTES.find((name) => name === path.split("/")[1]) ?? "web";
      const { statusCode: status, locals } = response;
      const ms = Math.round(1000 * stop({ route, status }));
      log.info({ method, route, status, ms, caller: locals.caller?.id }, "request");
    });
    next();
  };
}
