import type { AddressRule } from "./addressRule.ts";

export const USER_AGENT = "Groundswell";

/** Where a request or a socket may connect, and what ends it. */
export interface Access {
  isAllowed: AddressRule;
  signal: AbortSignal;
}
