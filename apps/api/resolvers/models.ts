// Resolves a workspace's CLKD models, and the jobs that train, add and inspect them.

import { recordAction } from "#graph/auditLog.ts";
import { writeBlob } from "#graph/blobs.ts";
import { submitJob } from "#graph/jobs/queue.ts";
import {
  readActivations,
  readActiveVersion,
  readMaintenance,
  readModelRecords,
  readProjection,
} from "#graph/models.ts";
import { lockWorkspace } from "#graph/workspaces.ts";
import type { Inspected } from "#pipeline/models/inspectJob.ts";
import { scheduleMaintenance } from "#pipeline/models/maintenance.ts";
import { addRequest, inspectRequest, trainRequest } from "#pipeline/models/requests.ts";
import {
  activateModel,
  deleteModel,
  findModel,
  readModelBytes,
  rollBackModel,
} from "#pipeline/models/versions.ts";
import type { Job, JobRequest } from "#schema/job.ts";
import { beatsDefault, SHIPPED_VERSION } from "#schema/model.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields, logListing } from "../paging.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";

/** How much of a model file counts as one record against a request's limit. */
const RECORD_BYTES = 1000;

export const modelResolvers: Resolvers = {
  Query: {
    async models(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const listing = logListing(await readModelRecords(view.graph, args.workspace));
      return connect(view, listing, { name: "models", descending: true }, args);
    },
    async model(_root, args, context) {
      await openWorkspace(context, args);
      return (await readModelRecords(context.graph, args.workspace, args.version))[0] ?? null;
    },
    async modelFile(_root, args, context) {
      await openWorkspace(context, args);
      const bytes = await readModelBytes(context.graph, args.workspace, args.version);
      context.charge(Math.ceil(bytes.length / RECORD_BYTES));
      const details = { file: `model ${args.version}` };
      await recordAction(context.graph, context.caller, {
        action: "export",
        workspace: args.workspace,
        details,
      });
      return Buffer.from(bytes).toString("base64");
    },
    async projection(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      const version = args.version ?? (await readActiveVersion(view.graph, args.workspace));
      const projection = await readProjection(view.graph, args.workspace, version);
      return projection && view.node(projection);
    },
  },
  Mutation: {
    trainModel(_root, { workspace, labels, teacher = null, continues, backend, ...given }, context) {
      const settings = Object.fromEntries(Object.entries(given).filter(([, value]) => value !== null));
      const input = { labels, teacherVersion: teacher, continues, settings, backend: backend ?? undefined };
      return submit(context, trainRequest(workspace, input), teacher);
    },
    async addModel(_root, { workspace, file }, context) {
      await openWorkspace(context, { workspace });
      const { id } = await writeBlob(context.graph, [Buffer.from(file, "base64")]);
      return submit(context, addRequest(workspace, id), null);
    },
    activateModel: (_root, { workspace, version }, { graph }) =>
      graph.transaction((transaction) => activateModel(transaction, workspace, version)),
    rollBackModel: (_root, { workspace }, { graph }) => rollBackModel(graph, workspace),
    async deleteModel(_root, { workspace, version }, { graph }) {
      await deleteModel(graph, workspace, version);
      return version;
    },
    setMaintenance: (_root, { workspace, ...schedule }, { graph }) =>
      scheduleMaintenance(graph, workspace, schedule),
    startTransferCheck: (_root, { workspace, teacher: version, labels }, context) =>
      submit(context, inspectRequest(workspace, { task: "transfer", version, labels }), version),
    async startProjection(_root, { workspace, version: asked }, context) {
      const version = asked ?? (await readActiveVersion(context.graph, workspace));
      return submit(context, inspectRequest(workspace, { task: "project", version }), version);
    },
  },
  Workspace: {
    activeModelVersion: ({ view, name }) => readActiveVersion(view.graph, name),
    previousModelVersion: async ({ view, name }) =>
      [SHIPPED_VERSION, ...(await readActivations(view.graph, name))].at(-2) ?? null,
    recommendedModel: async ({ view, name }) =>
      (await readModelRecords(view.graph, name)).find(
        ({ isActive, refinement }) => isActive && refinement && beatsDefault(refinement),
      ) ?? null,
    maintenance: ({ view, name }) => readMaintenance(view.graph, name),
  },
  Job: {
    modelVersion: ({ result }) => (result as Partial<Inspected> | null)?.modelVersion ?? null,
    transfer: ({ result }) => (result as Partial<Inspected> | null)?.transfer ?? null,
  },
  Model: {
    settings: ({ settings }) =>
      Object.entries(settings).map(([name, value]) => ({ name, value: String(value) })),
  },
  Refinement: { beatsDefault },
  ModelConnection: connectionFields(),
  Projection: {
    async points({ view, points }) {
      const messages = await Promise.all(points.map(({ messageId }) => view.message(messageId)));
      return messages.flatMap((message, index) => (message ? { ...points[index], message } : []));
    },
  },
};

/** An unknown workspace or version is refused at once, rather than by a job that fails later. */
async function submit({ graph }: Context, request: JobRequest, needs: number | null): Promise<Job> {
  await lockWorkspace(graph, request.workspace);
  if (needs !== null) await findModel(graph, request.workspace, needs);
  return submitJob(graph, request);
}
