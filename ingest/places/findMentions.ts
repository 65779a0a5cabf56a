import type { Token } from "#ingest/analysis/tokenise.ts";
import type { Word } from "#ingest/analysis/wordOf.ts";
import { wordSet } from "#ingest/analysis/wordSet.ts";
import type { Sense } from "./entry.ts";
import { gazetteer } from "./gazetteer.ts";
import { isOrdinaryWord } from "./isOrdinaryWord.ts";
import { nameKeyOf } from "./nameKeyOf.ts";

const LONGEST_NAME = 6;
/** Larger than any entry, or not on the map. Some town has each of these names, or a part of it. */
const NOWHERE =
  wordSet(`earth world paradise heaven hell eden utopia atlantis gotham gothamcity metropolis mars venus
  jupiter pluto mercury neptune saturn moon wonderland neverland narnia arcadia babylon zion valhalla bikinibottom
  asia africa afrika europa europe oceania arctic antarctica pacific atlantic midwest northpole northamerica
  southamerica latinamerica centralamerica americalatina ameriquedunord ameriquedusud ameriquelatine newengland
  middleeast middleearth westcoast eastcoast homesweethome mena canadian american avalon`);
/** "And", "in" and "to" are written on an Arabic name, and "to" swallows the first letter of its article. */
const ARABIC_CLITICS = /^و?(?:(لل)|[بل])?/;

/** Tokens `start` up to `end`, which spell a name that the gazetteer knows. */
export interface Mention {
  start: number;
  end: number;
  senses: Sense[];
  /** Made of everyday words, like "Reading" or "Long Beach". */
  isOrdinary: boolean;
  /** One or two Latin letters. */
  isShort: boolean;
  /** Like "Earth": a place only when its region follows. */
  isNowhere: boolean;
}

/** The longest known name at each token for which `mayStart` holds, with no overlaps. */
export function findMentions(tokens: Token[], mayStart: (token: Token) => boolean): Mention[] {
  const mentions: Mention[] = [];
  for (let start = 0; start < tokens.length; start++) {
    if (!mayStart(tokens[start])) continue;
    const key = keyOf(tokens[start].word);
    const mention = longestAt(tokens, start, key) ?? longestWithoutClitics(tokens, start, key);
    if (mention === undefined) continue;
    mentions.push(mention);
    start = mention.end - 1;
  }
  return mentions;
}

function longestWithoutClitics(tokens: Token[], start: number, key: string): Mention | undefined {
  if (tokens[start].word.script !== "arabic") return undefined;
  const bare = key.replace(ARABIC_CLITICS, (_, article) => (article ? "ال" : ""));
  return bare !== key && bare.length >= 3 ? longestAt(tokens, start, bare) : undefined;
}

function longestAt(tokens: Token[], start: number, firstKey: string): Mention | undefined {
  let longest: Mention | undefined;
  let key = firstKey;
  let isOrdinary = isOrdinaryWord(firstKey) || tokens[start].word.isStop;
  for (let end = start + 1; ; end++) {
    const senses =
      gazetteer()
        .senses.get(key)
        ?.filter(({ isCompound }) => isCompound || end === start + 1) ?? [];
    const isNowhere = NOWHERE.has(key);
    if (senses.length > 0 || isNowhere)
      longest = { start, end, senses, isOrdinary, isNowhere, isShort: /^[a-z]{1,2}$/.test(key) };
    if (end - start === LONGEST_NAME || !continuesName(tokens, end)) return longest;
    const { word } = tokens[end];
    key += keyOf(word);
    isOrdinary &&= word.isStop || isOrdinaryWord(word.folded);
  }
}

/** A full stop or an apostrophe may follow a short word, as in "St. John" or "Côte d'Azur". */
function continuesName(tokens: Token[], index: number): boolean {
  const after = tokens[index]?.after;
  return (
    after === "space" ||
    after === "hyphen" ||
    (after !== undefined && /^(?:ste?|[fm]t|[dln])$/.test(tokens[index - 1].word.folded))
  );
}

function keyOf({ folded }: Word): string {
  return folded.length <= 3 ? nameKeyOf(folded) : folded;
}
