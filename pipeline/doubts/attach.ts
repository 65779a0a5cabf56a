// Decides which of an event's messages doubt which of its stories.
//
//   1. A reply is about the message that it answers, and goes with that message's story.
//   2. Any other message needs a story that makes the claim (claims.ts), or it is not shown. So does a reply that
//      names another claim than its parent's, which then shows beside both.
//   3. A denial that has become a story goes, as a whole, where its messages match best.
//   4. One claim is often told in several stories, so a denial shows beside up to three that fit about as well.

import { group } from "d3-array";
import type { StoryClaim } from "#graph/queries/storyClaims.ts";
import type { Statement } from "#ingest/analysis/doubts/extract.ts";
import { affirms, readStatement } from "#ingest/analysis/doubts/extract.ts";
import { isFact, isNumber } from "#ingest/analysis/doubts/terms.ts";
import type { DoubtKind } from "#schema/doubt.ts";
import { addCount } from "#schema/helpers.ts";
import type { Instant } from "#schema/message.ts";
import type { Claims, Match } from "./claims.ts";
import { indexClaims, matchClaims } from "./claims.ts";

/** A message that has the wording of a doubt. */
export interface Candidate {
  id: string;
  statement: Statement;
  writtenAt: Instant;
  /** Itself with its reposts and pasted copies. */
  messageCount: number;
  /** For each of those that a coordinated account posted, the id of its group. */
  groupIds?: string[];
  /** The story that it sits in. */
  storyId: string | null;
  /** The message that it answers, if that is held. */
  parent: { text: string; isReply: boolean; storyId: string | null } | null;
}

export interface AttachedDoubt extends Candidate {
  kind: DoubtKind;
  doubtedId: string;
  /** The story that it sits in, if that story is itself the denial. */
  ownStoryId: string | null;
}

/** Tells from its words alone whether a message is worth a search for its story. */
export function mayDoubt(statement: Statement, isReply: boolean): boolean {
  return statement.wording !== null && (isReply || namesClaim(statement));
}

/** Gives each candidate once for each of the stories that it doubts. */
export function attachDoubts(candidates: Candidate[], stories: StoryClaim[]): AttachedDoubt[] {
  if (candidates.length === 0) return [];
  const claims = indexClaims(stories);
  return [...group(candidates, (candidate) => findOwnStory(candidate, claims) ?? candidate)].flatMap(
    ([key, members]) => {
      const [first] = members;
      const doubtedIds = first.parent
        ? findStoriesOfReply(first, claims)
        : findMatchingStories(members, claims);
      const ownStoryId = typeof key === "string" ? key : null;
      return doubtedIds.flatMap((doubtedId) =>
        members.map((member) => ({ ...member, kind: getKind(member), doubtedId, ownStoryId })),
      );
    },
  );
}

/** The share of a denying story's messages that must each have matched a claim. */
const LEAST_MATCHED_SHARE = 0.25;
/** A further story must reach this share of the best one's likelihood, and have this many messages. */
const [NEARLY_AS_LIKELY, SMALLEST_FURTHER] = [0.5, 4];
const MOST_STORIES: Record<DoubtKind, number> = { denial: 3, question: 1 };

/** Gives the best first, for one message or for all those of a denying story. */
function findMatchingStories(members: Candidate[], claims: Claims): string[] {
  const matches = members.map((member) => (namesClaim(member.statement) ? matchClaims(claims, member) : []));
  if (matches.filter(({ length }) => length > 0).length < LEAST_MATCHED_SHARE * members.length) return [];
  const ranked = [...addUp(matches.flat())].sort(([, a], [, b]) => b - a);
  return ranked
    .filter(
      ([storyId, likelihood], rank) =>
        rank === 0 ||
        (likelihood >= NEARLY_AS_LIKELY * ranked[0][1] &&
          (claims.byId.get(storyId)?.messageCount ?? 0) >= SMALLEST_FURTHER),
    )
    .slice(0, MOST_STORIES[getKind(members[0])])
    .map(([storyId]) => storyId);
}

function getKind({ statement: { wording } }: Candidate): DoubtKind {
  return wording === "challenge" || wording === "inquiry" ? "question" : "denial";
}

function addUp(matches: Match[]): Map<string, number> {
  const sums = new Map<string, number>();
  for (const { storyId, likelihood } of matches) addCount(sums, storyId, likelihood);
  return sums;
}

/** "Wrong" and "Where was this?" mean nothing without the message that they answer or quote. */
function namesClaim({ wording, voice, denied, isAttributed }: Statement): boolean {
  const deniesFact = [...denied].some(isFact);
  if (wording === "contradiction") return deniesFact || voice === "comment";
  return wording === "negation" ? deniesFact || isAttributed : wording !== "inquiry";
}

function findOwnStory({ parent, statement, storyId }: Candidate, claims: Claims): string | null {
  const own = claims.byId.get(storyId ?? "");
  return parent === null && [...statement.denied].some((term) => own?.statement.denied.has(term))
    ? storyId
    : null;
}

function findStoriesOfReply(reply: Candidate, claims: Claims): string[] {
  const { statement, parent, storyId } = reply;
  if (!parent || !doubtsParent(statement, readStatement(parent.text), parent.isReply)) return [];
  const isExplicit = statement.wording === "refutation" || statement.wording === "correction";
  const named = isExplicit ? findMatchingStories([reply], claims).slice(0, 1) : [];
  return [...new Set([parent.storyId ?? storyId ?? "", ...named])].filter((id) => claims.byId.has(id));
}

/** Deeper in a thread people argue with each other, so only a challenge or a refutation on the point counts there. */
function doubtsParent(reply: Statement, parent: Statement, isDeep: boolean): boolean {
  const { wording, voice, denied, isAttributed, agrees } = reply;
  if (wording === "challenge") return true;
  if (wording === "inquiry" || wording === "contradiction") return !isDeep;
  // A denial in answer to a denial mostly agrees with it.
  if (agrees || parent.wording === "refutation" || (voice === "quoted" && parent.wording !== null))
    return false;
  const disputed = [...denied].filter((term) => affirms(parent, term));
  if (wording === "refutation") return !isDeep || disputed.length > 1;
  // Any other negation is mostly an opinion.
  return !isDeep && disputed.some((term) => isAttributed || isFact(term) || isNumber(term));
}
