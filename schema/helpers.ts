// Small helpers that every layer uses, and that know nothing of the domain.

/** Cuts a list into batches of `size`, of which the last may be shorter. */
export function inBatches<Item>(items: readonly Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}

/** Gives the new count, and keeps no zero. */
export function addCount<Key>(counts: Map<Key, number>, key: Key, change: number): number {
  const count = (counts.get(key) ?? 0) + change;
  if (count > 0) counts.set(key, count);
  else counts.delete(key);
  return count;
}

/** Starts at the first call, and gives every call that one result. */
export function once<Result>(start: () => Promise<Result>): () => Promise<Result> {
  let started: Promise<Result> | undefined;
  return () => {
    started ??= start();
    return started;
  };
}

/** Reposts come close together, and a longer text is seldom repeated. */
const REPEATED_TEXTS = { most: 2000, longest: 1000 };

/** Remembers the answers about recent texts, each in one language. Callers share an answer, and must not change it. */
export function memoizeByText<Asked extends { text: string }, Answer>(
  answerTo: (asked: Asked) => Answer,
  readLanguage: (asked: Asked) => string | undefined,
): (asked: Asked) => Answer {
  const findMemory = memoize(
    (): { language?: string; answer?: Answer } => ({ language: undefined, answer: undefined }),
    REPEATED_TEXTS.most,
  );
  return (asked) => {
    if (asked.text.length > REPEATED_TEXTS.longest) return answerTo(asked);
    const memory = findMemory(asked.text);
    if (memory.answer === undefined || memory.language !== readLanguage(asked)) {
      memory.answer = answerTo(asked);
      memory.language = readLanguage(asked);
    }
    return memory.answer;
  };
}

/**
 * Remembers up to `max` answers, and then starts afresh. It is asked about every word of every message, and to keep
 * the answers in order of use would cost more than working the frequent ones out again now and then.
 */
export function memoize<Answer>(answerTo: (text: string) => Answer, max: number): (text: string) => Answer {
  const answers = new Map<string, Answer>();
  return (text) => {
    const known = answers.get(text);
    if (known !== undefined || answers.has(text)) return known as Answer;
    const answer = answerTo(text);
    if (answers.size >= max) answers.clear();
    answers.set(text, answer);
    return answer;
  };
}
