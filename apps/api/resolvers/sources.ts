// Resolves live sources, and the messages that clients push.

import { readDetectionBacklog } from "#graph/runs/run.ts";
import { readSources } from "#graph/sources.ts";
import { findSourceKind, SOURCE_KINDS } from "#pipeline/sources/kinds.ts";
import type { SourceChange } from "#pipeline/sources/management.ts";
import { addSource, changeSource } from "#pipeline/sources/management.ts";
import { pushMessages } from "#pipeline/sources/push.ts";
import { listReadOptions } from "#pipeline/sources/status.ts";
import type { Source, SourceOption } from "#schema/source.ts";
import type { SourceOption as FormOption, Resolvers, SourceKind } from "../generated/types.ts";
import type { SourceNode } from "../nodes.ts";
import { connect, connectionFields, LOG_ORDER, logListing } from "../paging.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";

export const sourceResolvers: Resolvers = {
  Query: {
    async sourceKinds(_root, _args, { access }) {
      const mayReadDisk = await access.can(null, "admin");
      return SOURCE_KINDS.filter(({ checkPath }) => mayReadDisk || !checkPath).map(
        ({ name, label, summary, options }) => ({
          kind: name as SourceKind,
          label,
          summary,
          options: options.map(describeOption),
        }),
      );
    },
    async sources(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return connect(view, logListing(await readSources(view.graph, args.workspace)), LOG_ORDER, args);
    },
    async source(_root, { workspace, name }, context) {
      const { view } = await openWorkspace(context, { workspace });
      const source = (await readSources(view.graph, workspace)).find((each) => each.name === name);
      return source ? view.node(source) : null;
    },
  },
  Mutation: {
    async addSource(_root, { workspace, ...request }, context) {
      // Any analyst can be the admin of a workspace of their own, and the server's disk is not theirs.
      if (findSourceKind(request.kind).checkPath) await context.access.check(null, "admin");
      return toSourceNode(
        context,
        await addSource(context.graph, workspace, request, undefined, context.caller),
      );
    },
    pauseSource: (_root, args, context) => applyChange(context, args, "pause"),
    resumeSource: (_root, args, context) => applyChange(context, args, "resume"),
    removeSource: (_root, args, context) => applyChange(context, args, "remove"),
    pushMessages: async (_root, { workspace, ...push }, { graph, caller, access }) =>
      pushMessages(graph, workspace, push, { maker: caller, isStored: await access.isStored(workspace) }),
  },
  Workspace: {
    detectionBacklog: ({ view, name }) => readDetectionBacklog(view.graph, name),
  },
  Source: {
    kindLabel: ({ kind }) => findSourceKind(kind).label,
    shortUrl: ({ kind, url }) => (findSourceKind(kind).readsDocument ? url : new URL(url).host),
    path: async ({ path }, _args, { access }) => ((await access.can(null, "admin")) ? path : null),
    files: ({ files = [] }) => files,
    readOptions: listReadOptions,
    gaps: ({ view, gaps }, args) => connect(view, logListing(gaps), LOG_ORDER, args),
  },
  SourceConnection: connectionFields(),
  GapConnection: connectionFields(),
};

/** An option of a source or of a channel, as a form needs it. */
export function describeOption({
  help,
  note,
  isRequired = false,
  isShort = false,
  ...option
}: SourceOption): FormOption {
  return { ...option, help: note ? `${help} ${note}` : help, isRequired, isShort };
}

async function applyChange(
  context: Context,
  { workspace, name }: Pick<Source, "workspace" | "name">,
  kind: SourceChange,
): Promise<SourceNode> {
  return toSourceNode(context, await changeSource(context.graph, workspace, name, kind));
}

async function toSourceNode(context: Context, source: Source): Promise<SourceNode> {
  return (await openWorkspace(context, source)).view.node(source);
}
