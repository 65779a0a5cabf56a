// A message's history holds every version and every removal that an import or a source has brought for its id. What is
// shown follows from the history, so an undo only has to strike out what one import said.

import { greatest } from "d3-array";
import type { MessageHistory, Removal } from "#graph/messages/history.ts";
import type { Origin } from "#schema/import.ts";
import type { AccountStatus } from "#schema/reading.ts";

/** The histories that one batch works on, in memory. A subclass reads and writes them in Neo4j, or in a file. */
export abstract class Histories {
  readonly changed: Set<MessageHistory> = new Set();
  protected readonly held: Map<string, MessageHistory> = new Map();

  /** An id that nobody has spoken of has an empty history. */
  abstract get(id: string): MessageHistory;

  /** Whether anything has been said about the id, or refers to it. */
  abstract isKnown(history: MessageHistory): boolean;

  /** Only those that are in memory. The others inherit the deletion of their prefix when they are read. */
  findByPrefix(prefix: string): MessageHistory[] {
    return [...this.held.values()].filter(({ id }) => id.startsWith(prefix));
  }

  remove(history: MessageHistory, removal: Removal): void {
    const { removals } = history;
    if (removals.some(({ kind, origin }) => kind === removal.kind && origin === removal.origin)) return;
    removals.push(removal);
    this.changed.add(history);
  }

  restore(history: MessageHistory, removal: Removal): void {
    const others = history.removals.filter(
      ({ kind, origin }) => kind !== removal.kind || origin !== removal.origin,
    );
    if (others.length === history.removals.length) return;
    history.removals = others;
    this.changed.add(history);
  }

  /** Records on an account's prefix mark what an origin says of it, unless that origin has said something later. */
  setStatus(mark: MessageHistory, origin: Origin, { isActive, at }: AccountStatus): void {
    const earlier = mark.removals.find((removal) => removal.at !== undefined && removal.origin === origin);
    if (at < (earlier?.at ?? at)) return;
    const others = mark.removals.filter((removal) => removal !== earlier);
    mark.removals = [...others, { kind: isActive ? "reinstatement" : "suspension", origin, at }];
    this.changed.add(mark);
  }

  /** Gives a history the removals of an alias or a prefix mark that covers it. */
  inherit(history: MessageHistory, coverId: string | undefined): void {
    if (coverId === undefined || coverId === history.id) return;
    const cover = this.get(coverId);
    for (const removal of cover.removals) if (removal.at === undefined) this.remove(history, removal);
    if (fromPrefixMark(coverId) === undefined) return;
    const suspension = findSuspension(cover);
    const held = history.removals.find(({ kind }) => kind === "suspension");
    if (held?.origin === suspension?.origin) return;
    history.removals = history.removals.filter((removal) => removal !== held).concat(suspension ?? []);
    this.changed.add(history);
  }
}

/** The latest status decides, whichever origin told of it, so an old file cannot overrule a live source. */
export function findSuspension({ removals }: MessageHistory): Removal | undefined {
  const latest = greatest(removals.toReversed(), ({ at }) => at);
  return latest?.kind === "suspension" ? latest : undefined;
}

/** A prefix mark is the id whose history holds the deletion or suspension of all ids with a prefix. */
export function toPrefixMark(prefix: string): string {
  return `${prefix}\0`;
}

/** Gives undefined for an id that is no mark. */
export function fromPrefixMark(id: string): string | undefined {
  return id.endsWith("\0") ? id.slice(0, -1) : undefined;
}

/** The mark that covers an id. The prefix that a deletion names is an account's, such as `at://did:plc:someone/`. */
export function findPrefixMark(id: string): string | undefined {
  const prefix = /^\w+:\/\/[^/]+\//.exec(id)?.[0];
  return prefix && toPrefixMark(prefix);
}
