import type { ReactNode } from "react";
import type { EventDetailsFragment, PlaceCountFragment } from "../../generated/operations.ts";
import { formatCount } from "../../lib/format.ts";
import { Section } from "./Section.tsx";

interface Row {
  key: string;
  label: string;
  /** Tells a place from its namesakes. */
  fullLabel: string;
  count: number;
}

export function Places({
  event: { named, origins, retweetFlows },
}: {
  event: EventDetailsFragment;
}): ReactNode {
  if (named.length + origins.length === 0) return null;
  const flows = retweetFlows.map(({ from, to, count }) => ({
    key: `${from.id} ${to.id}`,
    label: from.id === to.id ? `Within ${from.name}` : `${from.name} → ${to.name}`,
    fullLabel: `From ${from.fullName} to ${to.fullName}`,
    count,
  }));
  return (
    <Section
      title="Places"
      hint={
        <a href="https://www.geonames.org/" rel="noreferrer">
          GeoNames, CC BY 4.0
        </a>
      }
    >
      <Ranking title="Named in messages" rows={named.map(rowOf)} />
      <Ranking title="Posted from" rows={origins.map(rowOf)} />
      <Ranking title="Reposts, from author to reposter" rows={flows} />
    </Section>
  );
}

function rowOf({ place, messageCount }: PlaceCountFragment): Row {
  return { key: place.id, label: place.name, fullLabel: place.fullName, count: messageCount };
}

function Ranking({ title, rows }: { title: string; rows: Row[] }): ReactNode {
  if (rows.length === 0) return null;
  const isRepeated = (label: string): boolean => rows.filter((row) => row.label === label).length > 1;
  return (
    <div className="places">
      <h3>{title}</h3>
      <ol aria-label={title}>
        {rows.map(({ key, label, fullLabel, count }) => (
          <li key={key}>
            <span title={fullLabel}>{isRepeated(label) ? fullLabel : label}</span>
            <span className="count">{formatCount(count)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
