import type { Profile } from "./profileOf.ts";

const FEWEST_ACCOUNTS = 8;
/** Of the messages that are not reposts. A story whose headline many share has more than the rest in other words. */
const PASTED_SHARE = 0.8;

/** Whether an event is mostly one text that many accounts posted as their own. */
export function isCoordinated({ texts }: Profile): boolean {
  let originals = 0;
  for (const { copies } of texts) for (const { isRepost } of copies) if (!isRepost) originals++;
  return texts.some(({ copies }) => {
    if (copies.length < FEWEST_ACCOUNTS) return false;
    const pasted = copies.filter(({ isRepost }) => !isRepost);
    const accounts = new Set(pasted.flatMap(({ author }) => author ?? []));
    return accounts.size >= FEWEST_ACCOUNTS && pasted.length >= PASTED_SHARE * originals;
  });
}
