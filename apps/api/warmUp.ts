// Neo4j plans each statement when it first meets it, which after a start takes up to a second, and an event's page needs
// about forty. So the server reads the leading event for itself, as the pages would, and throws the answers away.
// It takes a step only while it has no request to answer.

import type { Server } from "node:http";
import { setTimeout } from "node:timers/promises";
import type { ApolloServer } from "@apollo/server";
import type { Graph } from "#graph/connection/graph.ts";
import { listEvents } from "#graph/queries/events.ts";
import { LATEST } from "#graph/queries/scope.ts";
import { readWorkspaces } from "#graph/queries/workspaces.ts";
import type { Caller } from "#schema/workspace.ts";
import type { Context } from "./view.ts";
import { createContext } from "./view.ts";

const ofEvent = (fields: string): string => `events(workspace: $workspace, first: 1) { nodes { ${fields} } }`;
const ofSearch = (fields: string): string => `search(workspace: $workspace, query: "flood") { ${fields} }`;

/** In the order in which a reader is likely to need them. Each is short, since a request must share the processor with it. */
export const WARM_UP_QUERIES: string[] = [
  ...[
    "coordinated mainPlaces { id } activity { counts }",
    "summary { coordinated } related { sharedKeywords } lastLookAt",
    "combinedStages { start } evolution(kinds: [SPLITS, MERGES]) { kind }",
    "stories(filter: {genres: [REPORT]}) { totalCount(upTo: 3) } storyCounts { genre } knownAt",
    "stories(filter: {keyOnly: true}) { totalCount nodes { firstAuthor sourceCount coordinated } }",
    "doubts { kind }",
    "volume { intervalMinutes } forecast { median }",
    "tolls { kind }",
    "urgent { nodes { message { namedPlaces { source } substory { id } } } }",
    "messages(foldCopies: true) { nodes { reason { kind } } }",
    "accounts { author } hashtags { id } coordination { share }",
    "scene { intervalMinutes }",
    "places(role: SENT_FROM) { messageCount } retweetFlows { count }",
    "stories(first: 1) { nodes { journey { at } doubts { kind } } }",
  ].map(ofEvent),
  ...[
    "events(byMeaning: true)",
    "stories(byMeaning: true)",
    "messages(byMeaning: true, foldCopies: true)",
  ].map((list) => ofSearch(`${list} { totalCount(upTo: 50) nodes { id } }`)),
  "now(workspace: $workspace) { rows { momentum } }",
  ofEvent("brief { title }"),
].map((fields) => `query ($workspace: String!) { ${fields} }`);

const SERVER: Caller = { id: "warm-up", name: "Groundswell", role: "admin" };
/** A page that is loading leaves gaps between its requests, but none as long as this. */
const IDLE_MS = 400;
/** It begins with the first browser, or else after this time, so that a short-lived server is spared it. */
const PATIENCE_MS = 60_000;

/** It ends with the last query or with the server. */
export async function warmUp(server: Server, apollo: ApolloServer<Context>, graph: Graph): Promise<void> {
  let [open, idleFrom, dueAt] = [0, 0, performance.now() + PATIENCE_MS];
  server.on("request", ({ headers }, response) => {
    open++;
    if (headers.accept?.includes("text/html")) dueAt = 0;
    response.once("close", () => {
      open--;
      idleFrom = performance.now() + IDLE_MS;
    });
  });
  async function awaitTurn(): Promise<boolean> {
    while (server.listening && (open > 0 || performance.now() < Math.max(dueAt, idleFrom)))
      await setTimeout(IDLE_MS / 2, undefined, { ref: false });
    return server.listening;
  }
  if (!(await awaitTurn())) return;
  const workspace = await findWorkspace(graph);
  for (const query of WARM_UP_QUERIES) {
    if (workspace === undefined || !(await awaitTurn())) return;
    await apollo.executeOperation(
      { query, variables: { workspace } },
      { contextValue: createContext(graph, SERVER) },
    );
  }
}

/** Gives a workspace that has events. Any serves, since all share their plans. */
async function findWorkspace(graph: Graph): Promise<string | undefined> {
  for (const { name, runId } of await readWorkspaces(graph))
    if ((await listEvents(graph, { workspace: name, runId, asOf: LATEST }, {}, "score").count()) > 0)
      return name;
}
