// The small line charts of a training, such as its loss by epoch.

import { scaleLinear } from "d3-scale";
import { line } from "d3-shape";
import type { ReactNode } from "react";
import type { CurveFragment } from "../../generated/operations.ts";
import { useWidth } from "../../hooks/browser.ts";
import { useClock } from "../../hooks/preferences.ts";
import { HOUR_MS } from "../../lib/period.ts";

const CAPTIONS: Record<string, { title: string; isHourly?: boolean }> = {
  total: { title: "Loss" },
  validation: { title: "Validation separation" },
  triplet: { title: "Triplet loss" },
  feature: { title: "Feature distillation" },
  relation: { title: "Relation distillation" },
  drift: { title: "Hashtag drift", isHourly: true },
  topics: { title: "Topics", isHourly: true },
};

/** Draws each curve in a chart of its own, since their scales differ. */
export function Curves({ curves }: { curves: CurveFragment[] }): ReactNode {
  return (
    <div className="models-curves">
      {Object.entries(CAPTIONS).map(([name, caption]) => {
        const points = curves.find((curve) => curve.name === name)?.points;
        return points && <CurveChart key={name} points={points} {...caption} />;
      })}
    </div>
  );
}

interface CurveChartProps {
  title: string;
  points: CurveFragment["points"];
  /** Its steps are hours of the stream, not epochs. */
  isHourly?: boolean;
}

const [TOP, BOTTOM, HEIGHT, LEFT, RIGHT] = [8, 92, 112, 38, 4];
const VALUE = new Intl.NumberFormat("en", { maximumSignificantDigits: 3 });
const TICK = new Intl.NumberFormat("en", { maximumSignificantDigits: 4 });

function CurveChart({ title, points, isHourly }: CurveChartProps): ReactNode {
  const [ref, width] = useWidth();
  const clock = useClock();
  const [first, last] = [points[0], points[points.length - 1]];
  const x = scaleLinear([first.step, last.step], [LEFT, width - RIGHT]);
  const values = points.map(({ loss }) => loss);
  const y = scaleLinear([Math.min(...values), Math.max(...values)], [BOTTOM, TOP]).nice(3);
  const formatStep = (step: number): string => (isHourly ? clock.shortTime(step * HOUR_MS) : `Epoch ${step}`);
  const label = `${title}: from ${VALUE.format(first.loss)} to ${VALUE.format(last.loss)}`;
  return (
    <figure ref={ref} className="models-curve">
      <figcaption>
        <span className="quiet small">{title}</span>
        <strong className="count">{VALUE.format(last.loss)}</strong>
      </figcaption>
      <svg role="img" aria-label={label} width="100%" height={HEIGHT}>
        <g className="axis">
          {y.ticks(3).map((tick) => (
            <g key={tick} transform={`translate(0 ${y(tick)})`}>
              <line x1={LEFT} x2="100%" />
              <text x={LEFT - 6} dy="0.32em" textAnchor="end">
                {TICK.format(tick)}
              </text>
            </g>
          ))}
          {first !== last && (
            <text x={LEFT} y={HEIGHT - 3}>
              {formatStep(first.step)}
            </text>
          )}
          <text x="100%" y={HEIGHT - 3} textAnchor="end">
            {formatStep(last.step)}
          </text>
        </g>
        <path d={line()(points.map(({ step, loss }) => [x(step), y(loss)])) ?? undefined} />
        <circle cx={x(last.step)} cy={y(last.loss)} r={3} />
      </svg>
    </figure>
  );
}
