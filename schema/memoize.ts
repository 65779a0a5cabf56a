import { LRUCache } from "lru-cache";

/** Remembers the answers for the `max` texts that were asked about most lately. */
export function memoize<Answer>(answerTo: (text: string) => Answer, max: number): (text: string) => Answer {
  // In a list, since the cache holds no undefined. By size, since `max` would allocate every slot at once.
  const answers = new LRUCache<string, [Answer]>({ maxSize: max, sizeCalculation: () => 1 });
  return (text) => {
    let known = answers.get(text);
    if (!known) {
      known = [answerTo(text)];
      answers.set(text, known);
    }
    return known[0];
  };
}
