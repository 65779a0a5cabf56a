// Serves a watchlist's Atom feed. Feed readers send no token, so the key in the address is the credential.

import type { RequestHandler } from "express";
import { withDeadline } from "#graph/connection/graph.ts";
import { readFeed } from "#graph/watchlists/destinations.ts";
import { composeFeed } from "#pipeline/deliver/alerts.ts";
import { findOwner } from "#pipeline/deliver/owners.ts";
import { refuse } from "../errors.ts";
import type { ApiParts } from "../operations.ts";

export function feedRoute({ graph, gate, queryMs, readOrigin }: ApiParts): RequestHandler<{ key: string }> {
  return async ({ params: { key } }, response) => {
    // A reader may keep a copy, but must ask each time, so that a deletion or a revocation reaches it.
    response.set({ "cache-control": "private, no-cache", "x-robots-tag": "noindex" });
    const feed = await readFeed(graph, key);
    if (feed === undefined || !(await findOwner(graph, feed)))
      return refuse(response, 404, "BAD_REQUEST", "There is no such feed, or it has been removed.");
    await gate.countRequest(feed);
    const origin = readOrigin();
    const text = await composeFeed(withDeadline(graph, queryMs), feed, origin, `${origin}/feeds/${key}.atom`);
    response.type("application/atom+xml").send(text);
  };
}
