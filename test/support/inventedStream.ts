import { analyse } from "#ingest/analysis/analyse.ts";
import type { AnalysedMessage } from "#schema/analysis.ts";
import type { Message } from "#schema/message.ts";
import { SLOT_MS } from "#schema/run.ts";

const START = Date.UTC(2025, 0, 6);

/** Messages "name0", "name1"…, by as many authors, spread evenly over some hours. */
export function posted(
  name: string,
  texts: readonly (string | (Partial<Message> & { text: string }))[],
  { from = 0, hours = 1 }: { from?: number; hours?: number } = {},
): AnalysedMessage[] {
  return texts.map((text, index) => {
    const message = {
      id: `${name}${index}`,
      author: `${name}-author${index}`,
      createdAt: START + Math.floor((from + (hours * index) / texts.length) * SLOT_MS),
      ...(typeof text === "string" ? { text } : text),
    };
    return { message, analysis: analyse(message) };
  });
}

/** Texts of made-up words: most hold each of `anchors`, and all hold words from a long-tailed common stock. */
export function inventedTexts(count: number, anchors: readonly string[], seed: number): string[] {
  let state = seed * 7919;
  const random = (): number => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
  const commonWord = (): string =>
    `zo${[...String(Math.floor(10 * 2000 ** random()))].map((digit) => "bcdfgklmnp"[Number(digit)]).join("a")}u`;
  return Array.from({ length: count }, () =>
    [...anchors.filter(() => random() < 0.8), ...Array.from({ length: 6 }, commonWord)].join(" "),
  );
}
