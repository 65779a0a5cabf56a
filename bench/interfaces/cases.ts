// What `bench interfaces` times of the pages, the MCP tools, the exports and the commands. Each list is drawn from the
// product's own, so that something new is either timed or named as untimed.

import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import type { Command } from "commander";
import type { Page } from "playwright-core";
import { TOOLS } from "#apps/api/mcp/tools.ts";
import { createProgram } from "#apps/cli/program.ts";
import { packagePath } from "#apps/cli/settings.ts";
import { EXPORTS } from "#pipeline/export/exports.ts";
import type { App } from "../support/app.ts";
import { withScratchDirectory } from "../support/scratch.ts";
import { loadPage } from "../support/workbench.ts";
import type { Target } from "./store.ts";
import { runCommand } from "./store.ts";

export interface Case {
  name: string;
  /** Whether it is timed on each subject. If not, it is about the whole workspace. */
  isOfSubject?: boolean;
  /** The milliseconds that it may take. */
  aim(target: Target): number;
  /** A case without this is only named as untimed. */
  run?(target: Target): Promise<unknown>;
}

export const ANSWER_MS = 300;
const PAGE_MS = 1000;
/** A file may take a second, and then this long for each message that it is drawn from, or that is detected. */
const [READING_MS, DETECTING_MS] = [0.1, 1];

/** The views of the routes that take parameters. Any other route has one view, of the workspace. */
const VIEWS: Record<string, Record<string, (target: Target) => Record<string, string>>> = {
  "/": { "": () => ({}), search: ({ query }) => ({ q: query }) },
  "/event/": {
    "": ({ eventId }) => ({ id: eventId }),
    past: ({ eventId, middle }) => ({ id: eventId, asOf: middle }),
    "with all stories": ({ eventId }) => ({ id: eventId, stories: "all" }),
    story: ({ storyId }) => ({ id: storyId }),
  },
  "/urgent/": { "": () => ({}), "of an event": ({ eventId }) => ({ event: eventId }) },
  "/brief/": { "": ({ eventId }) => ({ id: eventId }) },
  "/message/": { "": ({ messageId }) => ({ id: messageId }) },
  "/account/": { "": ({ account }) => ({ id: account }) },
  "/graph/": { "": ({ eventId }) => ({ kind: "event", id: eventId }) },
};
/** These show nothing of a workspace. */
const UNTIMED_ROUTES: string[] = ["/download/", "/graphiql/", "/join/"];

export function listPages(page: Page): Case[] {
  const folder = packagePath("apps/web/app");
  const routes = readdirSync(folder).filter((name) => existsSync(join(folder, name, "page.tsx")));
  return ["/", ...routes.map((name) => `/${name}/`)].flatMap((route) =>
    Object.entries(VIEWS[route] ?? { "": () => ({}) }).map(([view, toParameters]): Case => {
      const run = (target: Target): Promise<number> =>
        loadPage(
          page,
          `${route}?${new URLSearchParams({ workspace: target.workspace, ...toParameters(target) })}`,
        );
      return {
        name: `${route} ${view}`.trim(),
        isOfSubject: toParameters.length > 0,
        aim: () => PAGE_MS,
        run: UNTIMED_ROUTES.includes(route) ? undefined : run,
      };
    }),
  );
}

export function listTools(app: App): Case[] {
  return Object.entries(TOOLS).map(([name, { input }]) => ({
    name,
    isOfSubject: "id" in input.shape || "query" in input.shape,
    aim: () => ANSWER_MS,
    async run({ workspace, eventId, query }) {
      const known = Object.entries({ workspace, id: eventId, event: eventId, query });
      const params = { name, arguments: Object.fromEntries(known.filter(([key]) => key in input.shape)) };
      const answer = await app.fetchText("/mcp", {
        method: "POST",
        headers: { "content-type": "application/json", accept: "application/json, text/event-stream" },
        body: JSON.stringify({ jsonrpc: "2.0", id: 1, method: "tools/call", params }),
      });
      const { result } = JSON.parse(answer);
      if (!result || result.isError) throw new Error(answer);
    },
  }));
}

export function listExports(app: App): Case[] {
  const ofEvent = (file: string, name: string, parameters: Record<string, string> = {}): Case => ({
    name,
    isOfSubject: true,
    aim: ({ messageCount }) => PAGE_MS + READING_MS * messageCount,
    run: ({ workspace, eventId }) =>
      app.fetchText(`/exports/${file}?${new URLSearchParams({ workspace, event: eventId, ...parameters })}`),
  });
  const ofWorkspace = (file: string): Case => ({
    name: `${file} of the workspace`,
    aim: ({ size }) => PAGE_MS + READING_MS * size,
    run: ({ workspace }) => app.fetchText(`/exports/${file}?workspace=${workspace}`),
  });
  return [
    ...EXPORTS.map(({ file }) => ofEvent(file, file)),
    ...["brief.md", "messages.csv"].map((file) =>
      ofEvent(file, `${file}, pseudonymised`, { pseudonymise: "true" }),
    ),
    ...["brief.md", "messages.csv", "stories.csv"].map(ofWorkspace),
  ];
}

/** The arguments of the commands whose time depends on the data. `out` is a file to write. */
const ARGUMENTS: Record<string, (target: Target, out: string) => string[]> = {
  convert: ({ file }) => [file],
  preview: ({ file }) => [file],
  detect: ({ file }, out) => [file, "--out", out, "--details", "--events", `${out}.events`],
  labels: ({ workspace }) => ["--workspace", workspace],
  ...Object.fromEntries(
    ["imports", "job", "source", "model", "rights"].map((group) => [
      `${group} list`,
      ({ workspace }: Target) => ["--workspace", workspace],
    ]),
  ),
  "export brief": ({ workspace, eventId }) => ["--workspace", workspace, "--event", eventId],
  "export snapshot": ({ workspace }, out) => ["--workspace", workspace, "--out", out],
};

export function listCommands(app: App): Case[] {
  return listCommandNames(createProgram()).map((name) => {
    const run = (target: Target): Promise<string> =>
      withScratchDirectory((directory) =>
        runCommand(app, [...name.split(" "), ...ARGUMENTS[name](target, join(directory, "out"))]),
      );
    const pace = name === "detect" || name === "import" ? DETECTING_MS : READING_MS;
    return { name, aim: ({ size }) => PAGE_MS + pace * size, run: name in ARGUMENTS ? run : undefined };
  });
}

function listCommandNames({ commands }: Command): string[] {
  return commands.flatMap((command) =>
    command.commands.length > 0
      ? listCommandNames(command).map((name) => `${command.name()} ${name}`)
      : command.name(),
  );
}
