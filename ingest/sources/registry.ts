// Every kind of live source. To add one, write a SourceKind, list it here, and run `npm run codegen`. The runner,
// `groundswell source add`, the GraphQL schema and the Data page's form all take the kinds from this list.

import { quote } from "#ingest/errors.ts";
import { UserError } from "#schema/userError.ts";
import { feedSource } from "./feed.ts";
import { folderSource } from "./folder/folder.ts";
import { jetstreamSource } from "./jetstream.ts";
import type { ClientOptions, Delivery, SourceKind } from "./kind.ts";
import { mastodonSource } from "./mastodon.ts";

export const SOURCE_KINDS: readonly SourceKind[] = [
  jetstreamSource,
  mastodonSource,
  feedSource,
  folderSource,
];

export function findSourceKind(name: string): SourceKind {
  const kind = SOURCE_KINDS.find((each) => each.name === name);
  if (kind === undefined) throw new UserError(`There is no kind of source named ${quote(name)}.`);
  return kind;
}

export function followSource(options: ClientOptions): AsyncGenerator<Delivery> {
  return findSourceKind(options.settings.kind).follow(options);
}
