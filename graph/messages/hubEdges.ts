import { hash } from "node:crypto";
import { accountKeyOf } from "#schema/accountKeyOf.ts";
import type { AnalysedMessage, Feature } from "#schema/analysis.ts";
import type { Place } from "#schema/place.ts";

export interface ImportedMessage extends AnalysedMessage {
  /** A known event, or null for known chatter. */
  label?: string | null;
}

/** An edge from a message to a node that many messages share. */
export interface HubEdge {
  type: string;
  hubLabel: string;
  hubsOf(imported: ImportedMessage): Feature[];
}

export const HUB_EDGES: HubEdge[] = [
  { type: "POSTED_BY", hubLabel: "User", hubsOf: ({ message }) => accountOf(message.author) },
  { type: "MENTIONS", hubLabel: "User", hubsOf: ({ analysis }) => analysis.mentions },
  { type: "TAGGED", hubLabel: "Hashtag", hubsOf: ({ analysis }) => analysis.hashtags },
  { type: "NAMES", hubLabel: "Entity", hubsOf: ({ analysis }) => analysis.entities },
  {
    type: "SENT_FROM",
    hubLabel: "Place",
    hubsOf: ({ whereabouts }) => (whereabouts?.location ? [hubOf(whereabouts.location.place)] : []),
  },
  {
    type: "NAMES_PLACE",
    hubLabel: "Place",
    hubsOf: ({ whereabouts }) => whereabouts?.named.map(hubOf) ?? [],
  },
  // A label is only ever an edge, and the Snapshot export follows none.
  { type: "LABELLED", hubLabel: "KnownEvent", hubsOf: ({ label }) => knownEventOf(label) },
];

/** Keyed as a mention is, so that the author "Ana" and "@ana" in a text are one user. */
function accountOf(author: string | undefined): Feature[] {
  return author === undefined ? [] : [{ key: accountKeyOf(author), form: author.replace(/^@/, "") }];
}

function hubOf({ id, name }: Place): Feature {
  return { key: id, form: name };
}

/** Known chatter has the empty name. A label may be longer than an index can hold, so its key is a digest. */
function knownEventOf(label: string | null | undefined): Feature[] {
  return label === undefined ? [] : [{ key: hash("sha1", label ?? ""), form: label ?? "" }];
}
