import type { Feature } from "./analysis.ts";

/**
 * Edges from messages to one kind of feature, as compressed sparse rows: those of row `r` are
 * `targets[offsets[r]]` up to `targets[offsets[r + 1]]`. A target indexes `keys` and `forms`, which
 * hold each distinct pair once, so a key repeats for each of its spellings.
 */
export interface Adjacency {
  keys: string[];
  forms: string[];
  offsets: Uint32Array;
  targets: Uint32Array;
}

/**
 * A graph between features, kept as the edges that each row adds to it: those of row `r` are `offsets[r]`
 * up to `offsets[r + 1]` in `from` and `to`, which index `keys`. An edge repeats each time that it is seen.
 * It belongs to the row that reveals it, so reading up to a row never looks ahead.
 */
export interface Edges {
  keys: string[];
  offsets: Uint32Array;
  from: Uint32Array;
  to: Uint32Array;
}

/** The graph export: a stretch of one workspace in columns, a row per message, by time and then id. */
export interface Snapshot {
  ids: string[];
  createdAt: Float64Array;
  texts: string[];
  languages: string[];
  authors: (string | null)[];
  copyKeys: string[];
  /** Message ids, which may lie outside this Snapshot. */
  repostOf: (string | null)[];
  replyTo: (string | null)[];
  words: Adjacency;
  hashtags: Adjacency;
  entities: Adjacency;
  mentions: Adjacency;
  links: Adjacency;
  /** Where each message comes from: one place or none. A key is a Place's id, and a form its full name. */
  places: Adjacency;
  /** The places that its text names. */
  namedPlaces: Adjacency;
  /** From an original's place to its repost's, which may be the same, on the row of whichever came last. */
  retweetEdges: Edges;
  /** Each pair of hashtags in one message, once, in reading order. */
  hashtagEdges: Edges;
  /** The time on the wall, which the stream's clock never passes. A step that is to be repeated notes it here. */
  readAt?: number;
}

/** One message's words, hashtags or other features, in reading order. */
export function listFeatures({ keys, forms, offsets, targets }: Adjacency, row: number): Feature[] {
  const features: Feature[] = [];
  for (let edge = offsets[row]; edge < offsets[row + 1]; edge++) {
    features.push({ key: keys[targets[edge]], form: forms[targets[edge]] });
  }
  return features;
}

/** Makes a Snapshot of some rows, in the order given. */
export function selectRows(snapshot: Snapshot, rows: readonly number[]): Snapshot {
  const pick = <Value>(column: ArrayLike<Value>): Value[] => rows.map((row) => column[row]);
  const listEdges = ({ offsets }: Adjacency | Edges): { offsets: Uint32Array; edges: number[] } => {
    const edges: number[] = [];
    const ends = rows.map((row) => {
      for (let edge = offsets[row]; edge < offsets[row + 1]; edge++) edges.push(edge);
      return edges.length;
    });
    return { offsets: Uint32Array.from([0, ...ends]), edges };
  };
  const pickAdjacency = (whole: Adjacency): Adjacency => {
    const { offsets, edges } = listEdges(whole);
    const kept = new Map<number, number>();
    const targets = Uint32Array.from(edges, (edge) => {
      const target = whole.targets[edge];
      return kept.get(target) ?? kept.set(target, kept.size).size - 1;
    });
    const [keys, forms] = [whole.keys, whole.forms].map((all) =>
      Array.from(kept.keys(), (each) => all[each]),
    );
    return { keys, forms, offsets, targets };
  };
  const pickEdges = (whole: Edges): Edges => {
    const { offsets, edges } = listEdges(whole);
    const [from, to] = [whole.from, whole.to].map((ends) => Uint32Array.from(edges, (edge) => ends[edge]));
    return { keys: whole.keys, offsets, from, to };
  };
  return {
    ids: pick(snapshot.ids),
    createdAt: Float64Array.from(pick(snapshot.createdAt)),
    texts: pick(snapshot.texts),
    languages: pick(snapshot.languages),
    authors: pick(snapshot.authors),
    copyKeys: pick(snapshot.copyKeys),
    repostOf: pick(snapshot.repostOf),
    replyTo: pick(snapshot.replyTo),
    words: pickAdjacency(snapshot.words),
    hashtags: pickAdjacency(snapshot.hashtags),
    entities: pickAdjacency(snapshot.entities),
    mentions: pickAdjacency(snapshot.mentions),
    links: pickAdjacency(snapshot.links),
    places: pickAdjacency(snapshot.places),
    namedPlaces: pickAdjacency(snapshot.namedPlaces),
    retweetEdges: pickEdges(snapshot.retweetEdges),
    hashtagEdges: pickEdges(snapshot.hashtagEdges),
  };
}
