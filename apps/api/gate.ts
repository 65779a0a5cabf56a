// Who sent a request. A caller is known by a bearer token or a session cookie, and has a rate limit.
// Requests from other sites' pages are refused whoever sends them.

import { scryptSync } from "node:crypto";
import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { hostname } from "node:os";
import { RateLimiterMemory } from "rate-limiter-flexible";
import type { Graph } from "#graph/connection/graph.ts";
import { hashSecret, isGenerated, readCaller } from "#graph/credentials.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller } from "#schema/workspace.ts";
import { readSessionCookie } from "./cookies.ts";
import { RateLimited } from "./errors.ts";
import { LIMITS } from "./limits.ts";

const ADMIN_NAME = "GROUNDSWELL_TOKEN";
const NO_CREDENTIAL = 'Send a valid token in the header "Authorization: Bearer TOKEN".';

/** Knows who sent a request, and how many they have sent. HTTP and WebSocket both ask here. */
export class Gate {
  private readonly admin: { hash: string; caller: Caller } | undefined;
  private readonly requests: RateLimiterMemory;
  private readonly guesses: RateLimiterMemory = new RateLimiterMemory({
    points: LIMITS.guesses,
    duration: 60,
  });

  constructor(
    private readonly graph: Graph,
    adminToken: string | undefined,
    requestsPerMinute: number,
  ) {
    if (adminToken && !/^[!-~]+$/.test(adminToken)) {
      throw new UserError("GROUNDSWELL_TOKEN must be ASCII with no spaces, since it travels in a header.");
    }
    this.admin = adminToken
      ? { hash: hashSecret(adminToken), caller: createAdminCaller(adminToken) }
      : undefined;
    this.requests = new RateLimiterMemory({ points: requestsPerMinute, duration: 60 });
  }

  /** Identifies the caller by the token, if one was sent, and otherwise by the session cookie. */
  async identify(request: IncomingMessage, authorization = request.headers.authorization): Promise<Caller> {
    const token = /^Bearer +(\S+)$/i.exec(authorization ?? "")?.[1];
    const caller = await (token ? this.byToken(token, request) : this.bySession(readSessionCookie(request)));
    if (!caller) throw new UserError(NO_CREDENTIAL, { code: "UNAUTHENTICATED" });
    return caller;
  }

  async countRequest({ id }: Pick<Caller, "id">): Promise<void> {
    await this.requests.consume(id).catch(({ msBeforeNext }: { msBeforeNext: number }) => {
      throw new RateLimited(`A token may send ${this.requests.points} requests a minute`, msBeforeNext);
    });
  }

  private async byToken(token: string, { socket }: IncomingMessage): Promise<Caller | undefined> {
    // Comparing hashes takes a time that tells nothing about the token.
    const admin = hashSecret(token) === this.admin?.hash ? this.admin.caller : undefined;
    if (isGenerated(token)) return admin ?? readCaller(this.graph, "token", token);
    // A token that Groundswell did not generate was chosen by a person and could be guessed, so tries are limited.
    const address = socket.remoteAddress ?? "";
    const { consumedPoints, msBeforeNext } = await this.guesses.penalty(address, admin ? 0 : 1);
    if (consumedPoints > LIMITS.guesses)
      throw new RateLimited("Too many wrong tokens have come from this address", msBeforeNext);
    return admin;
  }

  private async bySession(secret: string | undefined): Promise<Caller | undefined> {
    const caller = secret ? await readCaller(this.graph, "session", secret) : undefined;
    const isOfFormerAdmin = caller?.id.startsWith("admin-") && caller.id !== this.admin?.caller.id;
    return isOfFormerAdmin ? undefined : caller;
  }
}

/**
 * The caller behind GROUNDSWELL_TOKEN. Its id is derived from the token, so a new token signs its browsers out.
 * Ids are logged, so the hash is a slow one.
 */
function createAdminCaller(token: string): Caller {
  return { id: `admin-${scryptSync(token, ADMIN_NAME, 3).toString("hex")}`, name: ADMIN_NAME, role: "admin" };
}

/** Guards against DNS rebinding: another site can point its own name at this machine, but cannot take these names. */
export function checkHost({ headers }: IncomingMessage, publicOrigin: string | undefined): void {
  const name = URL.parse(`http://${headers.host}`)?.hostname ?? "";
  const known = ["localhost", hostname().toLowerCase(), publicOrigin && new URL(publicOrigin).hostname];
  if (isIP(name.replace(/^\[|\]$/g, "")) || known.includes(name)) return;
  throw new UserError("Groundswell does not go by that host name; the operator can set GROUNDSWELL_URL.", {
    code: "FORBIDDEN",
  });
}

/** Refuses other sites' pages. SameSite is not enough: to a browser, every port of this machine is the same site. */
export function checkOrigin({ headers }: IncomingMessage, publicOrigin: string | undefined): void {
  const { origin, host, "sec-fetch-site": site = "none" } = headers;
  // "none" is an address that the user opened, and no page can read its answer.
  const isOwnSite = site === "same-origin" || site === "none";
  if (isOwnSite && (origin === undefined || origin === publicOrigin || URL.parse(origin)?.host === host))
    return;
  throw new UserError("Groundswell takes no request from another site's pages.", { code: "FORBIDDEN" });
}
