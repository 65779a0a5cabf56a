// A list in the panel beside the drawing, whose rows each choose something.

import type { ReactNode } from "react";
import { useState } from "react";
import { Dot } from "./Stage.tsx";

interface ChoiceListProps {
  title: string;
  hint?: string;
  mark?: ReactNode;
  /** No two have the same label. */
  rows: ChoiceRow[];
}

export interface ChoiceRow {
  label: string;
  colour?: string;
  figure?: string;
  onChoose(): void;
}

const FIRST_LISTED = 5;
const MORE_LISTED = 45;

export function ChoiceList({ title, hint, mark, rows }: ChoiceListProps): ReactNode {
  const [listed, setListed] = useState(FIRST_LISTED);
  return (
    <section className="network-list" aria-label={title}>
      <header>
        {mark}
        <h3>{title}</h3>
      </header>
      {hint && <p className="quiet small">{hint}</p>}
      {rows.length === 0 && <p className="small">None</p>}
      <ol>
        {rows.slice(0, listed).map(({ label, colour, figure, onChoose }) => (
          <li key={label}>
            <button type="button" className="choice" title={label} onClick={onChoose}>
              {colour && <Dot colour={colour} />}
              <bdi>{label}</bdi>
              <span className="count quiet small push">{figure}</span>
            </button>
          </li>
        ))}
      </ol>
      {rows.length > listed && (
        <div className="row small">
          <button type="button" className="link" onClick={() => setListed(listed + MORE_LISTED)}>
            List more
          </button>
        </div>
      )}
    </section>
  );
}
