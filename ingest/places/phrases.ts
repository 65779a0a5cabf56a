import type { Token } from "#ingest/analysis/tokenise.ts";
import { wordSet } from "#ingest/analysis/wordSet.ts";
import type { Mention } from "./findMentions.ts";

/** Words that leave a name the subject of its phrase, as in "Greater Seattle area". */
const FILLERS =
  wordSet(`the in near nr from of and or via to at by area city metro greater downtown suburbs region
  north south east west northern southern eastern western central northeast northwest southeast southwest upstate
  nw se sw sunny beautiful based living born currently now et en à du près banlieue في من مدينة`);

/** Words that make the name before them that of something else, as in "Oxford Street". */
const LANDMARKS = wordSet(
  "road rd street avenue ave lane blvd drive way trail park beach woods river lake garden gardens",
);
const DENIALS = wordSet("not never wish wishing dreaming missing");

/** The name is part of another, or the writer says that they are not there. */
export function isBesideThePoint({ start, end }: Mention, tokens: Token[]): boolean {
  if (tokens[end]?.after === "space" && LANDMARKS.has(tokens[end].word.folded)) return true;
  for (let index = start; tokens[index].after === "space"; index--) {
    if (DENIALS.has(tokens[index - 1].word.folded)) return true;
  }
  return false;
}

/** Some town is called "West" or "Central", but a profile seldom means it. */
export function isFiller({ start, end }: Mention, tokens: Token[]): boolean {
  return end === start + 1 && FILLERS.has(tokens[start].word.folded);
}

/** Only fillers stand between it and the punctuation before it. */
export function opensPhrase({ start }: Mention, tokens: Token[]): boolean {
  let first = start;
  while (tokens[first].after === "space" && FILLERS.has(tokens[first - 1].word.folded)) first--;
  return tokens[first].after !== "space";
}

export function closesPhrase({ end }: Mention, tokens: Token[]): boolean {
  let next = end;
  while (tokens[next]?.after === "space" && FILLERS.has(tokens[next].word.folded)) next++;
  return tokens[next]?.after !== "space";
}
