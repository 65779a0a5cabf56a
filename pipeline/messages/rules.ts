// What is shown for an id, given its history and those of the ids that it refers to. These are the only rules for
// edits, deletions and reposts: a workspace, `convert` and `detect` all go by them.

import type { MessageHistory, Removal, Version } from "#graph/messages/history.ts";
import { idOfOrigin } from "#schema/import.ts";
import type { Message } from "#schema/message.ts";

interface Lookup {
  get(id: string): MessageHistory;
}

/** The id's current version, unless that is a repost which still waits for its original's text. */
export function findShown(history: MessageHistory, histories: Lookup): Version | undefined {
  const current = findCurrent(history, histories);
  return current?.message.text === "" && current.message.repostOf !== undefined ? undefined : current;
}

/** The id's latest version, with any text that it takes from its original. A deleted id has none. */
export function findCurrent(history: MessageHistory, histories: Lookup): Version | undefined {
  const own = findOwn(keepRestorable(history, histories));
  if (own === undefined || findRemovals(history, own.message, histories).length > 0) return undefined;
  const { message } = own;
  if (message.repostOf === undefined) return own;
  const original = findLender(keepRestorable(histories.get(message.repostOf), histories));
  const current = borrowText(message, original?.message);
  return current === message ? own : { ...own, message: current };
}

/** A repost goes with its original, as it does on the platforms. */
export function findRemovals(history: MessageHistory, { repostOf }: Message, histories: Lookup): Removal[] {
  if (repostOf === undefined) return history.removals;
  return [
    ...history.removals,
    ...histories.get(repostOf).removals.filter(({ kind }) => kind !== "replacement"),
  ];
}

/** The versions that may be kept. Deleted text is erased, unless an undo would have to restore it. Suspended text stays. */
export function keepRestorable(history: MessageHistory, histories: Lookup): Version[] {
  return history.versions.filter((version) =>
    findRemovals(history, version.message, histories).every(
      ({ kind, origin }) =>
        kind === "suspension" || (idOfOrigin(origin, "import") !== null && origin !== version.origin),
    ),
  );
}

/**
 * The restorable versions, less the words that a live source has edited out, since no undo takes its edit back. Each
 * version keeps its date and its place, so that the same one is shown.
 */
export function eraseEditedOut(history: MessageHistory, histories: Lookup): Version[] {
  const versions = keepRestorable(history, histories);
  const findFinal = (some: readonly Version[]): Message | undefined =>
    findLatest(
      some.filter(({ origin, message }) => message.editedAt !== undefined && idOfOrigin(origin, "source")),
    )?.message;
  const own = findFinal(versions);
  return versions.map((version) => {
    const { message } = version;
    if (own && isLater(own, message)) return { ...version, message: { ...own, editedAt: message.editedAt } };
    const original =
      message.repostOf === undefined ? undefined : findFinal(histories.get(message.repostOf).versions);
    return original ? { ...version, message: borrowText(message, original) } : version;
  });
}

/** The latest version that came as a message of its own, and not inside another. */
export function findOwn(versions: readonly Version[]): Version | undefined {
  return findLatest(versions.filter(({ kind }) => kind === "message"));
}

/** The version that lends its text to reposts. It may be one that was only embedded in another post. */
export function findLender(versions: readonly Version[]): Version | undefined {
  const own = findOwn(versions);
  return findLatest(own ? [own, ...versions] : versions);
}

export function isLater(one: Message, other: Message): boolean {
  return (one.editedAt ?? Number.NEGATIVE_INFINITY) > (other.editedAt ?? Number.NEGATIVE_INFINITY);
}

/** Of versions with the same date, the first stays. */
function findLatest(versions: readonly Version[]): Version | undefined {
  return versions.reduce(
    (latest, next) => (isLater(next.message, latest.message) ? next : latest),
    versions[0],
  );
}

/** A repost takes its original's words if its own were cut short, or if the original was edited. */
function borrowText(repost: Message, original: Message | undefined): Message {
  const isCutShort = repost.text === "" || repost.text.endsWith("…");
  const borrows = original?.text && (original.editedAt !== undefined || isCutShort);
  if (!borrows || repost.text.includes(original.text)) return repost;
  const { text, lang, links, hashtags } = original;
  return Object.assign({}, repost, { text, lang, links, hashtags });
}
