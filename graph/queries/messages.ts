// Messages as users see them: by id, or as a filtered list in the order of time.

import type { Graph, Parameters } from "#graph/connection/graph.ts";
import { isCoordinated } from "#graph/coordination/ties.ts";
import { listForms } from "#graph/messages/features.ts";
import { unpackClaims } from "#graph/messages/history.ts";
import { readUntilWhole } from "#graph/messages/reads.ts";
import { readWorkspaceProperty } from "#graph/workspaces.ts";
import type { Origin } from "#schema/import.ts";
import type { Instant, Message } from "#schema/message.ts";
import type { EventType, MessageKind, StoredTriage } from "#schema/triage.ts";
import { checkUrgency, URGENT } from "#schema/triage.ts";
import type { Listing, PageRequest, Positioned } from "./paging.ts";
import { countRows, pageClauses } from "./paging.ts";
import type { Scope } from "./scope.ts";
import { ALL_MESSAGES, EACH_MESSAGE, LATEST, MEMBERS, matchVersion, readById, visible } from "./scope.ts";

export interface MessageRow extends StoredTriage {
  id: string;
  text: string;
  createdAt: Instant;
  language: string;
  author: string | null;
  url: string | null;
  hashtags: string[];
  entities: string[];
  /** The messages with these ids may never have been imported. */
  repostOfId: string | null;
  replyToId: string | null;
  quoteOfId: string | null;
  platform: string | null;
  editedAt: Instant | null;
  origin: Origin;
  file: string | null;
  line: number | null;
  foldedCount: number;
}

export function readMessages(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, MessageRow>> {
  return readWholeRows(
    () =>
      readById<MessageRow>(graph, `${EACH_MESSAGE} RETURN id, ${messageRow()} AS value`, { ...scope, ids }),
    (rows) => [...rows.values()],
  );
}

/** To go from the events of `$filter.eventTypes` to their messages costs far less than to look up each message's event. */
const IN_TYPED_EVENTS: string = `
  MATCH (event:Event {run: $runId}) WHERE event.topLevelFrom <= $asOf
  ${matchVersion("event", { only: ["type", "mergedInto", "parentId"] })}
  WITH event WHERE version.mergedInto IS NULL AND version.parentId IS NULL
    AND coalesce(version.type, 'other') IN $filter.eventTypes
  ${MEMBERS} WHERE message.createdAt <= $asOf`;

/** A workspace's messages by time. */
export function listMessages(graph: Graph, scope: Scope, filter: MessageFilter): Listing<MessageRow> {
  const match = `${filter.eventTypes ? IN_TYPED_EVENTS : ALL_MESSAGES} AND ${passesFilter({ ...filter, eventTypes: null })}`;
  const parameters = { ...scope, filter };
  const isAll = scope.asOf === LATEST && passesFilter(filter) === "true";
  return {
    async count(): Promise<number> {
      // The workspace keeps a count of its messages, except while it is being emptied.
      const kept = isAll ? await readWorkspaceProperty<number>(graph, scope.workspace, "messageCount") : null;
      return kept ?? countRows(graph, match, parameters);
    },
    page: (request) => readMessagePage(graph, match, parameters, request),
  };
}

/** A page, by time, of each `message` that `match` binds. */
export function readMessagePage(
  graph: Graph,
  match: string,
  parameters: Parameters,
  request: PageRequest,
): Promise<Positioned<MessageRow>[]> {
  return readWholeRows(
    () =>
      graph.read<Positioned<MessageRow>>(
        `${match} ${pageClauses(request, "message.createdAt", "message.id", "message.workspace")}
         RETURN ${messageRow()} AS row, position`,
        { ...parameters, ...request },
      ),
    (page) => page.map(({ row }) => row),
  );
}

/** The posts that the workspace has only as copies inside other posts. Deleted ones are left out. */
export async function readEmbedded(
  graph: Graph,
  scope: Scope,
  ids: readonly string[],
): Promise<Map<string, Message>> {
  const packed = await readById<string | null>(
    graph,
    "UNWIND $ids AS id MATCH (absent:Absent {key: $workspace + '/' + id}) RETURN id, absent.claims AS value",
    { ...scope, ids },
  );
  const embedded = new Map<string, Message>();
  for (const [id, claims] of packed) {
    const { versions, removals } = unpackClaims(claims, undefined);
    const [latest] = versions
      .flatMap(({ kind, message }) => (kind === "referenced" ? message : []))
      .sort((a, b) => (b.editedAt ?? 0) - (a.editedAt ?? 0));
    if (latest && removals.length === 0) embedded.set(id, latest);
  }
  return embedded;
}

/** Projects `message` to a MessageRow. */
export function messageRow(foldedCount: string = "0"): string {
  return `message {
    .id, .text, .createdAt, .language, .author, .url,
    hashtags: ${listForms("message", "hashtags")}, entities: ${listForms("message", "entities")},
    repostOfId: message.repostOf, replyToId: message.replyTo, quoteOfId: message.quoteOf,
    .platform, .editedAt, .origin, .file, .line, .kind, .urgency, .isEyewitness, foldedCount: ${foldedCount}
  }`;
}

const NEVER_NULL: (keyof MessageRow)[] = ["text", "createdAt", "language", "hashtags", "entities", "origin"];

/** Repeats `read` if one of its messages was deleted while it was being read, and so lacks its properties. */
export function readWholeRows<Answer>(
  read: () => Promise<Answer>,
  listRowsIn: (answer: Answer) => MessageRow[],
): Promise<Answer> {
  return readUntilWhole(read, (answer) =>
    listRowsIn(answer).every((row) => NEVER_NULL.every((field) => row[field] !== null)),
  );
}

export interface TriageFilter {
  kinds?: MessageKind[] | null;
  minUrgency?: number | null;
  eyewitness?: boolean | null;
}

/** The part of a filter of messages that can also choose events, namely those that hold such a message. */
export interface HeldMessageFilter extends TriageFilter {
  place?: string | null;
  platforms?: string[] | null;
  importIds?: string[] | null;
  sourceIds?: string[] | null;
  coordinated?: boolean | null;
}

export interface MessageFilter extends HeldMessageFilter {
  from?: Instant | null;
  until?: Instant | null;
  languages?: string[] | null;
  authors?: string[] | null;
  eventTypes?: EventType[] | null;
}

const CONDITIONS: Record<keyof MessageFilter, string> = {
  from: "message.createdAt >= $filter.from",
  until: "message.createdAt < $filter.until",
  languages: "message.language IN $filter.languages",
  authors: "message.author IN $filter.authors",
  platforms: "message.platform IN $filter.platforms",
  importIds: "message.origin IN [importId IN $filter.importIds | 'import/' + importId]",
  sourceIds: "message.origin IN [sourceId IN $filter.sourceIds | 'source/' + sourceId]",
  coordinated: `EXISTS { (message)-[:POSTED_BY]->(poster) WHERE ${isCoordinated("poster")} } = $filter.coordinated`,
  kinds: "message.kind IN $filter.kinds",
  // The label is tested first, since that reads no property.
  minUrgency: `($filter.minUrgency < ${URGENT} OR message:Urgent) AND message.urgency >= $filter.minUrgency`,
  eyewitness: "message.isEyewitness = $filter.eyewitness",
  // Its variables have names of their own, since the statement around it may have bound the usual ones.
  eventTypes: `EXISTS {
    MATCH (message)-[held:PART_OF WHERE held.run = $runId AND held.substory IS NULL AND ${visible("held")}]->()
      -[:OF]->()-[absorbed:MERGED_INTO WHERE ${visible("absorbed")}]->*(typed:Event)
    MATCH (typing:EventVersion {run: $runId, eventId: typed.id})
    USING INDEX typing:EventVersion(run, eventId, knownUntil)
    WHERE ${visible("typing")} AND typing.mergedInto IS NULL AND coalesce(typing.type, 'other') IN $filter.eventTypes
  }`,
  place: `EXISTS { MATCH (message)-[:NAMES_PLACE]->(named:Place) WHERE ${isWithin("$filter.place")} }`,
};

/** The condition under which `message` passes `$filter`. It reads no property that the filter does not ask about. */
export function passesFilter(filter: MessageFilter): string {
  checkUrgency(filter.minUrgency ?? 0);
  const names = Object.keys(CONDITIONS) as (keyof MessageFilter)[];
  return names.flatMap((name) => (filter[name] == null ? [] : CONDITIONS[name])).join(" AND ") || "true";
}

/** The condition that the place `named` is the one with an id, or inside it. A city's full name ends with its region's. */
function isWithin(id: string): string {
  return `(${id} IN [named.id, named.countryCode] OR EXISTS {
    MATCH (region:Place {key: $workspace + '/' + ${id}, precision: 'region'})
    WHERE named.fullName ENDS WITH ', ' + region.fullName
  })`;
}
