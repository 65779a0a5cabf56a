import { Agent, buildConnector } from "undici";
import type { AddressRule } from "./addressRule.ts";
import { guardHost } from "./guardHost.ts";

/** Checks each connection that it makes, a redirect's too. */
export function guardedAgent(isAllowed: AddressRule): Agent {
  return new Agent({
    connect(options, callback): void {
      try {
        buildConnector({ lookup: guardHost(options.hostname, isAllowed) })(options, callback);
      } catch (error) {
        callback(error as Error, null);
      }
    },
  });
}
