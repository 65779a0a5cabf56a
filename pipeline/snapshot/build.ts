// Builds a Snapshot, the columns that detectors read, from analysed messages.

import type { AnalysedMessage, Feature } from "#schema/analysis.ts";
import type { Place, PlacedMessage } from "#schema/place.ts";
import type { Adjacency, Edges, Snapshot } from "#schema/snapshot.ts";

/**
 * Turns rows, from Neo4j or from a file, into columns. Their order does not matter. `earlier` holds those of
 * their originals and reposts that came before this Snapshot.
 */
export function buildSnapshot(
  unsorted: readonly AnalysedMessage[],
  earlier: readonly PlacedMessage[] = [],
): Snapshot {
  const rows = unsorted.toSorted(byTimeThenId);
  return {
    ids: rows.map(({ message }) => message.id),
    createdAt: Float64Array.from(rows, ({ message }) => message.createdAt),
    texts: rows.map(({ analysis }) => analysis.text),
    languages: rows.map(({ analysis }) => analysis.language),
    authors: rows.map(({ message }) => message.author ?? null),
    copyKeys: rows.map(({ analysis }) => analysis.copyKey),
    repostOf: rows.map(({ message }) => message.repostOf ?? null),
    replyTo: rows.map(({ message }) => message.replyTo ?? null),
    words: buildAdjacency(rows.map(({ analysis }) => analysis.words)),
    hashtags: buildAdjacency(rows.map(({ analysis }) => analysis.hashtags)),
    entities: buildAdjacency(rows.map(({ analysis }) => analysis.entities)),
    mentions: buildAdjacency(rows.map(({ analysis }) => analysis.mentions)),
    links: buildAdjacency(rows.map(({ analysis }) => analysis.links)),
    places: buildAdjacency(
      rows.map(({ whereabouts }) => (whereabouts?.location ? [toFeature(whereabouts.location.place)] : [])),
    ),
    namedPlaces: buildAdjacency(rows.map(({ whereabouts }) => whereabouts?.named.map(toFeature) ?? [])),
    retweetEdges: buildEdges(listRetweetPairs(rows, earlier)),
    hashtagEdges: buildEdges(listHashtagPairs(rows)),
  };
}

/** Ids compare by their UTF-8 bytes, as they do in the export from Neo4j. */
function byTimeThenId({ message: a }: AnalysedMessage, { message: b }: AnalysedMessage): number {
  if (a.createdAt !== b.createdAt) return a.createdAt - b.createdAt;
  // Strings compare in that order too, but for characters that take two code units.
  if (SURROGATE.test(a.id) || SURROGATE.test(b.id))
    return Buffer.compare(Buffer.from(a.id), Buffer.from(b.id));
  return a.id < b.id ? -1 : Number(a.id > b.id);
}

const SURROGATE = /[\ud800-\udfff]/;

function toFeature({ id, fullName }: Place): Feature {
  return { key: id, form: fullName };
}

function buildAdjacency(rows: readonly Feature[][]): Adjacency {
  const keys: string[] = [];
  const forms: string[] = [];
  const targets: number[] = [];
  const offsets = new Uint32Array(rows.length + 1);
  // Nearly every form has one key, and to look up a form is much quicker than to join it to its key first.
  const latestByForm = new Map<string, number>();
  /** For each target, the one before it with the same form, or -1. */
  const earlier: number[] = [];
  rows.forEach((features, row) => {
    for (const { key, form } of features) {
      const latest = latestByForm.get(form) ?? -1;
      let target = latest;
      while (target >= 0 && keys[target] !== key) target = earlier[target];
      if (target < 0) {
        target = keys.push(key) - 1;
        forms.push(form);
        earlier.push(latest);
        latestByForm.set(form, target);
      }
      targets.push(target);
    }
    offsets[row + 1] = targets.length;
  });
  return { keys, forms, offsets, targets: Uint32Array.from(targets) };
}

type KeyPair = [from: string, to: string];

/** Packs each row's pairs of keys into columns. */
function buildEdges(rows: Iterable<readonly KeyPair[]>): Edges {
  const indexes = new Map<string, number>();
  const toIndex = (key: string): number => indexes.get(key) ?? indexes.set(key, indexes.size).size - 1;
  const offsets = [0];
  const from: number[] = [];
  const to: number[] = [];
  for (const pairs of rows) {
    for (const pair of pairs) {
      from.push(toIndex(pair[0]));
      to.push(toIndex(pair[1]));
    }
    offsets.push(from.length);
  }
  return {
    keys: [...indexes.keys()],
    offsets: Uint32Array.from(offsets),
    from: Uint32Array.from(from),
    to: Uint32Array.from(to),
  };
}

/** For each row, the retweet-location edges that it completes, as a repost or as a late original. */
function* listRetweetPairs(
  rows: readonly AnalysedMessage[],
  earlier: readonly PlacedMessage[],
): Generator<KeyPair[]> {
  const placeById = new Map<string, string>();
  const waitingFor = new Map<string, string[]>();
  const meet = ({ id, repostOf, placeId }: PlacedMessage): KeyPair[] => {
    // Sorted, since Neo4j gives earlier reposts in no order.
    const pairs = (waitingFor.get(id) ?? []).sort().map((to): KeyPair => [placeId, to]);
    if (repostOf !== null && repostOf !== id) {
      const origin = placeById.get(repostOf);
      if (origin !== undefined) pairs.push([origin, placeId]);
      else if (waitingFor.has(repostOf)) waitingFor.get(repostOf)?.push(placeId);
      else waitingFor.set(repostOf, [placeId]);
    }
    placeById.set(id, placeId);
    return pairs;
  };
  for (const message of earlier) meet(message);
  for (const { message, whereabouts } of rows) {
    const placeId = whereabouts?.location?.place.id;
    yield placeId === undefined ? [] : meet({ id: message.id, repostOf: message.repostOf ?? null, placeId });
  }
}

/** Pairs grow with the square of a message's hashtags, and past this many they are spam. */
const MOST_PAIRED = 30;

/** For each row, the edges that it adds to the hashtag co-occurrence graph. */
function* listHashtagPairs(rows: readonly AnalysedMessage[]): Generator<KeyPair[]> {
  for (const {
    analysis: { hashtags },
  } of rows) {
    const pairs: KeyPair[] = [];
    for (let second = 1; second < Math.min(hashtags.length, MOST_PAIRED); second++) {
      for (let first = 0; first < second; first++) pairs.push([hashtags[first].key, hashtags[second].key]);
    }
    yield pairs;
  }
}
