// Signing a browser in and out. It gets its session from a one-time link, a token, a password, an invitation or an
// OpenID Connect provider.

import type { Request, RequestHandler, Response } from "express";
import express, { Router } from "express";
import { RateLimiterMemory } from "rate-limiter-flexible";
import { z } from "zod";
import type { Graph } from "#graph/connection/graph.ts";
import type { Holder } from "#graph/credentials.ts";
import { endSession, issueCredential, newCallerId, readLink, spendLink } from "#graph/credentials.ts";
import {
  acceptInvitation,
  changePassword,
  ensureOwner,
  findByProvider,
  hasPasswords,
  noteSignIn,
  readPerson,
} from "#graph/people.ts";
import type { Refusal } from "#schema/person.ts";
import { DAY_MS } from "#schema/time.ts";
import { UserError } from "#schema/userError.ts";
import type { Caller, Role } from "#schema/workspace.ts";
import {
  forgetReturnPath,
  readReturnPath,
  readSessionCookie,
  readVisitCookie,
  SESSION_LIFETIME_MS,
  setSessionCookie,
  setVisitCookie,
} from "../cookies.ts";
import { RateLimited } from "../errors.ts";
import { LIMITS } from "../limits.ts";
import type { ApiParts } from "../operations.ts";
import { hashPassword, PasswordChecker, wrongPassword } from "../passwords.ts";
import type { Account, ProviderSettings } from "../provider.ts";
import { CHECKS, Provider } from "../provider.ts";

export function signInRoutes(
  parts: ApiParts,
  ownPagesOnly: RequestHandler,
  provider: ProviderSettings | undefined,
): Router {
  const { graph } = parts;
  const limit = limitTries();
  const form = [ownPagesOnly, limit, express.json({ limit: LIMITS.bodyBytes })];
  const router = Router()
    .use("/sign-in", (_request, response, next) => {
      response.set("cache-control", "no-store");
      next();
    })
    // Link checkers send HEAD, which Express would treat as the link's one use.
    .head("/sign-in", (_request, response) => response.end())
    .get("/sign-in", async (request, response) =>
      sendOn(graph, request, response, await spendLink(graph, "link", String(request.query.code))),
    )
    .post("/sign-in", ownPagesOnly, tokenRoute(parts))
    .get("/sign-in/options", ownPagesOnly, async (_request, response) => {
      response.json({ provider: provider?.name ?? null, hasPasswords: await hasPasswords(graph) });
    })
    .post("/sign-in/password", ...form, passwordRoute(graph))
    .post("/sign-in/invitation", ...form, invitationRoute(graph))
    .post("/sign-out", ownPagesOnly, async (request, response) => {
      await endSession(graph, readSessionCookie(request) ?? "");
      setSessionCookie(request, response, null);
      response.status(204).end();
    });
  if (!provider) return router;
  const connected = new Provider(provider);
  return router
    .post("/sign-in/provider", ...form, departureRoute(parts, connected))
    .get(CALLBACK_PATH, limit, callbackRoute(parts, connected));
}

/** A link that signs one browser in, as the owner. With a role it is for a guest, who is no person. */
export async function createSignInLink(graph: Graph, origin: string, role?: Role): Promise<string> {
  const link = { id: newCallerId(), name: "Sign-in link", role: role ?? "admin" };
  const holder = role ? link : { ...link, name: "Owner's sign-in link", ...(await ensureOwner(graph)) };
  return `${origin}/sign-in?code=${await issueCredential(graph, "link", holder, DAY_MS)}`;
}

/** The code is in the fragment, which reaches no proxy's log. Opening the page does not use it up. */
export function formatInvitationLink(origin: string, code: string, refusal?: Refusal): string {
  return `${origin}/join/${refusal ? `?refused=${refusal}` : ""}#${encodeURIComponent(code)}`;
}

function tokenRoute({ graph, gate }: ApiParts): RequestHandler {
  return async (request, response) => {
    // A cookie must not buy another, or it would never expire.
    request.headers.cookie = undefined;
    const identify = (): Promise<Caller> => gate.identify(request).catch(rewordRefusal);
    const caller = await identify();
    await gate.countRequest(caller);
    await openSession(graph, request, response, caller, identify);
    response.status(204).end();
  };
}

function rewordRefusal(error: unknown): never {
  const isRefusal = error instanceof UserError && error.code === "UNAUTHENTICATED";
  throw isRefusal ? new UserError("That token is not valid.", { code: "UNAUTHENTICATED" }) : error;
}

const TEXT = z.string().max(1000);
const PASSWORD_FORM = z.object({ name: TEXT, password: TEXT, newPassword: TEXT.optional() });

/** With `newPassword` it also changes the password, which signs the person's other browsers out. */
function passwordRoute(graph: Graph): RequestHandler {
  const passwords = new PasswordChecker(graph);
  return async (request, response) => {
    const { name, password, newPassword } = readForm(PASSWORD_FORM, request);
    const checked = await passwords.check(name, password, request.ip ?? "");
    const holder =
      newPassword === undefined
        ? checked
        : await changePassword(graph, checked, await hashPassword(newPassword));
    if (!holder) throw wrongPassword();
    await openSession(graph, request, response, holder);
    response.status(204).end();
  };
}

const INVITATION_FORM = z.object({ code: TEXT, password: TEXT.optional() });

/** Tells whom an invitation is for, or why it no longer works. With a password it accepts the invitation. */
function invitationRoute(graph: Graph): RequestHandler {
  return async (request, response) => {
    const { code, password } = readForm(INVITATION_FORM, request);
    let holder = await readLink(graph, "invitation", code);
    if (typeof holder !== "string" && password !== undefined)
      holder = await acceptInvitation(graph, code, { passwordHash: await hashPassword(password) });
    if (typeof holder === "string") return void response.json({ refusal: holder });
    if (password !== undefined) await openSession(graph, request, response, holder);
    const person = await readPerson(graph, holder.personId as string);
    response.json({ name: person?.name, returnPath: readReturnPath(request) });
  };
}

const CALLBACK_PATH = "/sign-in/provider/callback";
const DEPARTURE_FORM = z.object({ invitation: TEXT.optional() });
const VISIT = CHECKS.extend(DEPARTURE_FORM.shape);

/** Gives the address at which the browser signs in with the provider. */
function departureRoute({ readOrigin, onError }: ApiParts, provider: Provider): RequestHandler {
  return async (request, response) => {
    const { invitation } = readForm(DEPARTURE_FORM, request);
    // The provider sends the browser back to this address, where the cookie of another would be missing.
    if ((request.headers.origin ?? readOrigin()) !== readOrigin())
      throw new UserError(`That way of signing in works only at ${readOrigin()}.`);
    const { url, checks } = await provider.begin(readOrigin() + CALLBACK_PATH).catch((error: unknown) => {
      onError(error);
      throw new UserError("The identity provider cannot be reached; the server's log has the details.", {
        code: "UNAVAILABLE",
      });
    });
    setVisitCookie(
      request,
      response,
      String(new URLSearchParams({ ...checks, ...(invitation && { invitation }) })),
    );
    response.json({ url });
  };
}

function callbackRoute({ graph, readOrigin, onError }: ApiParts, provider: Provider): RequestHandler {
  return async (request, response) => {
    const { data: visit } = VISIT.safeParse(
      Object.fromEntries(new URLSearchParams(readVisitCookie(request))),
    );
    if (!visit || visit.state !== request.query.state) return sendOn(graph, request, response, "stale");
    setVisitCookie(request, response, null);
    const outcome = await provider.finish(new URL(request.originalUrl, readOrigin()), visit).then(
      (account) => (account ? admit(graph, account, visit.invitation) : ("declined" as const)),
      (error: unknown): Refusal => {
        onError(error);
        return "failed";
      },
    );
    if (typeof outcome === "string" && visit.invitation)
      return response.redirect(303, formatInvitationLink("", visit.invitation, outcome));
    await sendOn(graph, request, response, outcome);
  };
}

/** An account at the provider is not enough: it must hold an invitation, or belong to somebody who was invited. */
async function admit(
  graph: Graph,
  { identity, email, isEmailVerified }: Account,
  invitation: string | undefined,
): Promise<Holder | Refusal> {
  if (invitation) return acceptInvitation(graph, invitation, { identity });
  const holder = await findByProvider(graph, identity, isEmailVerified ? email : undefined);
  return holder ?? (email && !isEmailVerified ? "unverified" : "stranger");
}

/** Sends the browser to the page that it had asked for, either signed in or with the reason why it is not. */
async function sendOn(
  graph: Graph,
  request: Request,
  response: Response,
  outcome: Holder | Refusal,
): Promise<void> {
  const target = new URL(readReturnPath(request), "http://localhost");
  if (typeof outcome === "string") target.searchParams.set("refused", outcome);
  else await openSession(graph, request, response, outcome);
  response.redirect(303, target.pathname + target.search + target.hash);
}

/** `confirm` is asked once the session is stored, since a revocation just before that would have missed it. */
async function openSession(
  graph: Graph,
  request: Request,
  response: Response,
  holder: Holder,
  confirm?: () => Promise<unknown>,
): Promise<void> {
  const secret = await issueCredential(graph, "session", holder, SESSION_LIFETIME_MS);
  await confirm?.();
  if (holder.personId) await noteSignIn(graph, holder.personId);
  setSessionCookie(request, response, secret);
  forgetReturnPath(request, response);
}

function readForm<Form>(shape: z.ZodType<Form>, { body }: Request): Form {
  const { data, error } = shape.safeParse(body);
  if (error)
    throw new UserError(`"${error.issues[0].path.join(".") || "body"}": ${error.issues[0].message}.`);
  return data;
}

/** Anybody may try to sign in, and a try costs a slow hash or a request to the provider. */
function limitTries(): RequestHandler {
  const tries = new RateLimiterMemory({ points: LIMITS.guesses, duration: 60 });
  return async ({ ip = "" }, _response, next) => {
    await tries.consume(ip).catch(({ msBeforeNext }: { msBeforeNext: number }) => {
      throw new RateLimited("Too many tries to sign in have come from this address", msBeforeNext);
    });
    next();
  };
}
