// What an operator watches: the health checks, the Prometheus metrics and the log of requests.

import type { RequestHandler } from "express";
import { Router } from "express";
import { collectDefaultMetrics, Gauge, Histogram, Registry, register } from "prom-client";
import type { Graph } from "#graph/connection/graph.ts";
import { withDeadline } from "#graph/connection/graph.ts";
import type { Figure, Figures } from "#graph/monitoring.ts";
import { readFigures } from "#graph/monitoring.ts";
import { readLastSeq } from "#graph/workspaces.ts";
import { Access } from "#pipeline/access.ts";
import { log } from "#pipeline/log.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";

const READY_TIMEOUT_MS = 3000;

/** These routes need no credential, so they say only whether the process answers, and whether the database does. */
export function healthRoutes(graph: Graph): Router {
  return Router()
    .get("/health", (_request, response) => response.set("cache-control", "no-store").sendStatus(200))
    .get("/ready", async (_request, response) => {
      const status = await readLastSeq(withDeadline(graph, READY_TIMEOUT_MS), DEFAULT_WORKSPACE).then(
        () => 200,
        () => 503,
      );
      response.set("cache-control", "no-store").sendStatus(status);
    });
}

interface Metrics {
  requests: Histogram<"route" | "status">;
  route: RequestHandler;
}

const METRICS_TIMEOUT_MS = 5000;

const GAUGES: Record<keyof Figures, { help: string; labelNames: string[] }> = {
  arrivals: { help: "Messages, edits and deletions that have been stored", labelNames: ["workspace"] },
  detection_backlog: { help: "Those of them that the events do not show yet", labelNames: ["workspace"] },
  jobs: { help: "Jobs on record", labelNames: ["kind", "status"] },
  source_lag_seconds: {
    help: "How far a live source is behind its service",
    labelNames: ["workspace", "source"],
  },
  webhook_failures: { help: "Failed deliveries in a row", labelNames: ["workspace", "watchlist"] },
  stopped_destinations: {
    help: "Destinations that wait to be resumed",
    labelNames: ["workspace", "watchlist"],
  },
};

/** The store's figures are read when asked for, so they cover the work of all processes, in the caller's workspaces. */
export function createMetrics(graph: Graph): Metrics {
  if (register.getMetricsAsArray().length === 0) collectDefaultMetrics();
  const requests = new Histogram({
    name: "groundswell_request_seconds",
    help: "How long HTTP requests took",
    labelNames: ["route", "status"],
    registers: [],
  });
  return {
    requests,
    async route(_request, response): Promise<void> {
      const registry = Registry.merge([register]);
      registry.registerMetric(requests);
      const gauge = (name: string, help: string, labelNames: string[], figures: Figure[]): void => {
        const metric = new Gauge({ name: `groundswell_${name}`, help, labelNames, registers: [registry] });
        for (const { value, ...labels } of figures) metric.set(labels, value);
      };
      const timed = withDeadline(graph, METRICS_TIMEOUT_MS);
      const figures = await new Access(timed, response.locals.caller)
        .list()
        .then((workspaces) =>
          readFigures(
            timed,
            workspaces.map(({ name }) => name),
          ),
        )
        .catch(() => undefined);
      gauge("database_up", "Whether Neo4j answers", [], [{ value: Number(figures !== undefined) }]);
      for (const [name, { help, labelNames }] of Object.entries(GAUGES)) {
        gauge(name, help, labelNames, figures?.[name as keyof Figures] ?? []);
      }
      response.type(registry.contentType).send(await registry.metrics());
    },
  };
}

const ROUTES = [
  "graphql",
  "mcp",
  "uploads",
  "exports",
  "feeds",
  "sign-in",
  "sign-out",
  "metrics",
  "health",
  "ready",
];

/** Names the route alone, since an address can hold a sign-in code, a feed's key or what someone searched for. */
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
