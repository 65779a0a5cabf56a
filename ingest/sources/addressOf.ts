import { isIP } from "node:net";
import type { SourceRequest } from "#schema/source.ts";
import { UserError } from "#schema/userError.ts";
import { JETSTREAM_PATHS } from "./jetstream/subscriptionUrl.ts";
import { type AddressRule, addressRule } from "./network/addressRule.ts";
import { checkWebAddress, hostOf } from "./network/checkWebAddress.ts";

const PUBLIC_JETSTREAM = "wss://jetstream.us-east.bsky.network";
/** Bluesky's numbered hosts speak only the first protocol. */
const V1_HOST = /^jetstream\d\..*\.bsky\.network$/;

/** Reads an address as people paste it. A link to a Mastodon hashtag's page gives that hashtag too. */
export function addressOf(
  { kind, url: given, token }: SourceRequest,
  isAllowed: AddressRule,
): { url: URL; hashtag: string | null } {
  const url = checkWebAddress(
    given?.trim() ?? (kind === "jetstream" ? PUBLIC_JETSTREAM : ""),
    "source",
    isAllowed,
  );
  const host = hostOf(url);
  if (token && url.protocol === "http:" && !(isIP(host) && !addressRule("")(host))) {
    throw new UserError("A token is not sent over the internet unencrypted; use an https address.");
  }
  if (kind === "jetstream") return { url: jetstreamUrl(url), hashtag: null };
  if (kind === "feed") return { url, hashtag: null };
  const [isUnderstood, tag] = /^\/(?:tags\/([^/]+)\/?|home|explore|public|about)?$/.exec(url.pathname) ?? [];
  if (!isUnderstood) {
    throw new UserError(
      'A Mastodon source is a server or a hashtag\'s page; to follow one account, add its address with ".rss" as a feed.',
    );
  }
  return { url: new URL(url.origin), hashtag: tag ? new URLSearchParams(`tag=${tag}`).get("tag") : null };
}

function jetstreamUrl(url: URL): URL {
  url.protocol = url.protocol.replace("http", "ws");
  url.pathname = url.pathname.replace(/\/$/, "") || JETSTREAM_PATHS[V1_HOST.test(url.hostname) ? "v1" : "v2"];
  if (Object.values(JETSTREAM_PATHS).some((path) => url.pathname.endsWith(path))) return url;
  throw new UserError(
    `A Jetstream address ends in ${JETSTREAM_PATHS.v2}, in ${JETSTREAM_PATHS.v1}, or with the host.`,
  );
}
