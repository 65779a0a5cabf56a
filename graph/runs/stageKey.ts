import type { StageRef } from "#schema/changes.ts";

export function stageKey(runId: string, { eventId, slot }: StageRef): string {
  return `${runId}/${eventId}/${slot}`;
}
