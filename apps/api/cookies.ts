// A browser's cookies: its session, the page to which it returns once it is signed in, and its visit to a provider.

import type { IncomingMessage } from "node:http";
import { parse } from "cookie";
import type { CookieOptions, Request, Response } from "express";
import { DAY_MS } from "#schema/time.ts";

export const SESSION_LIFETIME_MS: number = 30 * DAY_MS;
const GUARDED_PATHS = ["/graphql", "/uploads", "/exports", "/sign-out"];

/** Browsers share cookies between a host's ports. The paths keep this one from other local apps' pages. */
export function setSessionCookie(request: Request, response: Response, secret: string | null): void {
  for (const path of GUARDED_PATHS)
    response.cookie(nameCookie(request), secret ?? "", {
      ...hide(request),
      sameSite: "strict",
      path,
      maxAge: secret ? SESSION_LIFETIME_MS : 0,
    });
}

export function readSessionCookie(request: IncomingMessage): string | undefined {
  return readCookie(request, nameCookie(request));
}

/** The sign-in page sets this one, so that a link which is opened in another tab leads to the page that was asked for. */
const RETURN_COOKIE = "groundswell_return";
const NO_ORIGIN = "http://groundswell.invalid";

/** Gives the page that the browser had asked for. Anything that would lead to another site gives the overview. */
export function readReturnPath(request: Request): string {
  const url = URL.parse(readCookie(request, RETURN_COOKIE) ?? "/", NO_ORIGIN);
  // A path such as "/.//example.org" is tidied into one that a browser takes for a host.
  if (url?.origin !== NO_ORIGIN || !/^\/(?!\/)/.test(url.pathname)) return "/";
  return url.pathname + url.search + url.hash;
}

export function forgetReturnPath(request: Request, response: Response): void {
  if (readCookie(request, RETURN_COOKIE)) response.clearCookie(RETURN_COOKIE, { path: "/sign-in" });
}

const VISIT_LIFETIME_MS = 15 * 60_000;

/** It is `Lax`, since the browser must send it when the provider's page sends the browser back. */
export function setVisitCookie(request: Request, response: Response, visit: string | null): void {
  response.cookie(`${nameCookie(request)}_visit`, visit ?? "", {
    ...hide(request),
    sameSite: "lax",
    path: "/sign-in/provider",
    maxAge: visit ? VISIT_LIFETIME_MS : 0,
  });
}

export function readVisitCookie(request: Request): string | undefined {
  return readCookie(request, `${nameCookie(request)}_visit`);
}

/** A proxy that adds TLS sets this header. Whoever forges it harms only their own cookie. */
function hide(request: Request): CookieOptions {
  return { httpOnly: true, secure: request.get("x-forwarded-proto") === "https" };
}

function readCookie({ headers }: IncomingMessage, name: string): string | undefined {
  return parse(headers.cookie ?? "")[name];
}

/** With the port in its name, two Groundswells on one machine do not sign each other out. */
function nameCookie(request: IncomingMessage): string {
  return `groundswell_${request.socket.localPort}`;
}
