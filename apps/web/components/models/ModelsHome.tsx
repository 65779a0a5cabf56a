// The Models page, with its views: detectors and their runs, CLKD models, topics, and forecasts.

import type { ReactNode } from "react";
import type { RecommendedFragment } from "../../generated/operations.ts";
import {
  ActivateModelDocument,
  ModelJobsDocument,
  ModelSetUpDocument,
  SetDetectorDocument,
} from "../../generated/operations.ts";
import { useParameters, useWorkspaceName } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useRole } from "../../hooks/workspace.ts";
import {
  describeRun,
  formatCount,
  formatModel,
  formatModelInSentence,
  formatScore,
} from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { ActionButton, Segmented } from "../ui/controls.tsx";
import { WithMessages } from "../ui/emptyPages.tsx";
import { PageHeader } from "../ui/layout.tsx";
import { Loaded } from "../ui/states.tsx";
import { ClkdView } from "./clkd/ClkdView.tsx";
import { DetectorPicker } from "./DetectorPicker.tsx";
import { ForecastsView } from "./ForecastsView.tsx";
import { Jobs } from "./Jobs.tsx";
import { RunComparison } from "./RunComparison.tsx";
import { TopicsView } from "./TopicsView.tsx";

const VIEWS = {
  detectors: "Detectors",
  clkd: "CLKD models",
  topics: "Topics",
  forecasts: "Forecasts",
} as const;

export function ModelsHome(): ReactNode {
  const { canChange } = useRole();
  const [parameters, change] = useParameters();
  const view =
    (["clkd", "topics", "forecasts"] as const).find((name) => name === parameters.get("view")) ?? "detectors";
  const query = useQuery(ModelSetUpDocument, { workspace: useWorkspaceName() });
  const active = query.data?.runs.nodes.find(({ isActive }) => isActive);
  return (
    <WithMessages title="Models">
      <PageHeader
        title="Models"
        actions={
          <Segmented label="View" options={VIEWS} value={view} onChange={(view) => change({ view })} />
        }
      >
        {active
          ? `This workspace’s detector is ${describeRun(active)}.`
          : "How this workspace finds its events."}
      </PageHeader>
      <Jobs />
      {query.data && (
        <ModelLag inUse={active?.modelVersion} active={query.data.workspace.activeModelVersion} />
      )}
      {active?.detector === "graph" && query.data?.workspace.recommendedModel && (
        <Offer model={query.data.workspace.recommendedModel} />
      )}
      <Loaded query={query} what="models">
        {({ detectors, workspace, runs }) => {
          if (view === "clkd") return <ClkdView setUp={workspace} />;
          if (view === "topics") return <TopicsView runs={runs.nodes} />;
          if (view === "forecasts") return <ForecastsView />;
          return (
            <>
              {canChange && (
                <DetectorPicker
                  detectors={detectors}
                  key={active?.id}
                  active={active}
                  modelVersion={workspace.activeModelVersion}
                />
              )}
              <RunComparison />
            </>
          );
        }}
      </Loaded>
    </WithMessages>
  );
}

/** A trained model is offered only once it has beaten the default detector on labels that it did not train on. */
function Offer({ model: { version, refinement } }: { model: RecommendedFragment }): ReactNode {
  const { canChange } = useRole();
  const workspace = useWorkspaceName();
  const jobs = useQuery(ModelJobsDocument, { workspace }).data;
  const detect = (trial: boolean): Promise<unknown> =>
    request(SetDetectorDocument, { workspace, detector: "refined", trial });
  return (
    refinement && (
      <div className="callout row">
        <p>
          <strong>{formatModel(version)} improves on Graph.</strong> On{" "}
          {formatCount(refinement.messages, "labelled message")} that it did not train on, Graph + CLKD has an
          AMI of {formatScore(refinement.ami)}, against {formatScore(refinement.defaultAmi)}.
        </p>
        {canChange && jobs?.open.nodes.length === 0 && (
          <div className="row push">
            <ActionButton act={() => detect(true)}>Try it</ActionButton>
            <ActionButton className="primary" act={() => detect(false)}>
              Use it for everyone
            </ActionButton>
          </div>
        )}
      </div>
    )
  );
}

/** Activating a model takes effect at once, but a job has to update the events. This warns until it has. */
function ModelLag({ inUse, active }: { inUse: number | null | undefined; active: number }): ReactNode {
  const workspace = useWorkspaceName();
  const jobs = useQuery(ModelJobsDocument, { workspace }).data;
  if (inUse == null || inUse === active) return null;
  return (
    <div className="callout warning row">
      <p>
        The active model is {formatModelInSentence(active)}, but the events are still those that{" "}
        {formatModelInSentence(inUse)} found.
      </p>
      {jobs?.open.nodes.length === 0 && (
        <ActionButton
          className="push"
          act={() => request(ActivateModelDocument, { workspace, version: active })}
        >
          Update the events
        </ActionButton>
      )}
    </div>
  );
}
