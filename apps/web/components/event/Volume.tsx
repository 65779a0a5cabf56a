// The chart of an event's messages over time, as bars stacked by language, with a mark above them for each key story
// and the forecast after them.

import { least } from "d3-array";
import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import type {
  EventLinkFragment,
  EventVolumeQuery,
  ForecastFragment,
  MainEventFragment,
} from "../../generated/operations.ts";
import { EventVolumeDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useFilters } from "../../hooks/filters.ts";
import type { Query } from "../../hooks/queries.ts";
import { useQuery } from "../../hooks/queries.ts";
import { HORIZON_MINUTES } from "../../lib/forecasts.ts";
import { formatCount, formatDuration, formatLanguage } from "../../lib/format.ts";
import { MINUTE_MS, toPeriodParameters } from "../../lib/period.ts";
import { assignLanguageColours, keepLeading, SERIES_COLOURS, sortLargestFirst } from "../../lib/series.ts";
import { AXIS_HEIGHT, TimePlot, TipRows } from "../ui/charts.tsx";
import { EventTitle } from "../ui/events.tsx";
import { Loaded } from "../ui/states.tsx";
import { ForecastBand, ForecastSentence } from "./Forecast.tsx";

type Mark = EventLinkFragment & { startedAt: string };

interface VolumeProps {
  event: Pick<MainEventFragment, "id" | "languages">;
  /** Of the bars, in pixels. */
  height: number;
  marks?: Mark[];
  onPickMark?(id: string): void;
}

export function Volume({ event, ...chart }: VolumeProps): ReactNode {
  const { from, until, coordinated } = useFilters().messages;
  const query = useQuery(
    EventVolumeDocument,
    { ...useScope(), id: event.id, filter: { from, until, coordinated } },
    { keepPreviousData: true },
  );
  const latest = query.data?.event?.forecast;
  // A forecast does not follow on from a period that ends before it, nor from a part of the messages.
  const forecast =
    latest && coordinated == null && (!until || Date.parse(until) >= Date.parse(latest.at)) ? latest : null;
  const volume = query.data?.event?.volume;
  return (
    <VolumeChart query={query} volume={volume} languages={event.languages} forecast={forecast} {...chart} />
  );
}

interface VolumeChartProps extends Omit<VolumeProps, "event"> {
  /** The query that reads `volume`. */
  query: Query<unknown>;
  volume: VolumeBarsProps["volume"] | undefined;
  languages: { language: string; messageCount: number }[];
  forecast: ForecastFragment | null;
}

/** The bars with their legend, for any messages. */
export function VolumeChart({ query, volume, languages, forecast, ...chart }: VolumeChartProps): ReactNode {
  const minutes = volume?.intervalMinutes;
  const shares = sortLargestFirst(languages);
  const named = keepLeading(shares, LEAST_SHARE).slice(0, SERIES_COLOURS);
  const pickColour = assignLanguageColours(shares);
  return (
    <div aria-busy={query.isLoading}>
      <div className="volume" style={{ minHeight: chart.height + AXIS_HEIGHT }}>
        <Loaded query={query} what="the volume">
          {() =>
            !volume?.buckets[0] ? (
              <p className="quiet">It has no messages in this period.</p>
            ) : (
              <VolumeBars
                volume={volume}
                forecast={forecast}
                order={shares.map(({ language }) => language)}
                pickColour={pickColour}
                {...chart}
              />
            )
          }
        </Loaded>
      </div>
      <ul className="legend">
        {named.map(({ language }) => (
          <li key={language}>
            <span className="swatch" style={{ background: pickColour(language) }} />
            {formatLanguage(language)}
          </li>
        ))}
        {shares.length > named.length && <li>and {shares.length - named.length} more</li>}
        {chart.onPickMark && (
          <li>
            <span className="story-mark" /> Key development
          </li>
        )}
        {forecast && (
          <li>
            <span className="swatch forecast-band" /> Forecast, 80% interval
          </li>
        )}
        <li className="push">
          {minutes && `A bar is ${formatDuration(minutes * 60)}. `}Drag to choose a period
        </li>
      </ul>
      {forecast && <ForecastSentence forecast={forecast} />}
    </div>
  );
}

/** The legend names a language only if it has this share of the commonest one's messages. */
const LEAST_SHARE = 0.01;
/** The pixels above the bars that are left for marks, and how near to one the pointer must be. */
const [MARK_LANE, MARK_REACH] = [14, 6];
/** The axis spans at least this many buckets, so that a single bar does not fill the chart. */
const LEAST_BUCKETS = 12;
/** The scale makes room for a forecast of up to this many times the peak. One above that is cut off. */
const MOST_HEADROOM = 3;

interface VolumeBarsProps extends Omit<VolumeProps, "event"> {
  volume: NonNullable<EventVolumeQuery["event"]>["volume"];
  forecast: ForecastFragment | null;
  /** The languages, from the foot of a bar to its top. */
  order: string[];
  pickColour(language: string): string;
}

function VolumeBars({
  volume,
  forecast,
  order,
  pickColour,
  height: full,
  marks = [],
  onPickMark,
}: VolumeBarsProps): ReactNode {
  const [, change] = useParameters();
  const widthMs = volume.intervalMinutes * MINUTE_MS;
  const bars = volume.buckets.map(({ start, messageCount, languages }) => ({
    period: { from: Date.parse(start), until: Date.parse(start) + widthMs },
    messageCount,
    rows: languages
      .toSorted((a, b) => order.indexOf(a.language) - order.indexOf(b.language))
      .map(({ language: id, messageCount: count }) => ({
        id,
        name: formatLanguage(id),
        colour: pickColour(id),
        count,
      })),
  }));
  const start = bars[0].period.from;
  const peak = Math.max(...bars.map(({ messageCount }) => messageCount));
  const barShare = volume.intervalMinutes / HORIZON_MINUTES;
  const reach = Math.min((forecast?.high ?? 0) * barShare, MOST_HEADROOM * peak);
  const y = scaleLinear([0, Math.max(peak, reach)], [full, MARK_LANE]).nice(2);
  const ticks = y.ticks(2).filter(Number.isInteger);
  const findMark = (moment: number, msPerPixel: number): Mark | undefined => {
    const measure = ({ startedAt }: Mark): number => Math.abs(Date.parse(startedAt) - moment) / msPerPixel;
    return least(
      marks.filter((mark) => measure(mark) <= MARK_REACH),
      measure,
    );
  };
  const plot = (
    <TimePlot
      label={`Messages by language, with a peak of ${formatCount(peak)}`}
      period={{
        from: start,
        until: Math.max(bars[bars.length - 1].period.until, start + LEAST_BUCKETS * widthMs),
      }}
      height={full}
      snapMs={widthMs}
      onBrush={(period) => change(toPeriodParameters(period))}
      onPick={(moment, msPerPixel) => {
        const mark = findMark(moment, msPerPixel);
        if (mark) onPickMark?.(mark.id);
      }}
      tip={(moment, _top, msPerPixel) => {
        const bar = bars.find(({ period }) => period.from <= moment && moment < period.until);
        const mark = findMark(moment, msPerPixel);
        return (
          (bar || mark) && (
            <>
              {bar && <TipRows period={bar.period} rows={bar.rows} />}
              {mark && (
                <div>
                  <span className="story-mark" /> <EventTitle event={mark} />
                </div>
              )}
            </>
          )
        );
      }}
    >
      {(x, width) => (
        <>
          <g className="axis">
            {ticks.map((count) => (
              <line key={count} x2={width} y1={y(count)} y2={y(count)} />
            ))}
          </g>
          {bars.map(({ period, rows }) => {
            let stacked = 0;
            return (
              <g key={period.from}>
                {rows.map(({ id, colour, count }) => {
                  stacked += count;
                  const height = Math.max(1, full - y(count));
                  return (
                    <rect
                      key={id}
                      x={x(period.from) + 0.5}
                      y={Math.min(y(stacked), full - 1)}
                      width={Math.max(1, x(period.until) - x(period.from) - 1)}
                      height={height}
                      fill={colour}
                    />
                  );
                })}
              </g>
            );
          })}
          {marks.map(({ id, startedAt }) => (
            <rect key={id} className="story-mark" x={x(Date.parse(startedAt)) - 1} width={2} height={9} />
          ))}
          {/* The scale keeps clear of the bars that matter most: an active event's last, and another's first. */}
          {ticks.slice(1).map((count) => (
            <text
              key={count}
              className="chart-note"
              x={forecast ? 0 : width}
              y={y(count) + 11}
              textAnchor={forecast ? "start" : "end"}
            >
              {formatCount(count)}
            </text>
          ))}
        </>
      )}
    </TimePlot>
  );
  return (
    <div className="volume-chart">
      {plot}
      {forecast && <ForecastBand forecast={forecast} barShare={barShare} y={y} />}
    </div>
  );
}
