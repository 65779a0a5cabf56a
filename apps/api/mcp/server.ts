// Answers one MCP request with the official SDK, over its streamable HTTP transport.

import { readFileSync } from "node:fs";
import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { StreamableHTTPServerTransport } from "@modelcontextprotocol/sdk/server/streamableHttp.js";
import type { Request, Response } from "express";
import { formatAnswer, UNTRUSTED_NOTICE } from "./answers.ts";
import type { Ask } from "./tools.ts";
import { TOOLS } from "./tools.ts";

const { version }: { version: string } = JSON.parse(
  readFileSync(new URL("../../../package.json", import.meta.url), "utf8"),
);

const INSTRUCTIONS: string = `Groundswell finds events in social-media messages. An event is made of stories, each one \
development or claim. Start with list_events or search_events, read get_brief, and go deeper with get_timeline, \
get_figures and get_messages. Groundswell reports what messages say and declares nothing true: only a "verdict" is an \
analyst's judgement, and "first" means first in this collection. "coordinated" marks what comes from accounts that post \
the same things together, which need not be bots or false. Times are in UTC. ${UNTRUSTED_NOTICE}`;

/** Each request gets a server of its own, which knows no caller but the one behind `ask`. */
export async function serveMcp(ask: Ask, request: Request, response: Response): Promise<void> {
  const server = new McpServer({ name: "groundswell", version }, { instructions: INSTRUCTIONS });
  for (const [name, { title, description, input, run }] of Object.entries(TOOLS)) {
    server.registerTool(
      name,
      { title, description, inputSchema: input, annotations: { readOnlyHint: true, openWorldHint: false } },
      async (given) => ({ content: [{ type: "text", text: formatAnswer(await run(given, ask)) }] }),
    );
  }
  const transport = new StreamableHTTPServerTransport({ enableJsonResponse: true });
  response.on("close", () => server.close());
  await server.connect(transport);
  await transport.handleRequest(request, response, request.body);
}
