/**
 * Finds the accounts of a workspace where a text names them without an "@". Names are compared by their letters and
 * digits alone, folded, so "ana_k" is found in "ANA_K", "#AnaK" and "#ana_kFans". Whether what is found is only an
 * ordinary word is for the caller to decide.
 */
import { fold, toAccountKey } from "#schema/spelling.ts";

/** A stretch of text that spells an account's name. */
export interface Match {
  start: number;
  end: number;
  account: string;
}

const WORD = /[\p{L}\p{M}\p{N}_]+/gu;
const NOT_LETTER = /[^\p{L}\p{M}\p{N}]/gu;
/** Thai, Lao, Myanmar, Khmer, kana and Han have no spaces, and Korean joins its particles to a name. */
const UNSPACED = /[\u0e01-\u0eff\u1000-\u109f\u1780-\u17ff\u3041-\u30ff\u3400-\u9fff\uac00-\ud7af]/;
/** The parts of a compound: "ana_kFans2" has "ana", "k", "Fans" and "2". */
const PART = /\p{Lu}+(?!\p{Ll})|\p{Lu}?[\p{Ll}\p{M}]+|\p{N}+|[\p{L}\p{M}]+?(?![\p{Lo}\p{Lm}\p{M}])/gu;
const SHORTEST_NAME = 3;
const SHORTEST_PART = 4;
/** Shorter names turn up by chance among the letters of a hashtag. Two Chinese letters are a whole name. */
const SHORTEST_BURIED = 6;
const SHORTEST_UNSPACED = 2;
const LONGEST_NAME = 80;
const GAP = String.raw`[\s_.@'’-]{0,2}`;

export class Handles {
  private readonly accounts: Set<string> = new Set();
  /** The account for the letters of each name. */
  private readonly byLetters: Map<string, string> = new Map();
  /** For the first word of a name such as "Léa Müller" or "eva.example", the most words that such a name has. */
  private readonly wordCounts: Map<string, number> = new Map();
  /** The first letters of every name that is long enough to be sought inside a word. */
  private readonly beginnings: Set<string> = new Set();

  has(name: string): boolean {
    return this.accounts.has(toAccountKey(name));
  }

  add(name: string): void {
    const account = toAccountKey(name);
    if (this.accounts.has(account)) return;
    this.accounts.add(account);
    for (const spelling of [account, ...shortenName(account)]) {
      const letters = toLetters(spelling);
      const isUnspaced = UNSPACED.test(letters);
      if (letters.length < (isUnspaced ? SHORTEST_UNSPACED : SHORTEST_NAME)) continue;
      // Of "ana_k" and "anak", the one that is nothing but these letters has them.
      if (letters === account || !this.byLetters.has(letters)) this.byLetters.set(letters, account);
      const words = spelling.match(WORD) ?? [];
      const first = toLetters(words[0] ?? "");
      if (words.length > (this.wordCounts.get(first) ?? 1)) this.wordCounts.set(first, words.length);
      if (isUnspaced) this.beginnings.add(letters.slice(0, SHORTEST_UNSPACED));
      else if (letters.length >= SHORTEST_BURIED) this.beginnings.add(letters.slice(0, SHORTEST_BURIED));
    }
  }

  /** Every stretch that spells a name. They may overlap. */
  find(text: string): Match[] {
    const matches: Match[] = [];
    const check = (start: number, end: number, letters: string): void => {
      const known = this.byLetters.get(letters);
      if (known === undefined) return;
      const written = text.slice(start, end);
      matches.push({ start, end, account: this.has(written) ? written : known });
    };
    const words = [...text.matchAll(WORD)];
    for (const [position, { index: start, 0: word }] of words.entries()) {
      const letters = toLetters(word);
      check(start, start + word.length, letters);
      let [joined, end] = [letters, start + word.length];
      for (const next of words.slice(position + 1, position + (this.wordCounts.get(letters) ?? 1))) {
        if (next.index - end > 3) break;
        [joined, end] = [joined + toLetters(next[0]), next.index + next[0].length];
        check(start, end, joined);
      }
      const isHashtag = text[start - 1] === "#" || text[start - 1] === "＃";
      const isUnspaced = UNSPACED.test(word);
      if (isHashtag || isUnspaced || /_|\d\p{L}|\p{L}\d|\p{Ll}[\p{Lu}\p{Lo}]|\p{Lo}[A-Za-z]/u.test(word))
        for (const [from, to, inner] of joinParts(word)) check(start + from, start + to, inner);
      if (isHashtag || isUnspaced)
        for (const [from, to, inner] of this.findBuried(word)) check(start + from, start + to, inner);
    }
    return matches;
  }

  /** Names with nothing to mark where they begin or end, as in "#teamtomhill" and in Chinese text. */
  private *findBuried(word: string): Generator<[from: number, to: number, letters: string]> {
    const folded = word.split("").map(toLetters);
    for (let from = 0; from < word.length; from++) {
      const isUnspaced = UNSPACED.test(word[from]);
      const shortest = isUnspaced ? SHORTEST_UNSPACED : SHORTEST_BURIED;
      let letters = "";
      for (let to = from + 1; to <= word.length && folded[from] && letters.length < LONGEST_NAME; to++) {
        letters += folded[to - 1];
        if (letters.length < shortest || !folded[to - 1]) continue;
        if (!this.beginnings.has(letters.slice(0, shortest))) break;
        // What is left on either side must be able to be a word, or "fergus" would be found in "#Ferguson".
        const isScrapLeft =
          /(?<!\p{L})\p{L}$/u.test(word.slice(0, from)) ||
          /^(?!s(?!\p{Ll})|tv)\p{Ll}{1,2}(?!\p{Ll})/u.test(word.slice(to));
        if (isUnspaced || !isScrapLeft) yield [from, to, letters];
      }
    }
  }
}

/** Where a text spells a name with any gaps or none, as a title gives "Port Watch 24" for "@PortWatch_24". */
export function findSpellings(
  text: string,
  name: string,
  { inWords = false } = {},
): [start: number, end: number][] {
  const letters = [...name.replace(NOT_LETTER, "")];
  if (letters.length === 0 || letters.length > LONGEST_NAME) return [];
  const isBounded = !UNSPACED.test(name) && !(inWords && letters.length >= SHORTEST_BURIED);
  const spelling = letters.join(GAP);
  // A pattern with \p{L} that ignores case takes a hundred times as long to compile, so a plain one is tried first.
  if (!new RegExp(spelling, "iu").test(text)) return [];
  const pattern = new RegExp(isBounded ? String.raw`(?<!\p{L})${spelling}(?!\p{L})` : spelling, "giu");
  return [...text.matchAll(pattern)].map(({ index, 0: found }) => [index, index + found.length]);
}

/** A name or a text as its folded letters and digits. */
export function toLetters(text: string): string {
  return /^[A-Za-z\d]*$/.test(text) ? text.toLowerCase() : fold(text).replace(NOT_LETTER, "");
}

/** What people call "ana@host.example", "ana.bsky.social", "u/ana" and Telegram's "Ana Kovac (519865)". */
function shortenName(account: string): string[] {
  const forms = /^([^@\s]+)@\S+$|^([\w-]+)(?:\.[\w-]+)*\.[a-z]{2,}$|^\/?u\/(.+)|^(.+) \((.+)\)$/.exec(
    account,
  );
  // In "marie.duval" the dot parts a name, and "marie" alone is not that account.
  if (forms?.[2] && /^[\w-]+\.(?!(?:com|org|net|dev|social)$)\w{3,}$/.test(account)) return [];
  return forms?.slice(1).filter(Boolean) ?? [];
}

/** Each run of neighbouring parts of a compound. */
function* joinParts(word: string): Generator<[from: number, to: number, letters: string]> {
  const parts = [...word.matchAll(PART)];
  for (const [position, { index: from }] of parts.entries()) {
    let letters = "";
    for (let last = position; last < parts.length && letters.length < LONGEST_NAME; last++) {
      letters += toLetters(parts[last][0]);
      const to = parts[last].index + parts[last][0].length;
      if (letters.length >= SHORTEST_PART && to - from < word.length) yield [from, to, letters];
    }
  }
}
