import { scaleLinear } from "d3-scale";
import type { ReactNode } from "react";
import type { EventVolumeQuery } from "../../generated/operations.ts";
import { useParameters } from "../../hooks/useParameters.ts";
import { formatCount, formatLanguage } from "../../lib/format.ts";
import { periodParameters } from "../../lib/period.ts";
import { TimePlot } from "../charts/TimePlot.tsx";
import { TipRows } from "../charts/TipRows.tsx";

const HEIGHT = 150;
/** So that an event of one bucket is a bar and not a wall. */
const LEAST_BUCKETS = 12;

interface VolumeBarsProps {
  volume: NonNullable<EventVolumeQuery["event"]>["volume"];
  /** The languages, from the foot of a bar to its top. */
  order: string[];
  colourOf(language: string): string;
}

export function VolumeBars({ volume, order, colourOf }: VolumeBarsProps): ReactNode {
  const [, change] = useParameters();
  const widthMs = volume.intervalMinutes * 60_000;
  const bars = volume.buckets.map(({ start, messageCount, languages }) => ({
    period: { from: Date.parse(start), until: Date.parse(start) + widthMs },
    messageCount,
    rows: languages
      .toSorted((a, b) => order.indexOf(a.language) - order.indexOf(b.language))
      .map(({ language: id, messageCount: count }) => ({
        id,
        name: formatLanguage(id),
        colour: colourOf(id),
        count,
      })),
  }));
  const start = bars[0].period.from;
  const peak = Math.max(...bars.map(({ messageCount }) => messageCount));
  const y = scaleLinear([0, peak], [HEIGHT, 14]).nice(3);
  const ticks = y.ticks(3).filter(Number.isInteger);
  return (
    <TimePlot
      label={`Messages by language, with a peak of ${formatCount(peak)}`}
      period={{
        from: start,
        until: Math.max(bars[bars.length - 1].period.until, start + LEAST_BUCKETS * widthMs),
      }}
      height={HEIGHT}
      snapMs={widthMs}
      onBrush={(period) => change(periodParameters(period))}
      tip={(moment) => {
        const bar = bars.find(({ period }) => period.from <= moment && moment < period.until);
        return bar && <TipRows period={bar.period} rows={bar.rows} />;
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
                  const height = Math.max(1, HEIGHT - y(count));
                  return (
                    <rect
                      key={id}
                      x={x(period.from) + 0.5}
                      y={Math.min(y(stacked), HEIGHT - 1)}
                      width={Math.max(1, x(period.until) - x(period.from) - 1)}
                      height={height}
                      fill={colour}
                    />
                  );
                })}
              </g>
            );
          })}
          {ticks.slice(1).map((count) => (
            <text key={count} className="chart-note" x={width} y={y(count) - 3} textAnchor="end">
              {formatCount(count)}
            </text>
          ))}
        </>
      )}
    </TimePlot>
  );
}
