import { group } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import { listForms, listKeys } from "#graph/messages/features.ts";
import type { EventRow } from "#graph/queries/events.ts";
import { readEvents } from "#graph/queries/events.ts";
import type { Scope } from "#graph/queries/scope.ts";
import { EACH_MESSAGE, LATEST, matchSuccessor, readById, visible } from "#graph/queries/scope.ts";
import type { Anchor } from "#schema/correction.ts";
import { fold } from "#schema/spelling.ts";

// Which event of a run tells the story that an anchor stands for? The anchor's messages vote for the events that hold
// them now. Holding them is not enough, though: a topic model may put a strike and a scandal in one event, under the
// scandal's title. So an event that is mostly other messages must also have a title that speaks of the voters.

/** An event that holds some of an anchor's messages. */
export interface Candidate {
  event: EventRow;
  /** Its share of the anchor's messages that are still there. */
  share: number;
  /** An estimate of how many of its messages the anchored event had too. */
  sharedCount: number;
  /** Whether it is mostly those messages, or its title speaks of them. */
  isSameStory: boolean;
}

export interface AnchorMatch {
  /** Whether any of the anchor's messages is still there. */
  hasVoters: boolean;
  /** The largest share first. */
  candidates: Candidate[];
  /** The event that a link to the anchored one should open, if any. */
  heir: Candidate | undefined;
}

interface Voter {
  copyKey: string;
  stems: string[];
  forms: string[];
  memberships: { eventId: string; isSubstory: boolean; foldKey: string }[];
}

/** An event with a smaller share of the votes is no candidate. */
const LEAST_SHARE = 0.1;
/** An event that lacks the message of the old title needs this share of the votes to be the heir. */
const HEIR_SHARE = 0.5;
/** An event counts as mostly the shared messages if its size is at most this many times their number. */
const MOSTLY = 1.25;
/** A title is about the voters if this share of them holds two of its keywords, or its only one. */
const TITLE_SHARE: number = 1 / 3;

/**
 * Matches each anchor against a run as it stands now. With `topLevel`, even a sub-story's anchor is matched to top-
 * level events.
 */
export async function matchAnchors(
  graph: Statements,
  asked: Scope,
  anchors: readonly Anchor[],
  { topLevel = false } = {},
): Promise<AnchorMatch[]> {
  if (anchors.length === 0) return [];
  const scope = { ...asked, asOf: LATEST };
  const voters = await readVoters(
    graph,
    scope,
    anchors.flatMap((anchor) => anchor.messageIds.concat(anchor.titleMessageId ?? [])),
  );
  const eventIds = new Set(
    [...voters.values()].flatMap(({ memberships }) => memberships.map(({ eventId }) => eventId)),
  );
  const events = await readEvents(graph, scope, [...eventIds]);
  const titleMessages = await readVoters(
    graph,
    scope,
    [...events.values()].flatMap((event) => event.titleMessageId ?? []),
  );

  return anchors.map((anchor) => {
    const findEventId = (voter: Voter | undefined): string =>
      voter?.memberships.find(({ isSubstory }) => isSubstory === (anchor.isSubstory && !topLevel))?.eventId ??
      "";
    const present = listPresent(anchor, voters);
    const candidates = [...group(present, findEventId)]
      .flatMap(([eventId, votes]): Candidate[] => {
        const event = events.get(eventId);
        if (event === undefined || votes.length < LEAST_SHARE * present.length) return [];
        const sharedCount = (anchor.messageCount * votes.length) / anchor.messageIds.length;
        const isSameStory =
          event.messageCount <= MOSTLY * sharedCount ||
          event.titleMessageId === (anchor.titleMessageId ?? "") ||
          isTitleAbout(event, titleMessages.get(event.titleMessageId ?? ""), votes);
        return [{ event, share: votes.length / present.length, sharedCount, isSameStory }];
      })
      .sort((a, b) => b.share - a.share || a.event.id.localeCompare(b.event.id));
    const fitting = candidates.filter(({ isSameStory }) => isSameStory);
    const titledId = findEventId(voters.get(anchor.titleMessageId ?? ""));
    const heir =
      fitting.find(({ event }) => event.id === titledId) ?? fitting.find(({ share }) => share >= HEIR_SHARE);
    return { hasVoters: present.length > 0, candidates, heir };
  });
}

/**
 * Gives an anchor's voters. A message that was deleted or undone has no vote, and neither has another text that came
 * under its id.
 */
function listPresent({ messageIds, foldKeys }: Anchor, voters: ReadonlyMap<string, Voter>): Voter[] {
  return messageIds.flatMap((id, index) => {
    const voter = voters.get(id);
    const keys = voter ? [voter.copyKey, ...voter.memberships.map(({ foldKey }) => foldKey)] : [];
    return voter && (foldKeys === undefined || keys.includes(foldKeys[index])) ? voter : [];
  });
}

function isTitleAbout(
  { keywords }: EventRow,
  titleMessage: Voter | undefined,
  votes: readonly Voter[],
): boolean {
  const leading = new Set(keywords.map(fold));
  const stems = [
    ...new Set(titleMessage?.stems.filter((_, index) => leading.has(fold(titleMessage.forms[index])))),
  ];
  const needed = Math.max(1, Math.min(2, stems.length));
  const agreeing = votes.filter(
    (voter) => stems.filter((stem) => voter.stems.includes(stem)).length >= needed,
  );
  return agreeing.length >= TITLE_SHARE * votes.length;
}

function readVoters(graph: Statements, scope: Scope, ids: readonly string[]): Promise<Map<string, Voter>> {
  return readById(
    graph,
    `${EACH_MESSAGE}
     RETURN id, message {
       .copyKey, stems: coalesce(${listKeys("message", "words")}, []), forms: coalesce(${listForms("message", "words")}, []),
       memberships: COLLECT {
         MATCH (message)-[partOf:PART_OF WHERE partOf.run = $runId AND ${visible("partOf")}]->()-[:OF]->(event:Event)
         ${matchSuccessor("event")}
         RETURN {eventId: successor.id, isSubstory: partOf.substory IS NOT NULL, foldKey: partOf.foldKey}
       }
     } AS value`,
    { ...scope, ids: [...new Set(ids)] },
  );
}
