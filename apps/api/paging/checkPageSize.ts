import { UserError } from "#schema/userError.ts";
import { LIMITS } from "../limits.ts";

export function checkPageSize(first: number): number {
  if (first < 0 || first > LIMITS.pageSize)
    throw new UserError(`"first" must be from 0 to ${LIMITS.pageSize}.`);
  return first;
}
