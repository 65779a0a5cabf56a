import type { Ledger, Removal, Version } from "#graph/messages/ledger.ts";
import type { Message } from "#schema/message.ts";
import { borrowText } from "./borrowText.ts";

interface Lookup {
  get(id: string): Ledger;
}

/** What the workspace shows for an id: its latest version, unless it is deleted or has no text yet. */
export function shownOf(ledger: Ledger, ledgers: Lookup): Version | undefined {
  const own = ownVersionOf(ledger);
  if (own === undefined || removalsOf(ledger, own.message, ledgers).length > 0) return undefined;
  const { message } = own;
  if (message.repostOf === undefined) return own;
  const shown = borrowText(message, lenderOf(ledgers.get(message.repostOf))?.message);
  if (shown.text === "") return undefined;
  return shown === message ? own : { ...own, message: shown };
}

/** A repost goes with its original, as it does on the platforms. */
export function removalsOf(ledger: Ledger, { repostOf }: Message, ledgers: Lookup): Removal[] {
  if (repostOf === undefined) return ledger.removals;
  return [...ledger.removals, ...ledgers.get(repostOf).removals.filter(({ kind }) => kind === "deletion")];
}

export function ownVersionOf({ versions }: Ledger): Version | undefined {
  return latestOf(versions.filter(({ kind }) => kind === "message"));
}

/** The version that lends its text to reposts. It may be one that was only embedded in another post. */
export function lenderOf(ledger: Ledger): Version | undefined {
  return latestOf([ownVersionOf(ledger) ?? [], ledger.versions].flat());
}

export function isLater(one: Message, other: Message | undefined): boolean {
  return (one.editedAt ?? Number.NEGATIVE_INFINITY) > (other?.editedAt ?? Number.NEGATIVE_INFINITY);
}

/** Of versions with the same date, the first stays. */
function latestOf(versions: readonly Version[]): Version | undefined {
  return versions.reduce(
    (latest, next) => (isLater(next.message, latest.message) ? next : latest),
    versions[0],
  );
}
