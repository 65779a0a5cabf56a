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
}
