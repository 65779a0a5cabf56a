// Coordination with no database, as `groundswell detect` finds it.

import { group, sort } from "d3-array";
import { formGroups } from "#ml/coordination/groups.ts";
import { findAllTies } from "#ml/coordination/tieFinder.ts";
import type { Detection } from "#pipeline/detect/inMemory.ts";
import type { AnalysedMessage, Feature } from "#schema/analysis.ts";
import type { CoordinatedGroup, Post } from "#schema/coordination.ts";
import { toAccountKey } from "#schema/spelling.ts";
import { listSources, recount } from "./sources.ts";

/** The group of each account that is in one, by `toAccountKey`. */
export function findGroups(messages: readonly AnalysedMessage[]): Map<string, CoordinatedGroup> {
  return formGroups(findAllTies(toPosts(messages)), []).groupOf;
}

/** Gives a detection in whose events and stories each group is one source, as in a workspace. */
export function countGroupsOnce(
  detection: Detection,
  messages: readonly AnalysedMessage[],
  groups: Map<string, CoordinatedGroup>,
): Detection {
  const groupOf = new Map(Array.from(groups, ([account, { id }]) => [account, id]));
  const isInGroup = ({ message: { author } }: AnalysedMessage): boolean =>
    groupOf.has(toAccountKey(author ?? ""));
  const events = new Map(detection.events);
  for (const holderOf of [detection.eventOf, detection.storyOf])
    for (const [id, members] of group(messages, ({ message }) => holderOf.get(message.id) ?? "")) {
      const facts = events.get(id);
      if (facts === undefined || !members.some(isInGroup)) continue;
      const byTime = sort(
        members,
        ({ message }) => message.createdAt,
        ({ message }) => message.id,
      );
      const texts = group(byTime, ({ message }) => detection.foldKeyOf.get(message.id) ?? message.id);
      const tellings = Array.from(texts, ([foldKey, [{ message, analysis }]]) => ({
        foldKey,
        text: analysis.text,
        words: analysis.words.map(({ key }) => key),
        author: message.author ?? null,
        repostOf: message.repostOf ?? null,
        replyTo: message.replyTo ?? null,
      }));
      events.set(id, { ...facts, sourceCount: recount(facts.sourceCount, listSources(tellings), groupOf) });
    }
  return { ...detection, events };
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
