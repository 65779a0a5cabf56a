// Adds, pauses, resumes and removes live sources. These only change records, which the runner then acts on.

import type { Graph, Statements } from "#graph/connection/graph.ts";
import { createSource, deleteSources, readSources, setPaused } from "#graph/sources.ts";
import { ensureWorkspace } from "#graph/workspaces.ts";
import type { AddressRule } from "#ingest/network/addresses.ts";
import { addressRule, PUBLIC_ONLY } from "#ingest/network/addresses.ts";
import { findSourceKind } from "#ingest/sources/registry.ts";
import { checkSource } from "#ingest/sources/settings.ts";
import type { Source, SourceRequest, SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller } from "#schema/workspace.ts";
import { isWorkspaceName, WORKSPACE_NAME_RULE } from "#schema/workspace.ts";

/** Records a source, for a running `groundswell start` to follow. The same request twice adds it once. */
export async function addSource(
  graph: Graph,
  workspace: string,
  request: SourceRequest,
  isAllowed: AddressRule = addressRule(),
  maker?: Caller,
): Promise<Source> {
  const isPublicOnly = maker !== undefined && maker.role !== "admin";
  const settings = checkSource(request, isPublicOnly ? PUBLIC_ONLY : isAllowed);
  const given = request.name?.trim();
  if (given !== undefined && !isWorkspaceName(given)) {
    throw new UserError(WORKSPACE_NAME_RULE.replace("workspace", "source"));
  }
  await ensureWorkspace(graph, workspace, maker);
  for (let number = 1; ; number++) {
    const name = given ?? defaultName(settings, number);
    if (await createSource(graph, { workspace, name, settings, isPublicOnly })) {
      return findSource(graph, workspace, name);
    }
    if (given) throw new UserError(`There is already a source named "${name}", with other settings.`);
  }
}

function defaultName({ kind, url, hashtag }: SourceSettings, number: number): string {
  const host = findSourceKind(kind).defaultName ?? new URL(url).hostname.replace(/^www\./, "");
  const stem = `${host}-${hashtag ?? ""}`.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}.]*/gu)?.join("-") ?? kind;
  return [...stem].slice(0, 56).join("") + (number > 1 ? `-${number}` : "");
}

export type SourceChange = "pause" | "resume" | "remove";

/** Gives the source as it is afterwards, or as it last was if it is removed. */
export async function changeSource(
  graph: Statements,
  workspace: string,
  name: string,
  change: SourceChange,
): Promise<Source> {
  await setPaused(graph, workspace, name, change !== "resume");
  const source = await findSource(graph, workspace, name);
  if (change === "remove") await deleteSources(graph, workspace, name);
  return source;
}

export async function findSource(graph: Statements, workspace: string, name: string): Promise<Source> {
  const source = (await readSources(graph, workspace)).find((each) => each.name === name);
  if (source) return source;
  throw new UserError(
    `There is no source named ${JSON.stringify(name)} in the workspace ${JSON.stringify(workspace)}.`,
  );
}
