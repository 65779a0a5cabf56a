// Tells what a message posts, in terms that other messages can share: a repost, a text, links and a run of hashtags.
//
// Rewordings are one subject. They are found by MinHash (Broder, 1997): texts with most words in common are likely to
// agree in their words' smallest hashes, so a text is compared only with the few others that it agrees with.

import { hashText } from "#ml/random.ts";
import type { Post, SharingKind } from "#schema/coordination.ts";

export interface Subject<Share> {
  kind: Exclude<SharingKind, "rewording">;
  key: string;
  /** For a text, the sorted hashes of the words of its first version, without those of its hashtags. */
  words: readonly number[];
  /** With those. */
  wordCount: number;
  /** Whether it is a text that many could arrive at by themselves, such as a score or "Pray for Boston". */
  isObvious: boolean;
  /** One for each account that has posted it, in order. */
  shares: Share[];
  /** The number of the last post that had it. */
  lastPost: number;
}

/** With fewer content words, such as "What a goal!", two texts are alike by chance. */
const FEWEST_WORDS = { copy: 3, rewording: 5 };
/** The share of their words that two wordings of one text have in common. */
const LIKENESS = 0.5;
const FEWEST_HASHTAGS = 3;
const MOST_LINKS = 3;
/** A text is looked up by this many pairs of smallest hashes. One that shares 60% of its words is found 93 times in 100. */
const BANDS = 6;
const BAND_SLOTS = 1 << 19;
/** A text is obvious unless it has so many words that are each in under this share of the stream's texts. */
const UNUSUAL = { words: 3, share: 0.005, leastTexts: 2000 };
const NO_WORDS: readonly number[] = [];

export class Subjects<Share> {
  private readonly byKey: Record<Subject<Share>["kind"], Map<string, Subject<Share>>> = {
    text: new Map(),
    link: new Map(),
    repost: new Map(),
    hashtags: new Map(),
  };
  /** By the end of a band's hash, the last text that had it. */
  private readonly byBand: (Subject<Share> | undefined)[] = new Array(BAND_SLOTS);
  /** By the end of a word's hash, the texts that have had it. Copies count once. */
  private readonly textCounts = new Uint32Array(1 << 18);
  private textCount = 0;

  /** A repost has no subject but its original, whose words and links are not the reposter's own. */
  find(post: Post, isCrediting: boolean): Subject<Share>[] {
    const { repostOf, copyKey, links, hashtags } = post;
    if (repostOf !== null) return [this.named("repost", repostOf)];
    // Many collections do not link a repost to its original, and then only "RT @name" tells.
    if (isCrediting) return [this.named("repost", copyKey)];
    const found = links.slice(0, MOST_LINKS).map((link) => this.named("link", link));
    const wording = this.byKey.text.get(copyKey) ?? this.findText(post);
    if (wording) found.unshift(wording);
    if (hashtags.length >= FEWEST_HASHTAGS) found.push(this.named("hashtags", hashtags.toSorted().join()));
    return found;
  }

  isReposted(messageId: string): boolean {
    return this.byKey.repost.has(messageId);
  }

  forgetBefore(post: number): void {
    for (const subjects of Object.values(this.byKey))
      subjects.forEach(({ lastPost }, key) => {
        if (lastPost < post) subjects.delete(key);
      });
    this.byBand.forEach((subject, band) => {
      if (subject && subject.lastPost < post) this.byBand[band] = undefined;
    });
  }

  private named(kind: Subject<Share>["kind"], key: string): Subject<Share> {
    let subject = this.byKey[kind].get(key);
    if (subject === undefined) {
      subject = { kind, key, words: NO_WORDS, wordCount: 0, isObvious: false, shares: [], lastPost: 0 };
      this.byKey[kind].set(key, subject);
    }
    return subject;
  }

  private findText({ copyKey, words: spelt, hashtags }: Post): Subject<Share> | undefined {
    const all = hashWords(spelt);
    if (all.length < FEWEST_WORDS.copy) return undefined;
    // A pile of popular hashtags would make any two short texts alike.
    const isOwn = (word: string): boolean => !hashtags.some((hashtag) => hashtag.includes(word));
    const words = hashtags.length === 0 ? all : hashWords(spelt.filter(isOwn));
    const bands = words.length < FEWEST_WORDS.rewording ? [] : listBands(words);
    let subject: Subject<Share> | undefined;
    for (const band of bands) {
      const other = this.byBand[band];
      if (other && !subject && measureOverlap(words, other.words) >= LIKENESS) subject = other;
    }
    if (subject === undefined) {
      subject = {
        kind: "text",
        key: copyKey,
        words,
        wordCount: all.length,
        isObvious: this.countWords(all),
        shares: [],
        lastPost: 0,
      };
      for (const band of bands) this.byBand[band] = subject;
    }
    this.byKey.text.set(copyKey, subject);
    return subject;
  }

  /** Counts the words of a new text, and tells whether it is obvious. */
  private countWords(words: readonly number[]): boolean {
    const usual = UNUSUAL.share * Math.max(UNUSUAL.leastTexts, ++this.textCount);
    return (
      words.filter((word) => this.textCounts[word % this.textCounts.length]++ < usual).length < UNUSUAL.words
    );
  }
}

function hashWords(words: readonly string[]): number[] {
  return [...new Set(words.map(hashText))].sort((a, b) => a - b);
}

function listBands(words: readonly number[]): number[] {
  const bands: number[] = [];
  for (let band = 0; band < BANDS; band++)
    bands.push((findSmallest(words, 2 * band) + 31 * findSmallest(words, 2 * band + 1)) & (BAND_SLOTS - 1));
  return bands;
}

/** The smallest hash of any of the words, by the hash function with this number. */
function findSmallest(words: readonly number[], number: number): number {
  const salt = Math.imul(number + 1, 0x9e3779b9);
  let smallest = 0x40000000;
  for (const word of words) smallest = Math.min(smallest, Math.imul(word ^ salt, 0x85ebca6b) >>> 2);
  return smallest;
}

/** The Jaccard index of two sorted lists. */
function measureOverlap(a: readonly number[], b: readonly number[]): number {
  let common = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) common++;
    if (a[i] <= b[j]) i++;
    else j++;
  }
  return common / (a.length + b.length - common);
}
