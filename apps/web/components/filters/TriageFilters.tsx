// The filters by a message's kind and urgency, and by an event's type.

import type { ReactNode } from "react";
import { useParameters } from "../../hooks/address.ts";
import { useFilters } from "../../hooks/filters.ts";
import {
  EVENT_TYPES,
  KIND_NAMES,
  KINDS,
  pickKindColour,
  TYPE_NAMES,
  URGENCY_LEVELS,
} from "../../lib/triage.ts";
import { Choice } from "../ui/menus.tsx";
import { CheckChoice, FilterMenu } from "./FilterMenu.tsx";

export function KindFilter(): ReactNode {
  const { kinds, eyewitness, coordinated } = useFilters().messages;
  const chosen = [
    ...(kinds ?? []).map((kind) => KIND_NAMES[kind]),
    ...(eyewitness ? ["Eyewitnesses"] : []),
    ...(coordinated == null ? [] : [coordinated ? "Coordinated" : "Not coordinated"]),
  ];
  return (
    <FilterMenu name="Kind" value={chosen.join(", ")}>
      {() => (
        <>
          {KINDS.map((kind) => (
            <CheckChoice key={kind} parameter="kind" value={kind.toLowerCase()}>
              <span className="swatch" style={{ background: pickKindColour(kind) }} /> {KIND_NAMES[kind]}
            </CheckChoice>
          ))}
          <hr />
          <CheckChoice parameter="eyewitness" value="only">
            Only eyewitnesses
          </CheckChoice>
          <CheckChoice parameter="coordinated" value={coordinated ? "only" : "without"}>
            {coordinated ? "Only" : "Without"} coordinated accounts
          </CheckChoice>
        </>
      )}
    </FilterMenu>
  );
}

const LEAST_NAMES: Record<string, string> = {
  Critical: "Critical",
  High: "High or more",
  Medium: "Medium or more",
};

/** `unset` says what the page shows while no least urgency is chosen. */
export function UrgencyFilter({ unset = "Any urgency" }: { unset?: string }): ReactNode {
  const [, change] = useParameters();
  const minUrgency = useFilters().messages.minUrgency ?? 0;
  const current = URGENCY_LEVELS.find(({ least }) => least === minUrgency);
  return (
    <FilterMenu name="Urgency" value={current && LEAST_NAMES[current.name]}>
      {(close) =>
        URGENCY_LEVELS.filter(({ name }) => LEAST_NAMES[name] !== unset).map(({ name, least }) => (
          <Choice
            key={name}
            isCurrent={least === minUrgency}
            onChoose={() => {
              change({ urgency: least > 0 ? name.toLowerCase() : null });
              close();
            }}
          >
            {LEAST_NAMES[name] ?? unset}
          </Choice>
        ))
      }
    </FilterMenu>
  );
}

export function TypeFilter(): ReactNode {
  const { eventTypes } = useFilters().events;
  return (
    <FilterMenu name="Type" value={eventTypes?.map((type) => TYPE_NAMES[type]).join(", ")}>
      {() =>
        EVENT_TYPES.map((type) => (
          <CheckChoice key={type} parameter="type" value={type.toLowerCase()}>
            {TYPE_NAMES[type]}
          </CheckChoice>
        ))
      }
    </FilterMenu>
  );
}
