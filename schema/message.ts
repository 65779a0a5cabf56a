import type { Coordinates } from "./place.ts";

/** Milliseconds since 1970 in UTC. Times are numbers inside the product and ISO 8601 at its edges. */
export type Instant = number;

/** One post, as any reader delivers it. It has no label, so no detector can see one. */
export interface Message {
  id: string;
  text: string;
  createdAt: Instant;
  author?: string;
  /** Free text from the author's profile. */
  authorLocation?: string;
  /** Where it was posted from. */
  coordinates?: Coordinates;
  /** The language that the source states. */
  lang?: string;
  url?: string;
  repostOf?: string;
  replyTo?: string;
}

/** Known events by message id; null is known chatter. Only training and scoring receive these. */
export type Labels = Map<string, string | null>;
