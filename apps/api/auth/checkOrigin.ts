import type { IncomingMessage } from "node:http";
import { UserError } from "#schema/userError.ts";

/** Refuses other sites' pages. SameSite is not enough: to a browser, every port of this machine is the same site. */
export function checkOrigin({ headers }: IncomingMessage, publicOrigin: string | undefined): void {
  const { origin, host, "sec-fetch-site": site = "none" } = headers;
  // "none" is an address that the user opened, and no page can read its answer.
  const isOwnSite = site === "same-origin" || site === "none";
  if (isOwnSite && (origin === undefined || origin === publicOrigin || URL.parse(origin)?.host === host))
    return;
  throw new UserError("Groundswell takes no request from another site's pages.", { code: "FORBIDDEN" });
}
