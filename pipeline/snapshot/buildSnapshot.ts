import type { AnalysedMessage, Feature } from "#schema/analysis.ts";
import type { Place, PlacedMessage } from "#schema/place.ts";
import type { Adjacency, Snapshot } from "#schema/snapshot.ts";
import { buildEdges } from "./buildEdges.ts";
import { hashtagPairs } from "./hashtagPairs.ts";
import { retweetPairs } from "./retweetPairs.ts";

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
      rows.map(({ whereabouts }) => (whereabouts?.location ? [featureOf(whereabouts.location.place)] : [])),
    ),
    namedPlaces: buildAdjacency(rows.map(({ whereabouts }) => whereabouts?.named.map(featureOf) ?? [])),
    retweetEdges: buildEdges(retweetPairs(rows, earlier)),
    hashtagEdges: buildEdges(hashtagPairs(rows)),
  };
}

/** Ids compare by their UTF-8 bytes, as they do in the export from Neo4j. */
function byTimeThenId({ message: a }: AnalysedMessage, { message: b }: AnalysedMessage): number {
  return a.createdAt - b.createdAt || Buffer.compare(Buffer.from(a.id), Buffer.from(b.id));
}

function featureOf({ id, fullName }: Place): Feature {
  return { key: id, form: fullName };
}

function buildAdjacency(rows: readonly Feature[][]): Adjacency {
  const keys: string[] = [];
  const forms: string[] = [];
  const targets: number[] = [];
  const offsets = new Uint32Array(rows.length + 1);
  const targetOf = new Map<string, number>();
  rows.forEach((features, row) => {
    for (const { key, form } of features) {
      const pair = `${key}\n${form}`;
      let target = targetOf.get(pair);
      if (target === undefined) {
        target = keys.push(key) - 1;
        forms.push(form);
        targetOf.set(pair, target);
      }
      targets.push(target);
    }
    offsets[row + 1] = targets.length;
  });
  return { keys, forms, offsets, targets: Uint32Array.from(targets) };
}
