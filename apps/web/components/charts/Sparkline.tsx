import type { ReactNode } from "react";
import type { ActivityFragment } from "../../generated/operations.ts";
import { bucketsOf } from "../../lib/bucketsOf.ts";
import { formatCount } from "../../lib/format.ts";
import { lifeOf } from "../../lib/period.ts";

const [WIDTH, HEIGHT, MOST_BARS] = [96, 24, 24];

/** The shape of an event over its own life. */
export function Sparkline({ activity, colour }: { activity: ActivityFragment; colour: string }): ReactNode {
  const { hours, counts } = activity;
  if (hours.length === 0) return null;
  const sums = bucketsOf(lifeOf(activity), MOST_BARS).count(activity);
  const step = WIDTH / Math.max(sums.length, MOST_BARS / 2);
  const peak = Math.max(...sums);
  const bars = sums.map((sum, index) =>
    sum > 0
      ? `M${index * step} ${HEIGHT}v${-Math.max(1.5, (HEIGHT * sum) / peak)}h${step - 1}V${HEIGHT}z`
      : "",
  );
  return (
    <svg
      className="sparkline"
      role="img"
      aria-label={`Peak of ${formatCount(Math.max(...counts), "message")} in an hour`}
      width={WIDTH}
      height={HEIGHT}
    >
      <path d={bars.join("")} fill={colour} />
    </svg>
  );
}
