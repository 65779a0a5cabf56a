import type { ReactNode } from "react";
import type { EventListingFragment } from "../../generated/operations.ts";
import { fillBuckets } from "../../lib/fillBuckets.ts";
import { formatCount, formatDuration } from "../../lib/format.ts";

export function Sparkline({ volume }: { volume: EventListingFragment["volume"] }): ReactNode {
  const counts = [0, ...fillBuckets(volume).map(({ bucket }) => bucket?.messageCount ?? 0), 0];
  const peak = Math.max(1, ...counts);
  return (
    <svg
      className="sparkline"
      role="img"
      viewBox={`0 0 ${counts.length - 1} ${peak}`}
      preserveAspectRatio="none"
    >
      <title>{`Peak: ${formatCount(peak, "message")} in ${formatDuration(volume.intervalMinutes * 60)}`}</title>
      <polyline points={counts.map((count, index) => `${index},${peak - count}`).join(" ")} />
    </svg>
  );
}
