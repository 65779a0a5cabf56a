// How a message and its analysis are kept as the properties of a Message node, and read back from them.

import { omitEmpty } from "#graph/connection/rows.ts";
import { toSearchScope, toSearchText } from "#graph/queries/searchText.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Message } from "#schema/message.ts";
import type { Coordinates, Location } from "#schema/place.ts";
import type { Triage } from "#schema/triage.ts";
import { packFeatures, unpackFeatures } from "./features.ts";

/**
 * The properties of a Message node. It repeats what its edges say, in its own order and spelling, so that
 * the Snapshot export reads one node for each row. `text` is for reading, with HTML entities decoded. A list that
 * would be empty is left out.
 */
export interface StoredMessage extends Omit<Message, "coordinates">, Partial<Coordinates>, Partial<Triage> {
  key: string;
  workspace: string;
  /** Where it differs from the id. */
  sortableId?: string;
  /** The text as the source gave it, where that differs. */
  sourceText?: string;
  searchText: string;
  searchScope: string;
  language: string;
  copyKey: string;
  features: string;
  /** For the search index. */
  hashtagKeys?: string[];
  /** Where it comes from, and how we know. */
  placeId?: string;
  placeSource?: Location["source"];
  namedPlaceIds?: string[];
  /** The places and the storms that it names when it is read alone, unless they are just `namedPlaceIds`. */
  anchorIds?: string[];
}

export function toStoredMessage(
  workspace: string,
  { message, analysis, whereabouts, triage }: AnalysedMessage,
): StoredMessage {
  const { text, language, copyKey, hashtags } = analysis;
  const namedPlaceIds = whereabouts?.named.map(({ id }) => id) ?? [];
  const anchorIds = whereabouts?.anchorIds ?? [];
  const spelt = toSortableId(message.id);
  const stored: StoredMessage = {
    key: `${workspace}/${message.id}`,
    workspace,
    id: message.id,
    sortableId: spelt === message.id ? undefined : spelt,
    createdAt: message.createdAt,
    text,
    sourceText: text === message.text ? undefined : message.text,
    searchText: toSearchText(text),
    searchScope: toSearchScope(workspace, message.createdAt),
    language,
    copyKey,
    features: packFeatures(analysis),
    hashtagKeys: omitEmpty(hashtags.map(({ key }) => key)),
    placeId: whereabouts?.location?.place.id,
    placeSource: whereabouts?.location?.source,
    namedPlaceIds: omitEmpty(namedPlaceIds),
    anchorIds: anchorIds.length > namedPlaceIds.length ? anchorIds : undefined,
  };
  for (const name of OPTIONAL_FIELDS) if (name in message) Object.assign(stored, { [name]: message[name] });
  return Object.assign(stored, message.coordinates, triage);
}

const OPTIONAL_FIELDS = [
  ...["author", "authorLocation", "lang", "url", "repostOf", "replyTo", "quoteOf"],
  ...["platform", "editedAt", "alias", "links", "hashtags"],
] as (keyof StoredMessage & keyof Message)[];

/** All that `toMessage` reads. */
export const MESSAGE_PROPERTIES: string[] = [
  ...["id", "text", "sourceText", "createdAt", "latitude", "longitude"],
  ...OPTIONAL_FIELDS,
];

/** Those, with all that `fromStoredMessage` reads and the message's places. */
export const ANALYSED_PROPERTIES: string[] = [
  ...MESSAGE_PROPERTIES,
  ...["language", "copyKey", "features", "placeId", "placeSource", "namedPlaceIds", "anchorIds"],
];

/** All that `toStoredMessage` gives. */
export const STORED_PROPERTIES: string[] = [
  ...ANALYSED_PROPERTIES,
  ...["key", "workspace", "sortableId", "searchText", "searchScope", "hashtagKeys"],
  ...["kind", "urgency", "isEyewitness"],
];

/** The message as it was given. */
export function toMessage(stored: StoredMessage): Message {
  const { id, text, sourceText, createdAt, latitude, longitude } = stored;
  const message: Message = { id, text: sourceText ?? text, createdAt };
  for (const name of OPTIONAL_FIELDS)
    if (stored[name] != null) Object.assign(message, { [name]: stored[name] });
  if (latitude != null && longitude != null) message.coordinates = { latitude, longitude };
  return message;
}

/** Tells whether a node was read with all the properties that every message has. */
export function isWhole({ text, createdAt, language, copyKey, features }: StoredMessage): boolean {
  return [text, createdAt, language, copyKey, features].every((value) => value != null);
}

export function fromStoredMessage(stored: StoredMessage): AnalysedMessage {
  const { text, language, copyKey, features } = stored;
  return { message: toMessage(stored), analysis: { text, language, copyKey, ...unpackFeatures(features) } };
}

/** The Cypher expression by which the messages of one moment are ordered. */
export function sortableId(message: string): string {
  return `coalesce(${message}.sortableId, ${message}.id)`;
}

/**
 * Spells an id as its UTF-8 bytes, a character each. Neo4j's ORDER BY and its ">" disagree about emoji, so a page that
 * relied on both would skip messages. About these characters they agree.
 */
export function toSortableId(id: string): string {
  return Buffer.from(id).toString("latin1");
}
