import { sum } from "d3-array";
import type { ReactNode } from "react";
import type { EventDetailsFragment } from "../../generated/operations.ts";
import { formatCount, formatDuration, formatLanguage } from "../../lib/format.ts";
import { languageColours } from "../../lib/languageColours.ts";
import { Post } from "../text/Post.tsx";
import { Panel } from "../ui/Panel.tsx";
import { ShortList } from "../ui/ShortList.tsx";

/** Which language had the story first, and how long each other took. */
export function FirstReports({ shares }: { shares: EventDetailsFragment["languages"] }): ReactNode {
  const known = shares.filter(({ language }) => language !== "und");
  if (known.length === 0) return null;
  const colourOf = languageColours(shares);
  const all = sum(known, ({ messageCount }) => messageCount);
  // In a large event, a language of one or two messages is mostly a short text that was taken for it.
  const isTelling = (rank: number): boolean =>
    rank === 0 || known[rank].messageCount >= Math.min(3, all / 100);
  const rows = known.map(({ language, messageCount, lagSeconds, firstMessage }, rank) => (
    <li key={language} className="first-report">
      <div className="row">
        <span className="swatch" style={{ background: colourOf(language) }} />
        <h3>{formatLanguage(language)}</h3>
        <span className="quiet small">{formatCount(messageCount, "message")}</span>
        <span className={`badge push ${rank === 0 ? "accent" : ""}`}>
          {rank === 0 ? "First" : `${formatDuration(lagSeconds - known[0].lagSeconds)} later`}
        </span>
      </div>
      {firstMessage ? <Post message={firstMessage} /> : <p className="quiet">It has been deleted.</p>}
    </li>
  ));
  return (
    <Panel title="First in each language" hint="Earliest in this collection" flush>
      <ShortList highlights={rows.filter((_, rank) => isTelling(rank)).slice(0, 3)}>{rows}</ShortList>
    </Panel>
  );
}
