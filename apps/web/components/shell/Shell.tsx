"use client";

// What surrounds every page: the top bar, banners and toasts, and the sign-in form that stands in for a page.

import { X } from "lucide-react";
import { usePathname } from "next/navigation";
import type { ReactNode } from "react";
import { useEffect, useLayoutEffect, useMemo, useState, useSyncExternalStore } from "react";
import type { SWRConfiguration } from "swr";
import { SWRConfig } from "swr";
import { DetectorOptionsDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useShortcut } from "../../hooks/browser.ts";
import { useLiveUpdates } from "../../hooks/live.ts";
import { ClockContext, useTheme, useTimeZone, useZoneInAddress } from "../../hooks/preferences.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useRole, useWorkspace } from "../../hooks/workspace.ts";
import { createClock } from "../../lib/clock.ts";
import { describeRun } from "../../lib/format.ts";
import { SignedOutError } from "../../lib/request.ts";
import type { Toast } from "../../lib/toasts.ts";
import { dismissToast, getToasts, subscribeToToasts } from "../../lib/toasts.ts";
import { EventDialogs } from "../corrections/EventDialogs.tsx";
import { WorkspaceGate } from "../rights/WorkspaceGate.tsx";
import { PageLink } from "../ui/layout.tsx";
import { Time } from "../ui/text.tsx";
import { PAGES } from "./navigation.tsx";
import { TranslatorBanner } from "./ReadIn.tsx";
import { SignIn, useRefusalNotice } from "./SignIn.tsx";
import { TopBar } from "./TopBar.tsx";

/** SWR need not read again when the window gets the focus, because `useLiveUpdates` notices new data. */
const SWR_OPTIONS: SWRConfiguration = { revalidateOnFocus: false, dedupingInterval: 0 };

/** Provides the clock, the theme and the cache's settings to every page. */
export function Shell({ children }: { children: ReactNode }): ReactNode {
  const [zone] = useTimeZone();
  const clock = useMemo(() => createClock(zone), [zone]);
  useZoneInAddress();
  const isJoining = usePathname() === "/join/";
  const { theme } = useTheme();
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = theme;
  }, [theme]);
  return (
    <SWRConfig value={SWR_OPTIONS}>
      <ClockContext value={clock}>
        {isJoining ? <JoinFrame>{children}</JoinFrame> : <Frame>{children}</Frame>}
      </ClockContext>
    </SWRConfig>
  );
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  const isSignedOut = useWorkspace().error instanceof SignedOutError;
  const { workspace } = useScope();
  const isLost = useLiveUpdates();
  useRefusalNotice();
  return (
    <>
      <a className="skip-link button" href="#content">
        Skip to content
      </a>
      <TopBar isSignedOut={isSignedOut} />
      {isLost && <LostBanner />}
      <Banners />
      {!isSignedOut && <TranslatorBanner />}
      {/* With the key, nothing of one workspace stays on show in another. */}
      <main key={workspace} id="content" className="frame stack" tabIndex={-1}>
        {isSignedOut ? (
          <SignIn />
        ) : (
          <WorkspaceGate>
            <EventDialogs>{children}</EventDialogs>
          </WorkspaceGate>
        )}
      </main>
      <Toasts />
    </>
  );
}

/** An invitation is opened before there is a session, so this frame reads nothing. */
function JoinFrame({ children }: { children: ReactNode }): ReactNode {
  return (
    <>
      <TopBar isSignedOut />
      <main className="frame">{children}</main>
    </>
  );
}

function LostBanner(): ReactNode {
  return (
    <aside className="banner lost" aria-label="Connection">
      <p className="frame" role="alert">
        <strong>The live connection is lost.</strong> This page may be out of date. It keeps trying, and will
        catch up by itself.
      </p>
    </aside>
  );
}

/** Warns whenever the page shows the sample, a past moment or a run that is not active. */
function Banners(): ReactNode {
  const { canChange } = useRole();
  const { data } = useWorkspace();
  const { asOf, run } = useScope();
  const [, change] = useParameters();
  const pathname = usePathname();
  // The pages of one event and of one message are not in the navigation, and follow both.
  const { followsAsOf, followsRun, presentParts } = PAGES.find(({ path }) => path === pathname) ?? {
    followsAsOf: true,
    followsRun: true,
  };
  useEffect(() => {
    if (asOf && !followsAsOf) change({ asOf: null }, { replace: true });
  }, [asOf, followsAsOf, change]);
  // On the Evolution page the time cursor shows the moment, and a banner would shift the page during a drag.
  const hasCursor = pathname === "/evolution/";
  return (
    <>
      {data?.workspace.isSample && (
        <aside className="banner" aria-label="Sample data">
          <p className="frame">
            <strong>Fictional sample.</strong> None of these events happened.{" "}
            {canChange ? (
              <PageLink path="/data/" parameters={{ asOf: null, run: null }}>
                Add your own messages
              </PageLink>
            ) : (
              "An analyst can add messages"
            )}{" "}
            to replace it.
          </p>
        </aside>
      )}
      {asOf && followsAsOf && !hasCursor && (
        <aside className="banner past" aria-label="Past moment">
          <p className="frame">
            This is what was known on <Time at={asOf} />.{" "}
            {presentParts && `${presentParts} are as they are now. `}
            <button type="button" className="link" onClick={() => change({ asOf: null })}>
              Back to now
            </button>
          </p>
        </aside>
      )}
      {run && followsRun && <RunBanner id={run} />}
    </>
  );
}

/** A link may name a run that has been activated or deleted since, so the banner asks how the run stands now. */
function RunBanner({ id }: { id: string }): ReactNode {
  const { data } = useQuery(DetectorOptionsDocument, { workspace: useScope().workspace });
  const [, change] = useParameters();
  const run = data?.runs.nodes.find((each) => each.id === id);
  useEffect(() => {
    if (run?.isActive) change({ run: null }, { replace: true });
  }, [run?.isActive, change]);
  if (!data || run?.isActive) return null;
  return (
    <aside className="banner past" aria-label="Another run">
      <p className="frame">
        {run
          ? `These events are from ${run.hasBeenActive ? "a run" : "a trial"} that is not active (${describeRun(run)}), so they are not updated and cannot be corrected.`
          : "The run that this link names is not kept."}{" "}
        <button type="button" className="link" onClick={() => change({ run: null })}>
          Back to the active run
        </button>
      </p>
    </aside>
  );
}

const SHOWN_MS = 20_000;

function Toasts(): ReactNode {
  const toasts = useSyncExternalStore(subscribeToToasts, getToasts, getToasts);
  useShortcut((key) => {
    const latest = key === "u" && toasts.findLast(({ action }) => action?.label === "Undo");
    if (latest) runToastAction(latest);
    return Boolean(latest);
  });
  return (
    <section className="toasts" aria-label="Notices" aria-live="polite">
      {toasts.map((toast) => (
        <Notice key={toast.id} toast={toast} />
      ))}
    </section>
  );
}

function Notice({ toast }: { toast: Toast }): ReactNode {
  const { id, text, isProblem, action } = toast;
  const [isHeld, setHeld] = useState(false);
  useEffect(() => {
    if (isHeld || isProblem) return;
    const timer = setTimeout(() => dismissToast(id), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [id, isHeld, isProblem]);
  return (
    <div className="toast" onPointerEnter={() => setHeld(true)} onPointerLeave={() => setHeld(false)}>
      <p className={isProblem ? "problem" : undefined}>{text}</p>
      {action && (
        <button type="button" className="link" onClick={() => runToastAction(toast)}>
          {action.label}
        </button>
      )}
      <button
        type="button"
        className="plain icon quiet"
        aria-label="Close notice"
        onClick={() => dismissToast(id)}
      >
        <X />
      </button>
    </div>
  );
}

function runToastAction({ id, action }: Toast): void {
  dismissToast(id);
  action?.run();
}
