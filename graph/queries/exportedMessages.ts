// The messages of an export: first the ids of those that are selected, and then all that is known of each batch.

import type { Graph } from "#graph/connection/graph.ts";
import { Columns } from "#graph/connection/rows.ts";
import { unpackFeatures } from "#graph/messages/features.ts";
import { readPlacesById } from "#graph/messages/places.ts";
import type { StoredMessage } from "#graph/messages/storedMessage.ts";
import { MESSAGE_PROPERTIES, toMessage } from "#graph/messages/storedMessage.ts";
import type { Feature } from "#schema/analysis.ts";
import { inBatches } from "#schema/helpers.ts";
import type { Message } from "#schema/message.ts";
import type { Place } from "#schema/place.ts";
import type { Query } from "#schema/query.ts";
import type { StoredTriage } from "#schema/triage.ts";
import type { MessageFilter } from "./messages.ts";
import { passesFilter } from "./messages.ts";
import type { PageRequest, Position } from "./paging.ts";
import { pageClauses } from "./paging.ts";
import { matchHits } from "./queryConditions.ts";
import type { Scope } from "./scope.ts";
import { ALL_MESSAGES, EACH_EVENT, EACH_MESSAGE, MEMBERS, matchSuccessor, visible } from "./scope.ts";

interface MessageSelection {
  filter: MessageFilter;
  /** Either of these narrows it further, but not both. */
  eventId?: string;
  query?: Query;
}

/** An event or a search is read anew for each page, so pages are long. */
const PAGE = 50_000;
const BATCH = 1000;

/** The ids of the selected messages by time, in batches. */
export async function* selectMessageIds(
  graph: Graph,
  scope: Scope,
  { filter, eventId, query }: MessageSelection,
): AsyncGenerator<string[]> {
  const hits = query && matchHits(scope, query);
  const match = eventId ? `${EACH_EVENT} ${MEMBERS} WHERE` : `${hits?.cypher ?? ALL_MESSAGES} AND`;
  const request: PageRequest = { limit: PAGE, after: null, descending: false };
  for (;;) {
    const [{ ids, last }] = await graph.read<{ ids: string[]; last: Position }>(
      `${match} ${passesFilter(filter)}
       ${pageClauses(request, "message.createdAt", "message.id", "message.workspace")}
       RETURN collect(message.id) AS ids, last(collect(position)) AS last`,
      {
        ...scope,
        ...hits?.parameters,
        ...request,
        filter,
        ids: [eventId ?? ""],
      },
    );
    yield* inBatches(ids, BATCH);
    if (ids.length < PAGE) return;
    request.after = last;
  }
}

/** The ids of some messages' events and stories, after merges, each by the message's id. */
export async function readHolderIds(
  graph: Graph,
  scope: Scope,
  ids: string[],
): Promise<Record<"events" | "stories", Map<string, string>>> {
  const rows = await graph.read<{ holderId: string; isStory: boolean; held: string[] }>(
    `${EACH_MESSAGE} MATCH (message)-[membership:PART_OF WHERE ${visible("membership")}]->(stage)
     WITH stage, head(collect(membership)) AS membership, collect(id) AS held
     MATCH (stage)-[:OF]->(event) WHERE event.run = $runId ${matchSuccessor("event")}
     RETURN successor.id AS holderId, membership.substory IS NOT NULL AS isStory, held`,
    { ...scope, ids },
  );
  const holders = { events: new Map<string, string>(), stories: new Map<string, string>() };
  for (const { holderId, isStory, held } of rows)
    for (const id of held) holders[isStory ? "stories" : "events"].set(id, holderId);
  return holders;
}

/** A message with all that an export tells of it. */
export interface FullMessage {
  /** Its text is the one for reading, with HTML entities decoded. */
  message: Message;
  language: string;
  hashtags: Feature[];
  entities: Feature[];
  /** The accounts that it mentions, reposts, answers or quotes. */
  addressees: string[];
  namedPlaces: Place[];
  sentFrom: Place | null;
  /** For a repost, where its original was sent from. */
  repostedFrom: Place | null;
  triage: StoredTriage;
}

interface Row extends StoredMessage {
  referredAuthors: string[];
  originalPlaceId: string | null;
}

const PROPERTIES: string[] = [
  ...MESSAGE_PROPERTIES.filter((name) => name !== "sourceText"),
  ...["language", "features", "namedPlaceIds", "placeId", "kind", "urgency", "isEyewitness"],
];
const COLUMNS = new Columns<Row>([...PROPERTIES, "referredAuthors", "originalPlaceId"]);

const REQUIRED = ["text", "createdAt", "features"] as const;

/** Reads messages in the order of `ids`, leaving out any that has been deleted. */
export async function readFullMessages(graph: Graph, scope: Scope, ids: string[]): Promise<FullMessage[]> {
  if (ids.length === 0) return [];
  const [{ found }] = await graph.read<{ found: unknown[][] }>(
    `${EACH_MESSAGE}
     RETURN collect([
       ${PROPERTIES.map((name) => `message.${name}`).join(", ")},
       [(message)-[:REPOST_OF|REPLY_TO|QUOTES]->(other WHERE other.author IS NOT NULL) | other.author],
       head([(message)-[:REPOST_OF]->(original) | original.placeId])
     ]) AS found`,
    { ...scope, ids },
  );
  // Neo4j isolates no read from a commit, so a message that is deleted meanwhile comes without its properties.
  const rows = found.map(COLUMNS.fromRow).filter((row) => REQUIRED.every((name) => row[name] != null));
  const placeIds = rows.flatMap((row) =>
    [row.placeId ?? [], row.originalPlaceId ?? [], row.namedPlaceIds ?? []].flat(),
  );
  const places = await readPlacesById(graph, scope, [...new Set(placeIds)]);
  const byId = new Map(rows.map((row) => [row.id, toFullMessage(row, places)]));
  return ids.flatMap((id) => byId.get(id) ?? []);
}

function toFullMessage(row: Row, places: Map<string, Place>): FullMessage {
  const { hashtags, entities, mentions } = unpackFeatures(row.features);
  return {
    message: toMessage(row),
    language: row.language,
    hashtags,
    entities,
    addressees: [...row.referredAuthors, ...mentions.map(({ form }) => form)],
    namedPlaces: (row.namedPlaceIds ?? []).flatMap((id) => places.get(id) ?? []),
    sentFrom: places.get(row.placeId ?? "") ?? null,
    repostedFrom: places.get(row.originalPlaceId ?? "") ?? null,
    triage: { kind: row.kind ?? null, urgency: row.urgency ?? null, isEyewitness: row.isEyewitness ?? null },
  };
}
