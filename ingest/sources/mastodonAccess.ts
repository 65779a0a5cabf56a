// Since version 4.5, a Mastodon server says in `timelines_access` who may read its public and its hashtag timelines,
// for its own accounts' posts and for other servers'. A timeline that is turned off gives a token no error, only an
// empty page and a silent stream. This puts those settings into words.

import type { Loose } from "#ingest/values/fields.ts";
import type { SourceSettings } from "#schema/source.ts";

type Wanted = Pick<SourceSettings, "hashtag" | "localOnly" | "token">;

export interface TimelineAccess {
  /** Set if the server withholds the whole timeline. Its staff's tokens may read it all the same. */
  refusal?: string;
  /** Set if the server withholds a part. */
  notice?: string;
}

/** Reads the server's description of itself. One that says nothing of access is taken to withhold nothing. */
export function describeAccess(settings: SourceSettings, instance: Loose): TimelineAccess {
  const stated = instance?.configuration?.timelines_access;
  const { host } = new URL(settings.url);
  const timeline = settings.hashtag === null ? "public timeline" : "hashtag timelines";
  if (!isWithheld(stated, settings)) {
    const [off] = listLevels(stated, settings).filter(([, level]) => level === "disabled");
    if (off === undefined) return {};
    const missing = off[0] === "local" ? "its own accounts" : "other servers' accounts";
    return { notice: `${host} leaves the posts of ${missing} out of its ${timeline}.` };
  }
  const withToken = { ...settings, token: "any" };
  const cause = isWithheld(stated, withToken)
    ? `${host} has turned its ${timeline} off${settings.localOnly ? " for its own accounts" : ""}.`
    : `${host} shows its ${timeline} only with a token.`;
  const changes: [Wanted, string][] = [
    [withToken, "with a user's token that has the scope read:statuses"],
    [{ ...settings, hashtag: "any" }, "with a hashtag"],
    [{ ...settings, localOnly: true }, "for only the server's own accounts"],
    [{ ...settings, localOnly: false }, "for all servers' accounts"],
  ];
  const working = changes.flatMap(([wanted, words]) => (isWithheld(stated, wanted) ? [] : words));
  if (working.length === 0 && !isWithheld(stated, { ...withToken, hashtag: "any" }))
    working.push("with a hashtag and a token");
  const offer =
    working.length > 0 ? `Add the source again ${working.join(", or ")}` : "Follow another server";
  return { refusal: `${cause} ${offer}. To follow one account, add its address with ".rss" as a feed.` };
}

/** Without a token, the server refuses unless every part is public. With one, it gives the parts that are not off. */
function isWithheld(stated: Loose, wanted: Wanted): boolean {
  const levels = listLevels(stated, wanted).map(([, level]) => level);
  return wanted.token === null
    ? levels.some((level) => level !== "public")
    : levels.every((level) => level === "disabled");
}

function listLevels(stated: Loose, { hashtag, localOnly }: Wanted): [part: string, level: unknown][] {
  const levels = stated?.[hashtag === null ? "live_feeds" : "hashtag_feeds"];
  return (localOnly ? ["local"] : ["local", "remote"]).map((part) => [part, levels?.[part] ?? "public"]);
}
