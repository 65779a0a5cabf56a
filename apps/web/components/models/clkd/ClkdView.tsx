// The view of a workspace's CLKD models: the table of versions, and how the chosen one was trained.

import type { ReactNode } from "react";
import type { ModelSetUpQuery, ModelVersionFragment } from "../../../generated/operations.ts";
import {
  ActivateModelDocument,
  ModelTrainingDocument,
  ModelVersionsDocument,
} from "../../../generated/operations.ts";
import { useParameters, useWorkspaceName } from "../../../hooks/address.ts";
import { usePages } from "../../../hooks/paging.ts";
import { useQuery } from "../../../hooks/queries.ts";
import { useRole } from "../../../hooks/workspace.ts";
import {
  formatCount,
  formatLanguage,
  formatModel,
  formatModelInSentence,
  formatScore,
  SHIPPED_VERSION,
} from "../../../lib/format.ts";
import { request } from "../../../lib/request.ts";
import { ActionButton } from "../../ui/controls.tsx";
import { Figures, Panel } from "../../ui/layout.tsx";
import { Failure, Loaded, Loading } from "../../ui/states.tsx";
import { Text, Time } from "../../ui/text.tsx";
import { Curves } from "../Curves.tsx";
import { Embedding } from "./Embedding.tsx";
import { TransferCheck } from "./TransferCheck.tsx";
import { LABEL_SOURCES, VersionActions } from "./training.tsx";

interface ClkdViewProps {
  setUp: ModelSetUpQuery["workspace"];
}

/** A workspace's models, and under them the one that the address names, or else the latest. */
export function ClkdView({ setUp }: ClkdViewProps): ReactNode {
  const { canChange } = useRole();
  const workspace = useWorkspaceName();
  const [parameters] = useParameters();
  const pages = usePages(
    ["models", workspace],
    async (after) => (await request(ModelVersionsDocument, { workspace, after })).models,
  );
  if (!pages.nodes)
    return pages.error ? <Failure error={pages.error} retry={pages.retry} /> : <Loading what="models" />;
  const asked = Number.parseInt(parameters.get("model") ?? "", 10);
  const version = asked >= 0 && asked <= pages.totalCount ? asked : pages.totalCount;
  return (
    <>
      <Panel
        title="Versions"
        actions={canChange && <VersionActions setUp={setUp} latest={pages.totalCount} />}
        flush
      >
        <VersionTable models={pages.nodes} active={setUp.activeModelVersion} shown={version} />
        <footer className="panel-foot">
          <p>
            Correct some events, and train a model on that. It is offered to you if Graph + CLKD then beats
            Graph on a fifth of the labels, which are kept out of training. AMI is how well the detected
            events agree with those, where 1 is fully. Separation is how far apart a model’s embedding keeps
            them, which matters only when CLKD is the detector by itself.
          </p>
          {pages.hasMore && (
            <button type="button" aria-busy={pages.isLoadingMore} onClick={pages.loadMore}>
              Earlier models
            </button>
          )}
        </footer>
      </Panel>
      {version !== SHIPPED_VERSION && <Training version={version} />}
      <Embedding version={version} />
      <TransferCheck version={version} />
    </>
  );
}

interface VersionTableProps {
  models: ModelVersionFragment[];
  active: number;
  /** The one whose details are under the table. */
  shown: number;
}

function VersionTable({ models, active, shown }: VersionTableProps): ReactNode {
  const workspace = useWorkspaceName();
  const [, change] = useParameters();
  const row = (version: number, note: ReactNode, cells: ReactNode): ReactNode => (
    <tr key={version} aria-current={version === shown}>
      <th scope="row">
        <button
          type="button"
          className="link"
          onClick={() => change({ model: String(version), message: null })}
        >
          {formatModel(version)}
        </button>
        <p className="quiet small">{note}</p>
      </th>
      {cells}
      <td className="count">
        {version === active ? (
          <span className="badge good">Active</span>
        ) : (
          <ActionButton
            aria-label={`Activate ${formatModelInSentence(version)}`}
            act={() => request(ActivateModelDocument, { workspace, version })}
          >
            Activate
          </ActionButton>
        )}
      </td>
    </tr>
  );
  return (
    <div className="scrolls">
      <table className="models-versions">
        <thead>
          <tr>
            <th scope="col">Model</th>
            <th scope="col">Learned from</th>
            <th scope="col">AMI of Graph + CLKD</th>
            <th scope="col">Separation</th>
            <td />
          </tr>
        </thead>
        <tbody>
          {models.map((model) =>
            row(
              model.version,
              <Time at={model.createdAt} />,
              <>
                <TrainingData model={model} />
                <Refinement refinement={model.refinement} />
                <Comparison comparison={model.comparison} />
              </>,
            ),
          )}
          {row(
            SHIPPED_VERSION,
            "Comes with Groundswell",
            <td colSpan={3}>
              English tweets
              <p className="quiet small">It reads other languages through multilingual word vectors.</p>
            </td>,
          )}
        </tbody>
      </table>
    </div>
  );
}

function TrainingData({ model }: { model: ModelVersionFragment }): ReactNode {
  const { origin, data, labelCounts, startVersion, teacherVersion } = model;
  const notes = [
    ...labelCounts.map(
      ({ source, count }) =>
        `${labelCounts.length > 1 ? formatCount(count) : "All"} ${LABEL_SOURCES[source].counted}`,
    ),
    origin === "ADDED" && "trained elsewhere",
    startVersion != null && `continues ${formatModelInSentence(startVersion)}`,
    teacherVersion != null && `taught by ${formatModelInSentence(teacherVersion)}`,
  ];
  return (
    <td>
      {formatCount(data.labelled, "label")} in {formatCount(data.events, "event")}
      <p className="quiet small">{notes.filter(Boolean).join(" · ")}</p>
    </td>
  );
}

function Refinement({ refinement }: Pick<ModelVersionFragment, "refinement">): ReactNode {
  if (!refinement) {
    return (
      <td>
        Not tested
        <p className="quiet small">It takes about 100 corrected or labelled messages.</p>
      </td>
    );
  }
  const { ami, defaultAmi, messages, beatsDefault } = refinement;
  return (
    <td>
      <Gain score={ami} over={defaultAmi} isGood={beatsDefault} />
      <p className="quiet small">
        Graph: {formatScore(defaultAmi)}, on {formatCount(messages, "unseen message")}
      </p>
    </td>
  );
}

function Gain({
  score,
  over,
  isGood = score > over,
}: {
  score: number;
  over: number;
  isGood?: boolean;
}): ReactNode {
  return (
    <>
      <strong>{formatScore(score)}</strong>{" "}
      <span className={`badge ${isGood ? "good" : "warning"}`}>
        {score < over ? "−" : "+"}
        {formatScore(Math.abs(score - over))}
      </span>
    </>
  );
}

function Comparison({ comparison }: Pick<ModelVersionFragment, "comparison">): ReactNode {
  if (!comparison) {
    return (
      <td>
        Not compared
        <p className="quiet small">Too few labelled messages were new to both.</p>
      </td>
    );
  }
  const { scores, rivalScores, rivalVersion, messages, isModelLabelled } = comparison;
  return (
    <td>
      <Gain score={scores.ami} over={rivalScores.ami} />
      <p className="quiet small">
        {formatModel(rivalVersion)}: {formatScore(rivalScores.ami)}, on{" "}
        {formatCount(messages, `unseen ${isModelLabelled ? "model-labelled " : ""}message`)}
      </p>
    </td>
  );
}

/** What a stored model was trained on, and how that went. */
function Training({ version }: { version: number }): ReactNode {
  const query = useQuery(ModelTrainingDocument, { workspace: useWorkspaceName(), version });
  return (
    <Panel title="Training" hint={formatModel(version)}>
      <Loaded query={query} what="the training">
        {({ model }) =>
          model && (
            <div className="stack">
              <Figures
                figures={{
                  Messages: formatCount(model.data.messages),
                  Labelled: formatCount(model.data.labelled),
                  Events: formatCount(model.data.events),
                  Languages: model.data.languages.map(formatLanguage).join(", ") || "–",
                }}
              />
              <Curves curves={model.curves} />
              <details>
                <summary className="quiet">Settings and sources</summary>
                <dl className="models-record">
                  {model.settings.map(({ name, value }) => (
                    <div key={name}>
                      <dt>{name}</dt>
                      <dd>{value}</dd>
                    </div>
                  ))}
                </dl>
                <Text className="quiet">{model.data.sources.join("; ")}</Text>
              </details>
            </div>
          )
        }
      </Loaded>
    </Panel>
  );
}
