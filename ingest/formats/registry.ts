// Every file format. To add one, write a RecordFormat or a TableFormat, list it here, and run `npm run codegen`.
// The readers, the `--format` option, the API and the Data page all take the formats from these lists.

import type { FormatDescription } from "#schema/readOptions.ts";
import { anyTable } from "./anyTable.ts";
import { blueskyViews, jetstream } from "./bluesky.ts";
import type { RecordFormat, TableFormat } from "./format.ts";
import { brandwatch, meltwater, talkwalker } from "./listeningTools.ts";
import { mastodon, mastodonOutbox } from "./mastodon.ts";
import { native } from "./native.ts";
import { reddit } from "./reddit.ts";
import { fourCat, minet, twarcCsv } from "./researchTools.ts";
import { telegram } from "./telegram.ts";
import { twitterV1, twitterV2, xArchive } from "./twitter.ts";
import { zeeschuimer } from "./zeeschuimer.ts";

/** A record belongs to the first that recognises it. */
export const RECORD_FORMATS: readonly RecordFormat[] = [
  native,
  zeeschuimer,
  xArchive,
  twitterV1,
  twitterV2,
  jetstream,
  blueskyViews,
  mastodon,
  mastodonOutbox,
  telegram,
  reddit,
];

/** A table belongs to the first that recognises its columns. The last takes any. */
export const TABLE_FORMATS: readonly TableFormat[] = [
  twarcCsv,
  fourCat,
  minet,
  brandwatch,
  meltwater,
  talkwalker,
  anyTable,
];

/** Feeds are the only XML that is read, so they need no list to be recognised by. */
const FEED: FormatDescription = { name: "feed", label: "RSS or Atom" };

/** These have readers of their own, in ingest/readers/chats. */
const CHATS: FormatDescription[] = [
  { name: "telegram-html", label: "Telegram (HTML)" },
  { name: "whatsapp", label: "WhatsApp" },
];

export const FORMATS: readonly FormatDescription[] = [...RECORD_FORMATS, ...CHATS, FEED, ...TABLE_FORMATS];
export const FORMAT_NAMES: readonly string[] = FORMATS.map(({ name }) => name);
