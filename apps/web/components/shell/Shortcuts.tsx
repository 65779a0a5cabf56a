import { Keyboard } from "lucide-react";
import { Fragment, type ReactNode, useState } from "react";
import { useRole } from "../../hooks/useRole.ts";
import { useShortcut } from "../../hooks/useShortcut.ts";
import { Dialog } from "../ui/Dialog.tsx";
import { PAGES } from "./pages.ts";

const KEYS: [keys: string, effect: string][] = [
  ["/", "Search"],
  ["j k", "Next and previous event or message"],
  ["u", "Undo the correction just made"],
  ["p", "Play or pause the evolution"],
  [", .", "Step its cursor back and forward"],
  ...PAGES.map(({ key, label }): [string, string] => [`g ${key}`, `Go to ${label}`]),
  ["?", "Show these keys"],
];

export function Shortcuts(): ReactNode {
  const { canChange } = useRole();
  const [isOpen, setOpen] = useState(false);
  useShortcut((key) => {
    if (key === "?") setOpen(true);
    if (key === "j" || key === "k") focusRow(key === "j" ? 1 : -1);
    return ["?", "j", "k"].includes(key);
  });
  return (
    <>
      <button
        type="button"
        className="plain icon quiet keyboard-only"
        aria-label="Keyboard shortcuts"
        title="Keyboard shortcuts"
        onClick={() => setOpen(true)}
      >
        <Keyboard />
      </button>
      {isOpen && (
        <Dialog title="Keyboard shortcuts" onClose={() => setOpen(false)}>
          <dl className="shortcuts">
            {KEYS.filter(([keys]) => canChange || keys !== "u").map(([keys, effect]) => (
              <Fragment key={keys}>
                <dt>
                  <kbd>{keys}</kbd>
                </dt>
                <dd>{effect}</dd>
              </Fragment>
            ))}
          </dl>
        </Dialog>
      )}
    </>
  );
}

/** A list takes part by marking its rows with `data-row`. */
function focusRow(step: number): void {
  const rows = [...document.querySelectorAll("[data-row]")];
  const current = rows.findIndex((row) => row.contains(document.activeElement));
  const row = rows[Math.max(0, current + step)];
  (row?.querySelector<HTMLElement>("h3 a") ?? row?.querySelector<HTMLElement>("a, button, input"))?.focus();
}
