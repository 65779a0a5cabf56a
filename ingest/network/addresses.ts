// Users choose the addresses of sources and destinations, and must not reach the server's own network through them.
// This module says which addresses are allowed, and checks them both when they are given and when they are used.

import { lookup } from "node:dns";
import type { LookupFunction } from "node:net";
import { isIP } from "node:net";
import ipaddr from "ipaddr.js";
import { UserError } from "#schema/userError.ts";
import { SourceError } from "./failures.ts";

const ALLOW_SETTING = "GROUNDSWELL_ALLOW_ADDRESSES";

/** Whether the server may connect to an IP address on a user's behalf. */
export type AddressRule = (address: string) => boolean;

type Range = [ipaddr.IPv4 | ipaddr.IPv6, number];

/** Where IPv6 has its public addresses. The rest holds forms that carry an IPv4 address, among others. */
const GLOBAL_IPV6 = ipaddr.parseCIDR("2000::/3");
/** An IPv6-only network reaches IPv4 through these (RFC 6052). */
const NAT64 = ipaddr.parseCIDR("64:ff9b::/96");

/** Allows public addresses, and the addresses and ranges that the operator lists. */
export function addressRule(setting: string = process.env[ALLOW_SETTING] ?? ""): AddressRule {
  const allowed = setting
    .split(/[\s,]+/)
    .filter(Boolean)
    .map(parseRange);
  return (text) => {
    const address = findDestination(text);
    const isIn = (range: Range): boolean => address.kind() === range[0].kind() && address.match(range);
    const isPublic = address.range() === "unicast" && (address.kind() === "ipv4" || isIn(GLOBAL_IPV6));
    return isPublic || allowed.some(isIn);
  };
}

/** For what anyone but an admin of the installation sets up, since any analyst can be the admin of a workspace. */
export const PUBLIC_ONLY: AddressRule = addressRule("");

function findDestination(text: string): Range[0] {
  const address = ipaddr.process(text);
  const isTranslated = address.kind() === "ipv6" && address.match(NAT64);
  return isTranslated ? ipaddr.fromByteArray(address.toByteArray().slice(12)) : address;
}

function parseRange(text: string): Range {
  const range = text.includes("/") ? text : `${text}/${text.includes(":") ? 128 : 32}`;
  // The library would take "1" for the address 0.0.0.1.
  if (ipaddr.IPv4.isValidCIDRFourPartDecimal(range) || ipaddr.IPv6.isValidCIDR(range)) {
    return ipaddr.parseCIDR(range);
  }
  throw new UserError(
    `${ALLOW_SETTING} must list IP addresses or ranges, such as 127.0.0.1,10.0.0.0/8, not "${text}".`,
  );
}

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
  guardHost(toHost(url), isAllowed);
  return url;
}

export function toHost({ hostname }: URL): string {
  return hostname === "localhost" ? "127.0.0.1" : hostname.replace(/^\[|\]$/g, "");
}

/**
 * Refuses a host that is itself a forbidden address, and gives the DNS lookup for a socket to that host. The
 * socket connects to the very answer that was checked, so a name cannot change its address in between.
 */
export function guardHost(hostname: string, isAllowed: AddressRule): LookupFunction {
  const literal = hostname.replace(/^\[|\]$/g, "");
  if (isIP(literal) && !isAllowed(literal)) throw refuseHost(literal);
  return (name, options, callback) =>
    lookup(name, { ...options, all: true }, (error, answers) => {
      if (error) return callback(error, []);
      const allowed = answers.filter(({ address }) => isAllowed(address));
      if (allowed.length === 0) callback(refuseHost(name), []);
      else if (options.all) callback(null, allowed);
      else callback(null, allowed[0].address, allowed[0].family);
    });
}

function refuseHost(host: string): SourceError {
  return new SourceError(
    `${host} is a private, loopback or link-local address, which the operator can allow with ${ALLOW_SETTING}, for the installation's admins.`,
    { isLasting: true },
  );
}

export const USER_AGENT = "Groundswell";

/** Where a request or a socket may connect, and what ends it. */
export interface Access {
  isAllowed: AddressRule;
  signal: AbortSignal;
}
