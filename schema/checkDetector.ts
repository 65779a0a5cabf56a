import { UserError } from "./userError.ts";

const DETECTORS: string[] = ["graph"];

/** Needs no model, so a command can fail on a wrong name before it reads or starts anything. */
export function checkDetector(name: string): void {
  if (DETECTORS.includes(name)) return;
  throw new UserError(`There is no detector named "${name}"; the choices are: ${DETECTORS.join(", ")}.`);
}
