import { maxIndex } from "d3-array";
import type { ReactNode } from "react";
import type { Band } from "../../lib/streamOf.ts";
import { LETTER_WIDTH, withoutOverlaps } from "../../lib/withoutOverlaps.ts";

interface PeakLabelsProps {
  layers: { id: string; tag: string; colour: string; band: Band }[];
  /** Of the whole stream. */
  outline: Band;
  /** The middle of a bucket, and the height of a count, in pixels. */
  x(bucket: number): number;
  y(messages: number): number;
  width: number;
}

const HEIGHT = 14;

/** Names each layer where it is thickest: above the stream or, if that is taken, below it. */
export function PeakLabels({ layers, outline, x, y, width }: PeakLabelsProps): ReactNode {
  const candidates = layers.flatMap(({ id, tag, colour, band }) => {
    const bucket = maxIndex(band, ([low, high]) => high - low);
    // The label of a layer too thin to see would seem to name its neighbour.
    if (Math.abs(y(band[bucket][0]) - y(band[bucket][1])) < 1) return [];
    const size = { width: tag.length * LETTER_WIDTH + 8, height: HEIGHT };
    const left = Math.max(0, Math.min(x(bucket) - size.width / 2, width - size.width));
    // A label stays clear of the stream along its whole length.
    const under = outline.filter(
      (_, index) => index === bucket || (x(index) > left && x(index) < left + size.width),
    );
    const reach = Math.max(...under.map(([, high]) => high));
    const label = { id, tag, colour, left, ...size, peak: x(bucket) };
    return [
      { ...label, top: y(reach) - HEIGHT - 3, line: [y(reach) - 3, y(band[bucket][1])] },
      { ...label, top: y(-reach) + 3, line: [y(-reach) + 3, y(band[bucket][0])] },
    ];
  });
  return withoutOverlaps(candidates).map(({ id, tag, colour, left, top, width, peak, line }) => (
    <g key={id}>
      <line x1={peak} x2={peak} y1={line[0]} y2={line[1]} stroke={colour} />
      <text className="chart-label" x={left + width / 2} y={top + 11} textAnchor="middle">
        {tag}
      </text>
    </g>
  ));
}
