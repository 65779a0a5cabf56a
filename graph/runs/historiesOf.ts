import type { Instant } from "#schema/message.ts";

/** The `knownUntil` of a record that still holds. */
export const OPEN: Instant = Number.MAX_SAFE_INTEGER;

export type Version<Change> = Change & { knownUntil: Instant };

/** Groups changes by what they are about. Each holds until the next one about the same thing. */
export function historiesOf<Change extends { knownFrom: Instant }>(
  changes: readonly Change[],
  keyOf: (change: Change) => string,
): Version<Change>[][] {
  const histories = new Map<string, Version<Change>[]>();
  for (const change of changes) {
    const key = keyOf(change);
    const history = histories.get(key) ?? [];
    const previous = history.at(-1);
    if (previous?.knownFrom === change.knownFrom) history.pop();
    else if (previous !== undefined) previous.knownUntil = change.knownFrom;
    history.push({ ...change, knownUntil: OPEN });
    histories.set(key, history);
  }
  return [...histories.values()];
}
