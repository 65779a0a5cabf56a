// Any amount of chatter, made from a few thousand real messages in such a way that it does not fold.

import { rollup } from "d3-array";
import { seedRandom, uniform } from "#ml/random.ts";

/**
 * - "reworded": a real message keeps its common words. Each of its other words is replaced by one drawn from all such words
 *   of the real messages, and one more is added. So the forms of chatter recur, and its subjects do not.
 * - "spliced": the first half of one real message, and the second half of another. Each half recurs many times with all
 *   its rare words, which makes it look far more like an event than real chatter does.
 */
export const VARIATIONS = ["reworded", "spliced"] as const;
export type Variation = (typeof VARIATIONS)[number];

/** A word is common if the real messages use it once in this many messages. */
const MESSAGES_PER_COMMON_USE = 500;

/** Gives texts without end, always the same ones. Each link gets an address of its own, as a shortener would give it. */
export function* varyChatter(texts: readonly string[], variation: Variation): Generator<string, never> {
  const random = seedRandom(1);
  const draw = <Item>(items: readonly Item[]): Item => items[Math.floor(uniform(random) * items.length)];
  const messages = texts.map((text) => text.trim().split(/\s+/));
  const uses = rollup(messages.flat(), ({ length }) => length, toKey);
  const isRare = (word: string): boolean =>
    !isLink(word) && (uses.get(toKey(word)) as number) < texts.length / MESSAGES_PER_COMMON_USE;
  const rare = messages.flat().filter(isRare);
  const forms = messages.map((words) => words.map((word) => (isRare(word) ? null : word)));
  const vary: Record<Variation, () => string[]> = {
    reworded: () => [...draw(forms), null].map((word) => word ?? draw(rare)),
    spliced(): string[] {
      const [first, second] = [draw(messages), draw(messages)];
      return [...first.slice(0, Math.ceil(first.length / 2)), ...second.slice(second.length >> 1)];
    },
  };
  const relink = (word: string): string =>
    isLink(word) ? `http://t.co/${uniform(random).toString(36).slice(2, 10)}` : word;
  for (;;) yield vary[variation]().map(relink).join(" ");
}

function toKey(word: string): string {
  return word.toLowerCase().replace(/[.,:;!?"()]/g, "");
}

function isLink(word: string): boolean {
  return word.startsWith("http");
}
