// Several imports and sources may bring, edit or delete the same message, and any import may be undone. So a node
// keeps their claims, which are all that each of them has said about its id.

import { isDeepStrictEqual } from "node:util";
import { greatest } from "d3-array";
import type { Statements } from "#graph/connection/graph.ts";
import type { Origin } from "#schema/import.ts";
import type { Instant, Message } from "#schema/message.ts";
import { MESSAGE_PROPERTIES, type StoredMessage, toMessage } from "./storedMessage.ts";

/**
 * All that imports and sources have said about one id. What the workspace shows follows from it. It is stored as a
 * Message node while it is shown, and otherwise as an Absent one.
 */
export interface MessageHistory extends Claims {
  id: string;
  /** For an alias, the id of its message. */
  standsFor?: string;
  /** What the stored node shows. */
  shown?: Version & { seq: number; language: string };
}

export interface Claims {
  /** In the order of arrival. */
  versions: Version[];
  removals: Removal[];
}

/** One origin's latest version of a message. A `referenced` one was only embedded in another post. */
export interface Version {
  kind: "message" | "referenced";
  origin: Origin;
  file?: string;
  line?: number;
  message: Message;
  label?: string | null;
}

/**
 * A `replacement` is an edit that took a new id. Unlike a deletion, it leaves the message's reposts alone. A
 * `suspension` hides an inactive account's message and its reposts, and keeps their texts.
 */
export interface Removal {
  kind: "deletion" | "replacement" | "suspension" | "reinstatement";
  origin: Origin;
  /** An account's prefix mark holds each origin's latest suspension or reinstatement, with its time. */
  at?: Instant;
}

interface Row {
  id: string;
  claims: string | null;
  standsFor: string | null;
  stored: (StoredMessage & Pick<Version, "origin" | "file" | "line"> & { seq: number }) | null;
  label: string | null;
}

const PROPERTIES: string[] = [...MESSAGE_PROPERTIES, "origin", "file", "line", "seq", "language"].map(
  (name) => `.${name}`,
);

/** Reads the history of each id. Ids that the workspace has never heard of are left out. */
export async function readHistories(
  { read }: Statements,
  workspace: string,
  ids: readonly string[],
): Promise<MessageHistory[]> {
  if (ids.length === 0) return [];
  const rows = await read<Row>(
    `UNWIND $ids AS id MATCH (m:Message|Absent {key: $workspace + '/' + id})
     RETURN id, m.claims AS claims, m.standsFor AS standsFor,
       CASE WHEN m:Message THEN m {${PROPERTIES}} END AS stored,
       head([(m)-[:LABELLED]->(known) | known.name]) AS label`,
    { workspace, ids },
  );
  return rows.map(toHistory);
}

/**
 * Turns claims into the JSON that a node stores, leaving out a version's message if the node shows it. In the usual
 * case the node's own properties say everything, and the result is null.
 */
export function packClaims({ versions, removals }: Claims, shown: Version | undefined): string | null {
  const isShown = ({ message }: Version): boolean => isSameMessage(message, shown?.message);
  const isPlain = shown ? versions.length === 1 && isShown(versions[0]) : versions.length === 0;
  if (isPlain && removals.length === 0) return null;
  const packed = versions.map((version) => (isShown(version) ? { ...version, message: undefined } : version));
  return JSON.stringify({ versions: packed, removals });
}

export function unpackClaims(packed: string | null, shown: Version | undefined): Claims {
  if (packed === null) return { versions: shown ? [shown] : [], removals: [] };
  const claims: Claims = JSON.parse(packed);
  for (const version of claims.versions) version.message ??= (shown as Version).message;
  return claims;
}

/**
 * Prepares a node's claims for a backup. When one import deletes or edits a message that another brought, the old text
 * is kept for an undo. A backup holds no such text, so after a restore that undo leaves the message as it is.
 */
export function dropHiddenTexts(
  packed: string,
  shown: Pick<Message, "editedAt"> | undefined,
  original: OriginalState,
): string {
  const { versions, removals }: Claims = JSON.parse(packed);
  const isRemoved = removals.some(({ kind }) => kind !== "suspension");
  if (isRemoved || original === "deleted") return JSON.stringify({ versions: [], removals });
  // Where the node is shown, a version without a message stands for the one that it shows.
  const latest = shown ? undefined : greatest(versions, ({ message }) => message.editedAt ?? 0)?.message;
  const latestAt = (shown ?? latest)?.editedAt ?? 0;
  const update = (version: Version): object =>
    (shown && original === "edited") || (version.message?.editedAt ?? 0) < latestAt
      ? { ...version, message: latest }
      : version;
  return JSON.stringify({ versions: versions.map(update), removals });
}

/** What has become of the message that a stored one reposts. */
export type OriginalState = "deleted" | "edited" | null;

/** Compares two messages field by field. A field that is undefined is the same as one that is missing. */
export function isSameMessage(one: Message | undefined, other: Message | undefined): boolean {
  if (one === other) return true;
  if (one === undefined || other === undefined) return false;
  const fields = Object.keys({ ...one, ...other }) as (keyof Message)[];
  return fields.every((field) => one[field] === other[field] || isDeepStrictEqual(one[field], other[field]));
}

function toHistory({ id, claims, standsFor, stored, label }: Row): MessageHistory {
  if (stored === null) return { id, ...unpackClaims(claims, undefined), standsFor: standsFor ?? undefined };
  const { origin, file, line, seq, language } = stored;
  const version: Version = {
    kind: "message",
    origin,
    file: file ?? undefined,
    line: line ?? undefined,
    message: toMessage(stored),
    label: label === null ? undefined : label || null,
  };
  return { id, ...unpackClaims(claims, version), shown: { ...version, seq, language } };
}
