// The cookie that holds a browser's session.

import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import type { Request, Response } from "express";

export const SESSION_LIFETIME_MS: number = 30 * 24 * 3_600_000;
const GUARDED_PATHS = ["/graphql", "/uploads", "/exports", "/sign-out"];

/** Browsers share cookies between a host's ports. The paths keep this one from other local apps' pages. */
export function setSessionCookie(request: Request, response: Response, secret: string | null): void {
  for (const path of GUARDED_PATHS)
    response.cookie(nameCookie(request), secret ?? "", {
      httpOnly: true,
      // A proxy that adds TLS sets this header. Whoever forges it harms only their own cookie.
      secure: request.get("x-forwarded-proto") === "https",
      sameSite: "strict",
      path,
      maxAge: secret ? SESSION_LIFETIME_MS : 0,
    });
}

export function readSessionCookie(request: IncomingMessage): string | undefined {
  return parse(request.headers.cookie ?? "")[nameCookie(request)];
}

/** With the port in its name, two Groundswells on one machine do not sign each other out. */
function nameCookie(request: IncomingMessage): string {
  return `groundswell_${request.socket.localPort}`;
}
