import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { UserError } from "#schema/userError.ts";

/** A stranger's page can have its own name resolve to this machine, but cannot take one of these. */
export function checkHost({ headers }: IncomingMessage, publicOrigin: string | undefined): void {
  const name = URL.parse(`http://${headers.host}`)?.hostname ?? "";
  const known = ["localhost", hostname().toLowerCase(), publicOrigin && new URL(publicOrigin).hostname];
  if (isIP(name.replace(/^\[|\]$/g, "")) || known.includes(name)) return;
  throw new UserError("Groundswell does not go by that host name; the operator can set GROUNDSWELL_URL.", {
    code: "FORBIDDEN",
  });
}
