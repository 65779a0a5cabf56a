// Written by `npm run codegen`. Edit ingest/formats/registry.ts instead.

export const FORMAT_NAMES: string[] = [
  "native",
  "zeeschuimer",
  "x-archive",
  "twitter-v1",
  "twitter-v2",
  "jetstream",
  "bluesky",
  "mastodon",
  "mastodon-outbox",
  "telegram",
  "reddit",
  "telegram-html",
  "whatsapp",
  "feed",
  "twarc-csv",
  "4cat",
  "minet",
  "brandwatch",
  "meltwater",
  "talkwalker",
  "table"
];
