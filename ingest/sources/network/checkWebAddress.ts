import { UserError } from "#schema/userError.ts";
import type { AddressRule } from "./addressRule.ts";
import { guardHost } from "./guardHost.ts";

/** Reads an address as people paste it, and refuses one that is plainly private. No message quotes it: it may hold a key. */
export function checkWebAddress(text: string, owner: "source" | "webhook", isAllowed: AddressRule): URL {
  const whole = /^[a-z]+:\/\//i.test(text) ? text.replace(/^ws/i, "http") : `https://${text}`;
  if (!/^https?:\/\/[^/]/i.test(whole) || whole.length > 2000 || !URL.canParse(whole)) {
    const example = `https://example.org/${owner === "source" ? "feed.xml" : "hook"}`;
    throw new UserError(`The ${owner} needs a web address, such as ${example}.`);
  }
  const url = new URL(whole);
  if (url.username || url.password) {
    throw new UserError(`A ${owner}'s address cannot have a name or a password before an "@".`);
  }
  url.hash = "";
  guardHost(hostOf(url), isAllowed);
  return url;
}

export function hostOf({ hostname }: URL): string {
  return hostname === "localhost" ? "127.0.0.1" : hostname.replace(/^\[|\]$/g, "");
}
