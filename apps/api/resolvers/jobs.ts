// Resolves jobs, and the mutations that start a detection or an evaluation.

import { cancelJob, listJobs, submitJob } from "#graph/jobs/queue.ts";
import { ensureActiveRun } from "#graph/runs/lifecycle.ts";
import { changeSettings } from "#pipeline/detect/detectors.ts";
import type { EvaluateResult } from "#pipeline/evaluate/evaluateJob.ts";
import { evaluateRequest, redetectRequest, requestDetection } from "#pipeline/runs/requests.ts";
import type { SettingsChange } from "#schema/settings.ts";
import { UserError } from "#schema/userError.ts";
import type { Resolvers } from "../generated/types.ts";
import { connect, connectionFields } from "../paging.ts";
import type { Context } from "../view.ts";
import { openWorkspace } from "../view.ts";

type SettingsArguments = { workspace: string } & {
  [Name in keyof SettingsChange]?: SettingsChange[Name] | null;
};

export const jobResolvers: Resolvers = {
  Query: {
    async job(_root, { id }, { access, charge }) {
      charge(1);
      return (await access.findJob(id)) ?? null;
    },
    async jobs(_root, args, context) {
      const { view } = await openWorkspace(context, args);
      return connect(view, listJobs(view.graph, args), { name: "jobs", descending: true }, args);
    },
  },
  Mutation: {
    async cancelJob(_root, { id }, { graph, access }) {
      const found = await access.findJob(id);
      if (found) await access.check(found.workspace, found.kind === "erase" ? "admin" : "analyst");
      const job = found && (await cancelJob(graph, id));
      if (job === undefined) throw new UserError(`There is no job ${JSON.stringify(id)}.`);
      return job;
    },
    async startDetection(_root, { workspace }, { graph }) {
      await ensureActiveRun(graph, workspace);
      return requestDetection(graph, workspace);
    },
    startEvaluation: async (_root, args, context) =>
      submitJob(context.graph, evaluateRequest(args.workspace, await checkChange(context, args))),
    setGranularity: async (_root, args, context) =>
      submitJob(
        context.graph,
        redetectRequest(args.workspace, await checkChange(context, args), { onlyIfChanged: true }),
      ),
    async setDetector(_root, { trial: isTrial, ...args }, context) {
      const change = await checkChange(context, { ...args, topics: args.topics ?? "auto" });
      return submitJob(context.graph, redetectRequest(args.workspace, change, { isTrial }));
    },
  },
  Job: {
    done: ({ progress }) => progress?.done ?? null,
    total: ({ progress }) => progress?.total ?? null,
    unit: ({ progress }) => progress?.unit ?? null,
    summary: ({ result }) => (result as { summary?: string } | null)?.summary ?? null,
    evaluation: ({ kind, result }) =>
      kind === "evaluate" ? ((result as EvaluateResult | null)?.evaluation ?? null) : null,
  },
  JobConnection: connectionFields(),
};

/** Refuses invalid settings at once, rather than leaving them to a job that fails later. */
async function checkChange(
  { graph }: Context,
  { workspace, ...asked }: SettingsArguments,
): Promise<SettingsChange> {
  const change: SettingsChange = Object.fromEntries(
    Object.entries(asked).filter(([, value]) => value !== null),
  );
  if ((change.seed ?? 0) < 0) throw new UserError("A seed cannot be negative.");
  changeSettings((await ensureActiveRun(graph, workspace)).settings, change);
  return change;
}
