import { largestFirst } from "./largestFirst.ts";

const COLOURS = 4;

/** An event's commonest languages each get a colour, and the rest share a grey. */
export function languageColours(
  shares: { language: string; messageCount: number }[],
): (language: string) => string {
  const ranked = largestFirst(shares).map(({ language }) => language);
  return (language) => {
    const rank = ranked.indexOf(language);
    return `var(--series-${rank < COLOURS ? rank + 1 : "other"})`;
  };
}
