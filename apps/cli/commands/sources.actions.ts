// What `source` and `replay` do.

import { resolve } from "node:path";
import { text } from "node:stream/consumers";
import { readSources } from "#graph/sources.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import { checkFiles } from "#pipeline/files/checks.ts";
import { findSourceKind } from "#pipeline/sources/kinds.ts";
import type { SourceChange } from "#pipeline/sources/management.ts";
import { addSource, changeSource } from "#pipeline/sources/management.ts";
import { replayFiles } from "#pipeline/sources/replay.ts";
import { formatSource } from "#pipeline/sources/status.ts";
import type { Source, SourceOption, SourceRequest } from "#schema/source.ts";
import { servedOrigin } from "../homeClaim.ts";
import { announceWorkspace } from "../localJobs.ts";
import type { ReadFlags, WorkspaceOptions } from "../options.ts";
import { toReadOptions } from "../options.ts";
import { withGraph } from "../store.ts";
import { showProgress, tell, withReport } from "../terminal.ts";

export async function add(
  workspace: string,
  request: SourceRequest,
  values: Map<SourceOption, unknown>,
): Promise<void> {
  const options: Record<string, unknown> = {};
  for (const [{ name, type }, value] of values)
    options[name] = type === "secret" && value ? await readSecret(name) : value;
  const url = request.url && findSourceKind(request.kind).checkPath ? resolve(request.url) : request.url;
  await withGraph(async (graph) => {
    const add = (): Promise<Source> => addSource(graph, workspace, { ...options, ...request, url });
    console.log(formatSource(await announceWorkspace(graph, workspace, add)));
    if (!servedOrigin()) tell("It is followed while `groundswell start` runs.");
  });
}

/** A secret is not given as an argument, since other users of the machine can read those. */
function readSecret(name: string): Promise<string> {
  if (process.stdin.isTTY) tell(`Paste the ${name}, then press Enter and Ctrl-D.`);
  return text(process.stdin);
}

export function list({ workspace, json }: WorkspaceOptions & { json?: boolean }): Promise<void> {
  return withGraph(async (graph) => {
    const sources = await readSources(graph, workspace);
    if (json) console.log(JSON.stringify(sources, withIsoTimes, 2));
    else if (sources.length > 0) console.log(sources.map(formatSource).join("\n\n"));
    else tell(`The workspace "${workspace}" has no sources; \`groundswell source add\` adds one.`);
  });
}

export function change(kind: SourceChange, name: string, { workspace }: WorkspaceOptions): Promise<void> {
  return withGraph(async (graph) => {
    const source = await changeSource(graph, workspace, name, kind);
    console.log(kind === "remove" ? `Removed ${source.name}; its messages stay.` : formatSource(source));
  });
}

function withIsoTimes(key: string, value: unknown): unknown {
  const isTime = typeof value === "number" && /At$|^(readThrough|from|to)$/.test(key);
  return isTime ? new Date(value).toISOString() : value;
}

type ReplayOptions = WorkspaceOptions & ReadFlags & { speed: number };

export async function replay(files: string[], options: ReplayOptions): Promise<void> {
  const { workspace, speed } = options;
  const readOptions = toReadOptions(options);
  await checkFiles(files);
  await withGraph((graph, signal) =>
    withReport(async (report) => {
      await announceWorkspace(graph, workspace, () => ensureWorkspace(graph, workspace));
      const hasWorker = servedOrigin() !== undefined;
      return replayFiles(graph, workspace, files, {
        speed,
        report,
        readOptions,
        hasWorker,
        signal,
        onProgress: showProgress,
      });
    }),
  );
}
