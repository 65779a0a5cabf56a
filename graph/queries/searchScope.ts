import { hash } from "node:crypto";
import type { Instant } from "#schema/message.ts";
import { DAY_MS } from "#schema/time.ts";

/** A message's workspace and day as words of the search index, so that a search need not read the other hits. */
export function searchScopeOf(workspace: string, createdAt: Instant): string {
  return `${workspaceWord(workspace)} ${dayWord(createdAt)}`;
}

/** Asks for a workspace's messages, and perhaps only for those of the days from one moment to another. */
export function toScopeQuery(workspace: string, period?: [Instant, Instant]): string {
  const days = period ? ` +searchScope:[${period.map(dayWord).join(" TO ")}]` : "";
  return `+searchScope:${workspaceWord(workspace)}${days}`;
}

function workspaceWord(workspace: string): string {
  return `w${hash("sha256", workspace).slice(0, 20)}`;
}

/** All have one length, so they sort as their days do. */
function dayWord(moment: Instant): string {
  return `d${2_000_000 + Math.floor(moment / DAY_MS)}`;
}
