// Coordination with no database, as `groundswell detect --details` finds it.

import { formGroups } from "#ml/coordination/groups.ts";
import { findAllTies } from "#ml/coordination/tieFinder.ts";
import type { AnalysedMessage, Feature } from "#schema/analysis.ts";
import type { CoordinatedGroup, Post } from "#schema/coordination.ts";

/** The group of each account that is in one, by `toAccountKey`. */
export function findGroups(messages: readonly AnalysedMessage[]): Map<string, CoordinatedGroup> {
  return formGroups(findAllTies(toPosts(messages)), []).groupOf;
}

/** A message with no author ties nobody. */
export function toPosts(messages: readonly AnalysedMessage[]): Post[] {
  const getKey = ({ key }: Feature): string => key;
  return messages.flatMap(({ message: { id, author, createdAt, editedAt, repostOf }, analysis }) =>
    author === undefined
      ? []
      : {
          id,
          author,
          text: analysis.text,
          createdAt,
          editedAt: editedAt ?? null,
          repostOf: repostOf ?? null,
          copyKey: analysis.copyKey,
          words: analysis.words.map(getKey),
          links: analysis.links.map(getKey),
          hashtags: analysis.hashtags.map(getKey),
        },
  );
}
