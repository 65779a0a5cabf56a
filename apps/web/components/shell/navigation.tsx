// The app's pages, and the links and keyboard shortcuts that lead to them. A new page is one line in `PAGES`.

import { Keyboard } from "lucide-react";
import Link from "next/link";
import { usePathname, useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Fragment, useRef, useState } from "react";
import { useHref } from "../../hooks/address.ts";
import { useShortcut } from "../../hooks/browser.ts";
import { useRole } from "../../hooks/workspace.ts";
import { IconButton } from "../ui/controls.tsx";
import { Dialog } from "../ui/dialogs.tsx";

interface NavigationItem {
  path: string;
  label: string;
  /** The key that opens the page when it is pressed after "g". */
  key: string;
  /** Whether it can show a past moment. The other pages drop the moment from their address. */
  followsAsOf?: boolean;
  /** What it shows as it is now, even at a past moment. */
  presentParts?: string;
  /** Whether it can show a kept run. Links to the other pages drop the run. */
  followsRun?: boolean;
  /** The account's menu leads to it, so it takes no room in the bar. */
  isInMenu?: boolean;
}

/** The navigation, in order. */
export const PAGES: NavigationItem[] = [
  { path: "/", label: "Overview", key: "o", followsAsOf: true, followsRun: true },
  { path: "/now/", label: "Now", key: "n", followsAsOf: true, followsRun: true },
  { path: "/urgent/", label: "Urgent", key: "q", followsAsOf: true, followsRun: true },
  { path: "/evolution/", label: "Evolution", key: "e", followsAsOf: true, followsRun: true },
  { path: "/graph/", label: "Graph", key: "g", followsAsOf: true, followsRun: true },
  { path: "/coordination/", label: "Coordination", key: "t", followsAsOf: true, followsRun: true },
  { path: "/watchlists/", label: "Watchlists", key: "w" },
  { path: "/corrections/", label: "Corrections", key: "c", followsRun: true },
  {
    path: "/data/",
    label: "Data",
    key: "d",
    followsAsOf: true,
    presentParts: "Imports, sources and workspaces",
  },
  {
    path: "/models/",
    label: "Models",
    key: "m",
    followsAsOf: true,
    presentParts: "Detectors, models and topics",
  },
  { path: "/settings/", label: "Settings", key: "s", isInMenu: true },
];

export function Navigation(): ReactNode {
  const pathname = usePathname();
  const router = useRouter();
  const href = useHref();
  const toHref = ({ path, followsAsOf, followsRun }: NavigationItem): string =>
    href(path, { ...(!followsAsOf && { asOf: null }), ...(!followsRun && { run: null }) });
  const lastKey = useRef("");
  useShortcut((key) => {
    const page = lastKey.current === "g" && PAGES.find((entry) => entry.key === key);
    lastKey.current = page ? "" : key;
    if (page) router.push(toHref(page));
    return Boolean(page);
  });
  return (
    <nav aria-label="Pages">
      {PAGES.filter(({ isInMenu }) => !isInMenu).map((page) => (
        <Link
          key={page.path}
          href={toHref(page)}
          prefetch={false}
          aria-current={page.path === pathname ? "page" : undefined}
        >
          {page.label}
        </Link>
      ))}
    </nav>
  );
}

const KEYS: [keys: string, effect: string][] = [
  ["/", "Search"],
  ["j k", "Next and previous event, story or message"],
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
      <IconButton
        className="plain icon quiet keyboard-only"
        label="Keyboard shortcuts"
        onClick={() => setOpen(true)}
      >
        <Keyboard />
      </IconButton>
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
