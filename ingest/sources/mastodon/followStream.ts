import type { ClientOptions, Delivery, LiveOutcome } from "../delivery.ts";
import { openSocket, type SocketOptions } from "../network/openSocket.ts";
import { SourceError } from "../sourceError.ts";
import { tryParseJson } from "../tryParseJson.ts";
import { laterId } from "./statusIds.ts";
import type { Timeline } from "./Timeline.ts";

const EVENTS = ["update", "status.update", "delete"];
const GAP_REASONS = {
  filled:
    "The stream was down. Its new posts were fetched afterwards, but Mastodon repeats no edits or deletions.",
  unfilled:
    "The stream was down, and the server's timeline was empty, so no posts could be fetched afterwards.",
};

interface StreamEvent {
  event?: string;
  payload?: string;
  error?: unknown;
  status?: number;
}

/**
 * A stream has no cursor, so what it missed is read from the timeline. The socket is opened first, to leave
 * no moment uncovered, and is read last, so that the cursor never passes a status that is not stored.
 */
export async function* followStream(
  url: URL,
  timeline: Timeline,
  options: ClientOptions<string> & SocketOptions,
): AsyncGenerator<Delivery<string | null>, never> {
  const socket = await openSocket(url, options);
  try {
    const outage = { from: options.readThrough, to: Date.now() };
    let reason = GAP_REASONS.filled;
    for await (const { notice, readThrough, ...delivery } of timeline.catchUp()) {
      if (notice) reason = GAP_REASONS.unfilled;
      yield delivery;
    }
    let gap = options.cursor === null ? undefined : { ...outage, reason };
    for (; ; gap = undefined) {
      const { frames, heardAt } = await socket.take();
      const outcomes = frames.flatMap((frame) => readEvent(url, timeline, frame));
      yield { outcomes, cursor: timeline.cursor, readThrough: heardAt, gap };
    }
  } finally {
    socket.close();
  }
}

function readEvent({ host }: URL, timeline: Timeline, frame: string): LiveOutcome[] {
  const { event, payload, error, status } = (tryParseJson(frame) ?? {}) as StreamEvent;
  if (error !== undefined)
    throw new SourceError(`${host} refused the subscription.`, { status, isLasting: true });
  if (event === undefined) return [{ outcome: "rejected", reason: "not a Mastodon event" }];
  if (!EVENTS.includes(event)) return [{ outcome: "skipped", reason: "not about a status" }];
  const id = event === "update" ? (tryParseJson(String(payload)) as { id?: unknown })?.id : undefined;
  if (typeof id === "string" && /^\w+$/.test(id)) timeline.cursor = laterId(timeline.cursor, id);
  return timeline.convert({ event, payload });
}
