// The workspace's live sources, each with its health, its counts and its gaps.

import { Pause, Play, Plus, RotateCw, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { LiveSourceFragment, SourceHealth } from "../../generated/operations.ts";
import {
  PauseSourceDocument,
  RemoveSourceDocument,
  ResumeSourceDocument,
  SourcesDocument,
} from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { useRefreshOn } from "../../hooks/live.ts";
import { usePages } from "../../hooks/paging.ts";
import { useClock } from "../../hooks/preferences.ts";
import { useRole } from "../../hooks/workspace.ts";
import { formatCount, formatDuration, formatElapsed, formatEnum, formatLanguage } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { ActionButton } from "../ui/controls.tsx";
import { Confirm } from "../ui/dialogs.tsx";
import { Figures, PageLink, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Empty } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import { AddSource } from "./AddSource.tsx";
import { asSentence } from "./wording.ts";

export function SourceList(): ReactNode {
  const { isAdmin } = useRole();
  const workspace = useWorkspaceName();
  const [isAdding, setAdding] = useState(false);
  const pages = usePages(
    ["sources", workspace],
    async (after) => (await request(SourcesDocument, { workspace, after })).sources,
  );
  useRefreshOn("sources", pages.retry);
  return (
    <Panel
      title="Live sources"
      flush
      actions={
        isAdmin && (
          <button type="button" onClick={() => setAdding(true)}>
            <Plus /> Add source
          </button>
        )
      }
    >
      <Paged
        pages={pages}
        noun="source"
        empty={
          <Empty title="No live sources">
            {isAdmin ? "Follow" : "Ask an admin to follow"} Bluesky, Mastodon, a news feed or a folder, and
            the events keep up with it.
          </Empty>
        }
      >
        {(sources) => (
          <ol className="rows">
            {sources.map((source) => (
              <SourceRow key={source.id} source={source} />
            ))}
          </ol>
        )}
      </Paged>
      {isAdding && <AddSource onClose={() => setAdding(false)} />}
    </Panel>
  );
}

const TONES: Record<SourceHealth, string> = {
  WAITING: "",
  HEALTHY: "good",
  RETRYING: "warning",
  RATE_LIMITED: "warning",
  FAILING: "problem",
  PAUSED: "",
};

function SourceRow({ source }: { source: LiveSourceFragment }): ReactNode {
  const { id, name, health, problem, retryAt, lagSeconds, lastRejection, counts, gaps } = source;
  const clock = useClock();
  const rarer = (["edited", "deleted", "rejected"] as const).filter((kind) => counts[kind] > 0);
  return (
    <li className="data-entry data-source">
      <div className="data-line">
        <div>
          <div className="row">
            <h3>
              <PageLink path="/" parameters={{ source: id }} title="See its events">
                <bdi>{name}</bdi>
              </PageLink>
            </h3>
            <span className={`badge ${TONES[health]}`}>{formatEnum(health)}</span>
          </div>
          <SourceSummary source={source} />
        </div>
        <SourceActions source={source} />
      </div>
      <Figures
        figures={{
          Lag: lagSeconds == null ? "–" : formatDuration(lagSeconds),
          Added: formatCount(counts.added),
          Skipped: formatCount(counts.skipped),
          ...Object.fromEntries(
            rarer.map((kind) => [formatEnum(kind.toUpperCase()), formatCount(counts[kind])]),
          ),
        }}
      />
      {problem && (
        <p className={`callout ${health === "HEALTHY" ? "" : TONES[health]}`}>
          {problem}
          {retryAt && ` It tries again at ${clock.at(retryAt).toFormat("HH:mm:ss")}.`}
        </p>
      )}
      {lastRejection && <p className="quiet">The latest rejection: {asSentence(lastRejection)}</p>}
      {gaps.totalCount > 0 && <Gaps gaps={gaps} />}
    </li>
  );
}

function SourceSummary({ source }: { source: LiveSourceFragment }): ReactNode {
  const { kindLabel, shortUrl, hashtag, localOnly, hasToken, pollSeconds, keywords, languages } = source;
  const parts = [
    kindLabel,
    source.path ?? shortUrl,
    source.files.join(", "),
    source.readOptions.join(", "),
    hashtag && `#${hashtag}`,
    localOnly && "its own accounts",
    hasToken ? "with a token" : pollSeconds > 0 && `every ${formatDuration(pollSeconds)}`,
    languages.map(formatLanguage).join(", "),
  ];
  return (
    <p className="quiet">
      {parts.filter(Boolean).join(" · ")}
      {keywords.length > 0 && " · with any of "}
      {keywords.map((keyword, index) => (
        <span key={keyword}>
          {index > 0 && ", "}
          <Text className="cited">{keyword}</Text>
        </span>
      ))}
    </p>
  );
}

function Gaps({ gaps: { totalCount, nodes } }: Pick<LiveSourceFragment, "gaps">): ReactNode {
  const clock = useClock();
  return (
    <details className="data-gaps">
      <summary>{formatCount(totalCount, "gap")}, where something may be missing</summary>
      <ol>
        {nodes.map(({ from, to, reason }) => (
          <li key={to}>
            <strong>{clock.period(from, to)}</strong> ({formatElapsed(from, to)})
            <p className="quiet">{reason}</p>
          </li>
        ))}
        {totalCount > nodes.length && (
          <li className="quiet">And {formatCount(totalCount - nodes.length, "earlier one")}.</li>
        )}
      </ol>
    </details>
  );
}

function SourceActions({ source: { name, health, hasToken } }: { source: LiveSourceFragment }): ReactNode {
  const { isAdmin } = useRole();
  const variables = { workspace: useWorkspaceName(), name };
  const [isRemoving, setRemoving] = useState(false);
  const pause = (): Promise<unknown> => request(PauseSourceDocument, variables);
  const resume = (): Promise<unknown> => request(ResumeSourceDocument, variables);
  const isPaused = health === "PAUSED";
  return (
    <div className="row">
      {(health === "FAILING" || health === "RETRYING") && (
        <ActionButton act={resume}>
          <RotateCw /> Try now
        </ActionButton>
      )}
      <ActionButton act={isPaused ? resume : pause}>
        {isPaused ? <Play /> : <Pause />} {isPaused ? "Resume" : "Pause"}
      </ActionButton>
      {isAdmin && (
        <button
          type="button"
          className="plain icon"
          aria-label={`Remove ${name}`}
          title="Remove"
          onClick={() => setRemoving(true)}
        >
          <Trash2 />
        </button>
      )}
      {isRemoving && (
        <Confirm
          title={`Remove ${name}?`}
          verb="Remove source"
          onConfirm={() => request(RemoveSourceDocument, variables)}
          onClose={() => setRemoving(false)}
        >
          Its messages stay. Its place in the stream{hasToken && ", its token"} and its record of gaps are
          forgotten. To stop for a while, pause it instead.
        </Confirm>
      )}
    </div>
  );
}
