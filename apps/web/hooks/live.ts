// Keeps a page up to date. One subscription gives the workspace's revisions whenever any of them changes. A new revision
// of the content or the alerts has the whole page read again, and the others reach the components that asked for them.
//
// A hidden tab drops the subscription, and so costs the server nothing. It catches up when it is shown, since a
// subscription begins with the revisions as they are.

import { useEffect, useEffectEvent, useRef, useState, useSyncExternalStore } from "react";
import type { TypedDocumentString, WorkspaceChangedSubscription } from "../generated/operations.ts";
import { WorkspaceChangedDocument } from "../generated/operations.ts";
import { pace } from "../lib/pace.ts";
import { RefusedError, refreshAll, SignedOutError } from "../lib/request.ts";
import { subscribe } from "../lib/subscriptions.ts";
import { useWorkspace } from "./workspace.ts";

type Revisions = WorkspaceChangedSubscription["workspaceChanged"];
type Part = keyof Revisions;

const PARTS: Part[] = ["content", "alerts", "jobs", "sources", "translator"];
/** The least time between two readings of a whole page, and between two of a job's progress or the like. */
const [PAGE_REST_MS, PART_REST_MS] = [2000, 400];

const refreshPage = pace(refreshAll, PAGE_REST_MS);

/** How often each part has changed since the page opened. */
const changeCounts: Map<Part, number> = new Map();
const CHANGED = "groundswell:changed";

/** Follows the open workspace, and gives whether the connection is lost. The shell calls it, once. */
export function useLiveUpdates(): boolean {
  const { data, error } = useWorkspace();
  const workspace =
    error instanceof SignedOutError || error instanceof RefusedError ? undefined : data?.workspace;
  const [isLost, setLost] = useState(false);
  const seen = useRef<{ name?: string; revisions: Partial<Revisions> }>({ revisions: {} });
  const announce = (parts: Part[]): void => {
    for (const part of parts) changeCounts.set(part, (changeCounts.get(part) ?? 0) + 1);
    dispatchEvent(new Event(CHANGED));
  };
  useSubscription(
    WorkspaceChangedDocument,
    workspace ? { workspace: workspace.name } : null,
    ({ workspaceChanged: revisions }) => {
      // At first only the content's revision is known, from the page's own reading.
      const before: Partial<Revisions> =
        seen.current.name === workspace?.name
          ? seen.current.revisions
          : { content: workspace?.revision, alerts: revisions.alerts };
      seen.current = { name: workspace?.name, revisions };
      const changed = PARTS.filter((part) => revisions[part] !== before[part]);
      if (changed.includes("content") || changed.includes("alerts")) refreshPage();
      announce(changed);
      setLost(false);
    },
    {
      // Reading again tells an ended session from a lost server. Behind a proxy that refuses WebSockets, it also keeps
      // the page going.
      onFailure(failures) {
        seen.current = { name: workspace?.name, revisions: {} };
        refreshPage();
        announce(["translator"]);
        setLost(failures > 1);
      },
    },
  );
  return isLost && workspace !== undefined;
}

/**
 * Calls `refresh` when a part has changed that does not have the whole page read again. While it is not `isWanted` it
 * waits, and then makes up for what it has missed.
 */
export function useRefreshOn(
  part: Exclude<Part, "content" | "alerts">,
  refresh: () => unknown,
  isWanted = true,
): void {
  const latest = useRef(refresh);
  useEffect(() => {
    latest.current = refresh;
  });
  const [ask] = useState(() => pace(() => latest.current(), PART_REST_MS));
  const seen = useRef(changeCounts.get(part));
  useEffect(() => {
    if (!isWanted) return;
    const check = (): void => {
      if (seen.current !== changeCounts.get(part)) ask();
      seen.current = changeCounts.get(part);
    };
    check();
    addEventListener(CHANGED, check);
    return () => removeEventListener(CHANGED, check);
  }, [part, isWanted, ask]);
}

interface SubscriptionOptions<Result, Variables> {
  /** Whether it goes on in a hidden tab. */
  whenHidden?: boolean;
  /** Gives the variables that make a new subscription go on from the last result, such as a cursor. */
  resume?(last: Result): Partial<Variables>;
  /** Called after each try that has failed, with how many have in a row. */
  onFailure?(failures: number): void;
}

/** Calls `onResult` with each result, and subscribes again after any failure. With null for the variables it is off. */
export function useSubscription<Result, Variables>(
  document: TypedDocumentString<Result, Variables>,
  variables: NoInfer<Variables> | null,
  onResult: (result: Result) => void,
  { whenHidden = false, resume, onFailure }: SubscriptionOptions<Result, NoInfer<Variables>> = {},
): void {
  const isPaused = useIsHidden() && !whenHidden;
  const key = variables && JSON.stringify(variables);
  const last = useRef<{ key: string | null; result: Result }>(null);
  const getVariables = useEffectEvent(
    () => ({ ...variables, ...(last.current?.key === key && resume?.(last.current.result)) }) as Variables,
  );
  const receive = useEffectEvent((result: Result): void => {
    last.current = { key, result };
    onResult(result);
  });
  const fail = useEffectEvent((failures: number): void => onFailure?.(failures));
  useEffect(() => {
    if (key === null) last.current = null;
    else if (!isPaused) return subscribe(document, getVariables, { onResult: receive, onFailure: fail });
  }, [document, key, isPaused]);
}

function useIsHidden(): boolean {
  return useSyncExternalStore(
    onVisibilityChange,
    () => document.hidden,
    () => false,
  );
}

function onVisibilityChange(notify: () => void): () => void {
  document.addEventListener("visibilitychange", notify);
  return () => document.removeEventListener("visibilitychange", notify);
}
