import type { Feature } from "#schema/analysis.ts";
import { capitalisedNames } from "./capitalisedNames.ts";
import { countryAt } from "./countryAt.ts";
import { cuedNames } from "./cuedNames.ts";
import type { Token } from "./tokenise.ts";

/** Tokens `start` up to `end`. */
export interface Span {
  start: number;
  end: number;
  key?: string;
}

/** People, places and organisations, in reading order. A country has one key in all three languages. */
export function findNames(tokens: Token[], language: string): Feature[] {
  const countries = countrySpans(tokens);
  const { names, uninformative } = capitalisedNames(tokens, language);
  const others = [...names, ...cuedNames(tokens, language, uninformative)].filter(
    (name) => !countries.some(({ start, end }) => start <= name.start && name.end <= end),
  );
  return [...countries, ...others]
    .sort((a, b) => a.start - b.start)
    .map(({ start, end, key }) => featureOf(tokens.slice(start, end), key));
}

function countrySpans(tokens: Token[]): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < tokens.length; start++) {
    const country = countryAt(tokens, start);
    if (country === undefined) continue;
    spans.push({ start, end: start + country.tokenCount, key: country.key });
    start += country.tokenCount - 1;
  }
  return spans;
}

function featureOf(name: Token[], key: string | undefined): Feature {
  const joined = name.map(({ word, after }) => (after === "hyphen" ? "-" : " ") + word.form).join("");
  return { key: key ?? name.map(({ word }) => word.folded).join(" "), form: joined.slice(1) };
}
