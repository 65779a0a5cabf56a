import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { formatCount, formatShortTime } from "../../lib/format.ts";
import { Keywords } from "../shared/Keywords.tsx";
import { Section } from "./Section.tsx";
import { ShortList } from "./ShortList.tsx";

export function Stages({ stages }: { stages: EventDetailsFragment["stages"] }): ReactNode {
  const withNews = stages.filter(({ newKeywords }) => newKeywords.length > 0);
  if (withNews.length === 0) return null;
  return (
    <Section title="What was new" hint="Hour by hour">
      <ShortList>
        {withNews.map(({ start, messageCount, newKeywords }) => (
          <li key={start}>
            <p className="quiet">
              <strong>{formatShortTime(start)}</strong> · {formatCount(messageCount, "message")}
            </p>
            <Keywords words={newKeywords} />
          </li>
        ))}
      </ShortList>
    </Section>
  );
}
