import { onTestFinished } from "vitest";
import type { ClientOptions, Delivery } from "#ingest/sources/kind.ts";
import { followSource } from "#ingest/sources/registry.ts";
import { checkSource } from "#ingest/sources/settings.ts";
import type { SourceRequest } from "#schema/source.ts";
import { LOCAL, QUICK } from "./followed.ts";
import { MemoryWorkspace } from "./MemoryWorkspace.ts";

/** A protocol client with no database. It polls as fast as it is asked to deliver. */
export function client(request: SourceRequest & { url: string }, options: Partial<ClientOptions> = {}) {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  const settings = { ...checkSource(request, LOCAL), pollSeconds: 0.01 };
  const start = {
    cursor: null,
    addedAt: Date.now(),
    readThrough: Date.now(),
    isAllowed: LOCAL,
    pace: QUICK,
    reader: new MemoryWorkspace(),
    ...options,
  };
  const deliveries = followSource({ settings, signal: stop.signal, ...start });
  const seen: Delivery[] = [];
  const next = async () => {
    seen.push((await deliveries.next()).value);
    return seen[seen.length - 1];
  };
  return {
    seen,
    next,
    /** A message's text, or else its outcome, for each of at least the next `count` records. */
    async take(count: number) {
      const taken: string[] = [];
      while (taken.length < count) {
        taken.push(
          ...(await next()).outcomes.map((each) =>
            each.outcome === "message" ? each.message.text : each.outcome,
          ),
        );
      }
      return taken;
    },
    async failure() {
      try {
        for (;;) await next();
      } catch (error) {
        return error;
      }
    },
    /** As after a restart. */
    resumed: () => client(request, { ...options, cursor: seen.at(-1)?.cursor }),
    gaps: () => seen.flatMap(({ gap }) => gap ?? []),
  };
}

export async function started<Server extends { close(): unknown }>(starting: Promise<Server>) {
  const server = await starting;
  onTestFinished(() => void server.close());
  return server;
}
