// The view of a topic model, which charts how its topics drift from slot to slot. A slot is one hour of the stream.

import { greatest, least, rollup, sum } from "d3-array";
import { ChevronLeft, ChevronRight } from "lucide-react";
import type { ReactNode } from "react";
import type { DriftSlotFragment, KeptRunFragment } from "../../generated/operations.ts";
import { SetDetectorDocument, TopicDriftDocument } from "../../generated/operations.ts";
import { useParameters, useWorkspaceName } from "../../hooks/address.ts";
import { useClock } from "../../hooks/preferences.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useRole } from "../../hooks/workspace.ts";
import { toInstant } from "../../lib/addresses.ts";
import { describeRun } from "../../lib/format.ts";
import { HOUR_MS, roundOutToHours, toParameter } from "../../lib/period.ts";
import { request } from "../../lib/request.ts";
import { pickSeriesColour, SERIES_COLOURS } from "../../lib/series.ts";
import { TimePlot } from "../ui/charts.tsx";
import { ActionButton } from "../ui/controls.tsx";
import { Panel } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import { describeSlot, SlotTopics, useSlotTopics } from "./SlotTopics.tsx";

/** The topic model that the address names, or else the one that was active last. */
export function TopicsView({ runs }: { runs: KeptRunFragment[] }): ReactNode {
  const { canChange } = useRole();
  const workspace = useWorkspaceName();
  const [parameters] = useParameters();
  const modelled = runs.filter(({ detectorDetails }) => detectorDetails?.counts === "topic");
  const run = modelled.find(({ id }) => id === parameters.get("topicRun")) ?? modelled[0];
  if (run) return <Drift key={run.id} run={run} choices={modelled} />;
  return (
    <div className="panel">
      <Empty
        title="No topic model yet"
        actions={
          <ActionButton
            className="primary"
            act={() => request(SetDetectorDocument, { workspace, detector: "rl-lda", trial: true })}
          >
            Try RL-LDA
          </ActionButton>
        }
      >
        RL-LDA learns topics hour by hour, and links them into events.{" "}
        {canChange ? "A trial leaves everyone’s events as they are." : "Ask an analyst to train it."}
      </Empty>
    </div>
  );
}

/** A stretch of a topic model's hours, and the topics of one of them. */
function Drift({ run, choices }: { run: KeptRunFragment; choices: KeptRunFragment[] }): ReactNode {
  const [parameters, change] = useParameters();
  const clock = useClock();
  const until = toInstant(parameters.get("until"));
  const variables = {
    workspace: useWorkspaceName(),
    run: run.id,
    knownAt: until && toParameter(Date.parse(until) - 1),
  };
  const query = useQuery(TopicDriftDocument, variables, { keepPreviousData: true });
  const slots = query.data?.topicSlots.nodes.toReversed() ?? [];
  const slot = slots.find(({ start }) => start === toInstant(parameters.get("hour"))) ?? slots.at(-1);
  const choose = ({ start }: DriftSlotFragment): void => change({ hour: start }, { replace: true });
  const leading = findLeadingTopics(slots);
  const coloured = leading.map(({ number }) => number);
  return (
    <>
      <Panel
        title="Drift"
        hint="Each topic’s share of the words, and how far each hour’s hashtags are from the last."
        isBusy={query.isLoading}
        actions={
          <>
            <select
              aria-label="Run"
              value={run.id}
              onChange={({ target }) => change({ topicRun: target.value })}
            >
              {choices.map((choice) => (
                <option key={choice.id} value={choice.id}>
                  {describeRun(choice)}
                </option>
              ))}
            </select>
            <button
              type="button"
              disabled={!query.data?.topicSlots.pageInfo.hasNextPage}
              onClick={() => change({ until: slots[0].start, hour: null })}
            >
              <ChevronLeft /> Earlier
            </button>
            <button type="button" disabled={!until} onClick={() => change({ until: null, hour: null })}>
              Latest <ChevronRight />
            </button>
          </>
        }
      >
        <Loaded query={query} what="the topics">
          {() =>
            slot ? (
              <div className="models-drift">
                <DriftChart slots={slots} coloured={coloured} chosen={slot} onChoose={choose} />
                <input
                  type="range"
                  aria-label="Hour"
                  aria-valuetext={clock.time(slot.start)}
                  max={slots.length - 1}
                  value={slots.indexOf(slot)}
                  onChange={({ target }) => choose(slots[target.valueAsNumber])}
                />
                <div className="legend">
                  {leading.map((topic, rank) => (
                    <TopicKey
                      key={topic.number}
                      run={run.id}
                      topic={topic}
                      colour={pickSeriesColour(rank)}
                      onChoose={() => choose(topic.peak)}
                    />
                  ))}
                  <span>
                    <i className="swatch models-rest" /> Other topics
                  </span>
                </div>
              </div>
            ) : (
              <Empty title="No topics at this time">The model has had no message with words by then.</Empty>
            )
          }
        </Loaded>
      </Panel>
      {slot && <SlotTopics run={run} slot={slot} coloured={coloured} />}
    </>
  );
}

interface DriftChartProps {
  /** Earliest first. */
  slots: DriftSlotFragment[];
  /** The numbers of the topics that have a colour, in its order. */
  coloured: number[];
  chosen: DriftSlotFragment;
  onChoose(slot: DriftSlotFragment): void;
}

const [SHARES_HEIGHT, HEIGHT, DRIFT_HEIGHT] = [170, 250, 56];

function DriftChart({ slots, coloured, chosen, onChoose }: DriftChartProps): ReactNode {
  const clock = useClock();
  const mostDrift = Math.max(...slots.map(({ divergence }) => divergence ?? 0));
  const slotAt = (moment: number): DriftSlotFragment =>
    least(slots, ({ start }) => Math.abs(Date.parse(start) + HOUR_MS / 2 - moment)) ?? chosen;
  return (
    <TimePlot
      label="The topics’ shares and the hashtags’ drift, by the hour"
      period={roundOutToHours(slots[0].start, slots[slots.length - 1].start)}
      height={HEIGHT}
      onPick={(moment) => onChoose(slotAt(moment))}
      tip={(moment) => (
        <>
          <strong>{clock.time(slotAt(moment).start)}</strong>
          {describeSlot(slotAt(moment))}
        </>
      )}
    >
      {(x) => {
        const step = x(HOUR_MS) - x(0);
        const width = Math.max(1, step > 4 ? step - 1 : step);
        return (
          <>
            {slots.map((slot) => {
              const shares = coloured.map(
                (number) => slot.topics.find((topic) => topic.number === number)?.share ?? 0,
              );
              const drift = (DRIFT_HEIGHT * (slot.divergence ?? 0)) / (mostDrift || 1);
              return (
                <g key={slot.start} transform={`translate(${x(Date.parse(slot.start))})`}>
                  <rect className="models-rest" width={width} height={SHARES_HEIGHT} />
                  {coloured.map((number, rank) => (
                    <rect
                      key={number}
                      y={SHARES_HEIGHT * (1 - sum(shares.slice(0, rank + 1)))}
                      width={width}
                      height={SHARES_HEIGHT * shares[rank]}
                      fill={pickSeriesColour(rank)}
                    />
                  ))}
                  <rect
                    className={slot.retrained ? "models-retrained" : "models-kept"}
                    y={HEIGHT - drift - 2}
                    width={width}
                    height={drift + 2}
                  />
                </g>
              );
            })}
            <text className="chart-note" y={HEIGHT - DRIFT_HEIGHT - 6}>
              {mostDrift > 0
                ? `Hashtag drift, up to ${mostDrift.toFixed(2)}; faint where the model was kept`
                : "No hashtag drift is measured"}
            </text>
            <rect
              className="models-ring"
              x={x(Date.parse(chosen.start))}
              y={1}
              width={width}
              height={HEIGHT - 1}
            />
          </>
        );
      }}
    </TimePlot>
  );
}

interface TopicKeyProps {
  run: string;
  topic: LeadingTopic;
  colour: string;
  onChoose(): void;
}

const WORDS = 3;

/** An entry of the legend, which names a topic by its words in its peak hour. A click goes to that hour. */
function TopicKey({ run, topic, colour, onChoose }: TopicKeyProps): ReactNode {
  const { data, isLoading } = useSlotTopics(run, topic.peak);
  const words = data?.topicSlots.nodes[0]?.topics.find(({ number }) => number === topic.number)?.words;
  const name = words
    ?.slice(0, WORDS)
    .map(({ text }) => text)
    .join(" ");
  return (
    <button type="button" className="link" title="Go to its peak" aria-busy={isLoading} onClick={onChoose}>
      <i className="swatch" style={{ background: colour }} />
      <Text>{name ?? `Topic ${topic.number}`}</Text>
    </button>
  );
}

interface LeadingTopic {
  number: number;
  /** The hour in which its share was largest. */
  peak: DriftSlotFragment;
}

/** The topics that get a colour: those with the largest shares over all these hours, largest first. */
function findLeadingTopics(slots: DriftSlotFragment[]): LeadingTopic[] {
  const shares = slots.flatMap((slot) => slot.topics.map((topic) => ({ ...topic, slot })));
  const topics = rollup(
    shares,
    (own) => ({
      total: sum(own, ({ share }) => share),
      peak: (greatest(own, ({ share }) => share) ?? own[0]).slot,
    }),
    ({ number }) => number,
  );
  return [...topics]
    .sort(([, a], [, b]) => b.total - a.total)
    .slice(0, SERIES_COLOURS)
    .map(([number, { peak }]) => ({ number, peak }));
}
