import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { fillBuckets } from "../../lib/fillBuckets.ts";
import { formatCount, formatDay, formatDuration, formatShortTime, formatTime } from "../../lib/format.ts";
import { languageColours } from "../../lib/languageColours.ts";
import { largestFirst } from "../../lib/largestFirst.ts";
import { Section } from "./Section.tsx";

/** Bars stacked by language, in the colours of the language list. */
export function VolumeChart({ event: { volume, languages } }: { event: EventDetailsFragment }): ReactNode {
  const columns = fillBuckets(volume);
  if (columns.length === 0) return null;
  const [peak] = largestFirst(volume.buckets);
  const interval = formatDuration(volume.intervalMinutes * 60);
  const formatStart = volume.intervalMinutes < 1440 ? formatShortTime : formatDay;
  const peakText = `${formatCount(peak.messageCount, "message")} (${formatStart(peak.start)})`;
  const colourOf = languageColours(languages);
  const stack = largestFirst(languages).map(({ language }) => language);
  const timeAt = (share: number): number =>
    columns[0].start + share * columns.length * volume.intervalMinutes * 60_000;
  return (
    <Section title="Volume" hint={`Messages per ${interval}. Peak: ${peakText}`}>
      <div className="chart" role="img" aria-label={`Messages per ${interval}, with a peak of ${peakText}`}>
        <div className="y-axis">
          <span>{formatCount(peak.messageCount)}</span>
          <span>0</span>
        </div>
        <div className="bars">
          {columns.map(({ start, bucket }) => (
            <div
              key={start}
              title={`${formatTime(start)}: ${formatCount(bucket?.messageCount ?? 0, "message")}`}
            >
              {bucket?.languages.map(({ language, messageCount }) => (
                <span
                  key={language}
                  style={{
                    height: `${(100 * messageCount) / peak.messageCount}%`,
                    background: colourOf(language),
                    order: stack.indexOf(language),
                  }}
                />
              ))}
            </div>
          ))}
        </div>
        <div className="x-axis">
          {[0, 0.5, 1].map((share) => (
            <span key={share}>{formatStart(timeAt(share))}</span>
          ))}
        </div>
      </div>
    </Section>
  );
}
