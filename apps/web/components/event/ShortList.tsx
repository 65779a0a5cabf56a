import { type ReactNode, useState } from "react";

const ROWS_SHOWN = 6;

/** The first few rows of a list, and the rest on request. */
export function ShortList({ children }: { children: ReactNode[] }): ReactNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <ol className="rows">{isOpen ? children : children.slice(0, ROWS_SHOWN)}</ol>
      {children.length > ROWS_SHOWN && (
        <button type="button" className="show-all" aria-expanded={isOpen} onClick={() => setOpen(!isOpen)}>
          {isOpen ? "Show fewer" : `Show all ${children.length}`}
        </button>
      )}
    </>
  );
}
