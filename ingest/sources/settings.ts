// Turns a request for a source into its settings. What all kinds share is checked here, and the rest by the kind.

import { isIP } from "node:net";
import { normaliseLanguage } from "#ingest/analysis/lexicon.ts";
import type { AddressRule } from "#ingest/network/addresses.ts";
import { addressRule, checkWebAddress, toHost } from "#ingest/network/addresses.ts";
import type { SourceOption, SourceRequest, SourceSettings } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import { LONGEST_POLL, SHORTEST_POLL, type SourceKind } from "./kind.ts";
import { findSourceKind, SOURCE_KINDS } from "./registry.ts";

const MOST_KEYWORDS = 500;
const LANGUAGE_NAMES = new Intl.DisplayNames("en", { type: "language", fallback: "none" });

/** Completes a request, or names what is wrong with it. It connects to nothing. */
export function checkSource(request: SourceRequest, isAllowed: AddressRule): SourceSettings {
  const kind = findSourceKind(request.kind);
  const pollSeconds = checkPollSeconds(kind, request);
  refuseForeignOptions(kind, request);
  const address = request.url?.trim() ?? kind.defaultUrl ?? "";
  const url = kind.checkPath?.(address) ?? checkWebAddress(address, "source", isAllowed);
  if (request.token) checkEncrypted(url);
  // A repeated request is recognised by the JSON of its settings, so the order of these keys must stay.
  return {
    kind: kind.name,
    url: url.href,
    keywords: checkKeywords(request.keywords ?? []),
    languages: [...new Set((request.languages ?? []).flatMap(splitAtCommas).map(checkLanguage))],
    hashtag: null,
    localOnly: false,
    pollSeconds,
    token: checkToken(request.token),
    ...kind.checkRequest?.(url, request),
  };
}

function checkPollSeconds(kind: SourceKind, { pollSeconds }: SourceRequest): number {
  if (pollSeconds == null) return kind.pollSeconds ?? 0;
  if (kind.pollSeconds === undefined) {
    const service = kind.name.replace(/^./, (initial) => initial.toUpperCase());
    throw new UserError(`${service} is a stream, so it takes no time between polls.`);
  }
  if (pollSeconds >= SHORTEST_POLL && pollSeconds <= LONGEST_POLL) return pollSeconds;
  throw new UserError(`The time between polls must be from ${SHORTEST_POLL} to ${LONGEST_POLL} seconds.`);
}

/** An option that only other kinds have would otherwise be ignored without a word. */
function refuseForeignOptions(kind: SourceKind, request: SourceRequest): void {
  for (const [name, value] of Object.entries(request)) {
    const findOption = ({ options }: SourceKind): SourceOption | undefined =>
      options.find((option) => option.name === name);
    const owners = SOURCE_KINDS.filter(findOption);
    if (!value || owners.length === 0 || owners.includes(kind)) continue;
    const labels = owners.map(({ label }) => label).join(" or ");
    throw new UserError(`Only a ${labels} source can have ${findOption(owners[0])?.noun ?? name}.`);
  }
}

function checkEncrypted(url: URL): void {
  const host = toHost(url);
  const isPrivate = isIP(host) && !addressRule("")(host);
  if (url.protocol === "http:" && !isPrivate)
    throw new UserError("A token is not sent over the internet unencrypted; use an https address.");
}

function checkKeywords(given: readonly string[]): string[] {
  const keywords = [...new Set(given.flatMap(splitAtCommas))];
  if (keywords.length > MOST_KEYWORDS)
    throw new UserError(`A source takes at most ${MOST_KEYWORDS} keywords.`);
  // Dropping a blank one could leave no filter, and so let the whole network in.
  if (keywords.some((keyword) => keyword.length > 200 || !/[\p{L}\p{N}\p{So}]/u.test(keyword)))
    throw new UserError("A keyword must have a letter, a digit or an emoji, and at most 200 characters.");
  return keywords;
}

function splitAtCommas(list: string): string[] {
  return list
    .replace(/,\s*$/, "")
    .split(",")
    .map((item) => item.trim().replace(/^"(.*)"$/, "$1"));
}

function checkLanguage(tag: string): string {
  const language = normaliseLanguage(tag);
  if (language !== undefined && LANGUAGE_NAMES.of(language)) return language;
  throw new UserError(`${JSON.stringify(tag)} is not a language code such as en, fr or ja.`);
}

function checkToken(given: string | null | undefined): string | null {
  const token = given?.trim().replace(/^Bearer\s+/i, "") ?? null;
  if (token === null || /^[!-~]{1,4096}$/.test(token)) return token;
  throw new UserError("A token is one word of ASCII, since it travels in a header.");
}
