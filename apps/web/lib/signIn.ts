// The requests by which a browser signs in, and the words for why it was refused.

import { withParameters } from "./addresses.ts";
import { send } from "./request.ts";

/** The ways of signing in that are worth offering here. */
export interface SignInOptions {
  provider: string | null;
  hasPasswords: boolean;
}

export async function readSignInOptions(): Promise<SignInOptions> {
  return (await check(send("/sign-in/options", { method: "GET" }))).json();
}

export async function signInWithToken(token: string): Promise<void> {
  // A header cannot hold the spaces and invisible marks that come along when a token is copied.
  await check(send("/sign-in", { headers: { authorization: `Bearer ${token.replace(/[^!-~]/g, "")}` } }));
}

export async function signInWithPassword(form: {
  name: string;
  password: string;
  newPassword?: string;
}): Promise<void> {
  await post("password", form);
}

export type InvitationAnswer = { refusal: string } | { name: string; returnPath: string };

/** Asks whom an invitation is for. With a password, it also accepts the invitation. */
export async function sendInvitation(code: string, password?: string): Promise<InvitationAnswer> {
  return (await post("invitation", { code, password })).json();
}

export async function leaveForProvider(invitation?: string): Promise<void> {
  location.assign((await (await post("provider", { invitation })).json()).url);
}

/** Has the server send the browser back here, even if it is signed in by a link that is opened in another tab. */
export function rememberAddress(): void {
  const { pathname, search, hash } = location;
  const address = withParameters(pathname, new URLSearchParams(search), { refused: null }) + hash;
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API needs TLS
  document.cookie = `groundswell_return=${encodeURIComponent(address)}; path=/sign-in; max-age=3600; samesite=lax`;
}

const REFUSALS: Map<string, string> = new Map([
  ["used", "That link has been used. Each link signs in one browser."],
  ["expired", "That link has expired."],
  ["unknown", "That link is not valid. It may have been withdrawn, or cut short when it was copied."],
  ["stranger", "That account has not been invited here. Ask an admin for an invitation."],
  [
    "unverified",
    "The provider has not verified that account’s e-mail address. Ask an admin for an invitation.",
  ],
  ["taken", "That account belongs to another person here."],
  ["declined", "The provider did not sign you in."],
  ["stale", "That sign-in took too long, or began in another browser. Try again."],
  ["failed", "The provider’s answer could not be used. The server’s log says why."],
]);

/** The reason comes from the address, so only known ones are shown. */
export function describeRefusal(reason: string | null): string | undefined {
  return REFUSALS.get(reason ?? "");
}

function post(path: string, form: object): Promise<Response> {
  const headers = { "content-type": "application/json" };
  return check(send(`/sign-in/${path}`, { headers, body: JSON.stringify(form) }));
}

async function check(sent: Promise<Response>): Promise<Response> {
  const response = await sent;
  if (!response.ok) throw new Error((await response.json()).errors[0].message);
  return response;
}
