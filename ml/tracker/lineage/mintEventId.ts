import { hash } from "node:crypto";
import type { Post } from "../post.ts";

/** Names an event after its founding message, so that the same stream always gives the same ids. */
export function mintEventId(founder: Post): string {
  return hash("sha1", `${founder.foundings++}/${founder.id}`).slice(0, 16);
}
