// Remembers how far the reader has followed an event, in the stream's time, so that its timeline can mark what is new.
//
// Two moments are kept. The latest that the reader has had on screen is on the server, and so goes with the person from
// one device to the next. The one against which stories are marked belongs to the tab, and is taken from the other when
// the tab first opens the event. So the marks outlast a reload or a visit to a story, and add up through a night, until
// the reader clears them.

import { useEffect, useRef, useState } from "react";
import { LastLookDocument, NoteLookDocument } from "../generated/operations.ts";
import { toInstant } from "../lib/addresses.ts";
import { HOUR_MS } from "../lib/period.ts";
import { request } from "../lib/request.ts";
import { useScope } from "./address.ts";
import { useWorkspace } from "./workspace.ts";

export interface LastLook {
  /** False at a past moment and in a kept run, where nothing is marked or remembered. */
  isPresent: boolean;
  /** False until the server has told of the last look. */
  isKnown: boolean;
  /** What stories are marked against. On a first visit it is null until that visit has been noted. */
  since: string | null;
  isFirstVisit: boolean;
  /** Notes that the reader has all on screen that was known at this moment. */
  noteSeen(knownAt: string): void;
  /** Marks stories against this moment from now on. */
  clearMarks(knownAt: string): void;
}

interface Held extends Pick<LastLook, "since" | "isFirstVisit"> {
  subject: string;
  /** The tab's key, which names the reader, since another may sign in at the same tab. */
  key: string;
}

export function useLastLook(id: string): LastLook {
  const { workspace, asOf, run } = useScope();
  const subject = `${workspace}/${id}`;
  const isPresent = asOf === null && run === null;
  const [stored, hold] = useState<Held | null>(null);
  const held = stored?.subject === subject ? stored : null;
  useEffect(() => {
    let isWanted = isPresent;
    if (isPresent) recall(workspace, id).then((recalled) => isWanted && hold(recalled));
    return () => {
      isWanted = false;
    };
  }, [workspace, id, isPresent]);

  // A stream that has gone back belongs to a workspace that was emptied and filled again.
  const end = useWorkspace().data?.workspace.lastMessageAt;
  const isRefilled = end && held?.since && Date.parse(end) < Date.parse(held.since) - HOUR_MS;
  const lastSent = useRef("");
  const send = (at: string, replaces: boolean): void => {
    if (lastSent.current === subject + at) return;
    lastSent.current = subject + at;
    // A look that is not noted costs only some marks too many at the next visit.
    request(NoteLookDocument, { workspace, id, at, replaces }).catch(() => {});
  };
  const markAgainst = (since: string, isFirstVisit: boolean): void => {
    if (!held) return;
    sessionStorage.setItem(held.key, since);
    send(since, Boolean(isRefilled));
    hold({ ...held, since, isFirstVisit });
  };
  return {
    isPresent,
    isKnown: !isPresent || held !== null,
    since: isPresent ? (held?.since ?? null) : null,
    isFirstVisit: held?.isFirstVisit ?? false,
    clearMarks: (knownAt) => markAgainst(knownAt, false),
    noteSeen(knownAt) {
      if (!isPresent || !held || document.hidden) return;
      if (held.since === null || (isRefilled && knownAt < held.since)) return markAgainst(knownAt, true);
      sessionStorage.setItem(held.key, held.since);
      send(knownAt, false);
    },
  };
}

/** If the server does not answer, the visit counts as a first one, and the timeline shows its own failure. */
async function recall(workspace: string, id: string): Promise<Held> {
  const answer = await request(LastLookDocument, { workspace, id }).catch(() => undefined);
  const subject = `${workspace}/${id}`;
  const key = `seen/${answer?.me.id}/${subject}`;
  const since = toInstant(sessionStorage.getItem(key) ?? answer?.event?.lastLookAt ?? null);
  return { subject, key, since, isFirstVisit: since === null };
}
