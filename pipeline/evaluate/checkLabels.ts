import type { Labels } from "#schema/message.ts";
import { UserError } from "#schema/userError.ts";

export function checkLabels(labels: Labels, paths: readonly string[]): void {
  for (const label of labels.values()) if (label !== null) return;
  const where = paths.length === 1 ? paths[0] : "these files";
  throw new UserError(
    `No message in ${where} has a "label" that names an event, so there is nothing to score.`,
  );
}
