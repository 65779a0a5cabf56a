// Neo4j plans each statement when it first meets it, which after a start takes up to a second, and an event's page needs
// about forty. So once a browser has come, the server reads the leading event for itself, as the pages would, and
// throws the answers away. It takes a step only while it has no request to answer.

import type { Server } from "node:http";
import { setTimeout } from "node:timers/promises";
import type { ApolloServer } from "@apollo/server";
import type { Graph } from "#graph/connection/graph.ts";
import { readWorkspaces } from "#graph/queries/workspaces.ts";
import type { Caller } from "#schema/workspace.ts";
import { DEFAULT_WORKSPACE } from "#schema/workspace.ts";
import type { Context } from "./view.ts";
import { createContext } from "./view.ts";

const ofEvent = (fields: string): string => `events(workspace: $workspace, first: 1) { nodes { ${fields} } }`;
const ofSearch = (fields: string): string => `search(workspace: $workspace, query: "flood") { ${fields} }`;

/** In the order in which a reader is likely to need them. Each is short, since a request must share the processor with it. */
export const WARM_UP_QUERIES: string[] = [
  ...[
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

/** It ends with the last query or with the server. An API that only programs use is never warmed up. */
export async function warmUp(server: Server, apollo: ApolloServer<Context>, graph: Graph): Promise<void> {
  let [open, idleFrom, hasBrowser] = [0, 0, false];
  server.on("request", ({ headers }, response) => {
    open++;
    hasBrowser ||= headers.accept?.includes("text/html") ?? false;
    response.once("close", () => {
      open--;
      idleFrom = performance.now() + IDLE_MS;
    });
  });
  async function awaitTurn(): Promise<boolean> {
    while (server.listening && !(hasBrowser && open === 0 && performance.now() >= idleFrom))
      await setTimeout(IDLE_MS / 2, undefined, { ref: false });
    return server.listening;
  }
  if (!(await awaitTurn())) return;
  const detected = (await readWorkspaces(graph)).flatMap(({ name, runId }) => (runId === null ? [] : name));
  const workspace = detected.includes(DEFAULT_WORKSPACE) ? DEFAULT_WORKSPACE : detected[0];
  for (const query of WARM_UP_QUERIES) {
    if (workspace === undefined || !(await awaitTurn())) return;
    await apollo.executeOperation(
      { query, variables: { workspace } },
      { contextValue: createContext(graph, SERVER) },
    );
  }
}
