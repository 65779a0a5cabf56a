import { jetstream } from "#ingest/formats/jetstream.ts";
import type { Instant } from "#schema/message.ts";
import type { LiveOutcome } from "../delivery.ts";
import { tryParseJson } from "../tryParseJson.ts";

/** An event's place in the stream. Only v2 numbers its events. */
export interface Position {
  time: Instant;
  seq?: number;
}

export interface Frame {
  outcomes: LiveOutcome[];
  position?: Position;
  /** The name of a v2 notice, such as OutdatedCursor. */
  info?: string;
  /** The name of a v2 error, after which the server hangs up. */
  error?: string;
}

interface Commit {
  record?: { langs?: unknown };
}

interface Envelope {
  $type?: string;
  error?: unknown;
  time_us?: unknown;
  commit?: Commit;
  payload?: Commit & { $type?: unknown; name?: unknown; seq?: unknown; time?: unknown };
}

/** Reads a frame of either protocol. One that makes no sense is rejected, and the stream goes on. */
export function readFrame(text: string, now: Instant): Frame {
  const envelope = tryParseJson(text) as Envelope | undefined;
  const { $type, error, time_us, commit, payload } = envelope ?? {};
  if ($type === "error") return { outcomes: [], error: /^\w{1,50}$/.exec(String(error))?.[0] ?? "an error" };
  if (String(payload?.$type).endsWith("#info")) return { outcomes: [], info: String(payload?.name) };
  const time = typeof time_us === "number" ? Math.floor(time_us / 1000) : Date.parse(String(payload?.time));
  if (!(time > 0)) return { outcomes: [{ outcome: "rejected", reason: "not a Jetstream event" }] };
  const langs = (commit ?? payload)?.record?.langs;
  const languages = Array.isArray(langs) ? langs.map(String) : undefined;
  return {
    outcomes: jetstream.convert(envelope, { now }).map((outcome) => ({ ...outcome, languages })),
    position: { time, seq: typeof payload?.seq === "number" ? payload.seq : undefined },
  };
}
