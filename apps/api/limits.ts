interface Limits {
  pageSize: number;
  /** A node's neighbours may exceed a page, because they nest nothing and a drawing needs many at once. */
  neighbours: number;
  depth: number;
  listDepth: number;
  queryTokens: number;
  /** The records that one request may read. Nested pages multiply, which no limit on page size or depth stops. */
  records: number;
  bodyBytes: number;
  queryMs: number;
  requestsPerMinute: number;
  /** Wrong tokens in a minute from one address, after which the admin token is not tried. */
  guesses: number;
  /** Wrong passwords for one person from one address in five minutes. All addresses together get ten times as many. */
  passwordGuesses: number;
  socketsPerToken: number;
  operationsPerSocket: number;
}

/** What one request, or one token, may ask for. */
export const LIMITS: Limits = {
  pageSize: 100,
  neighbours: 5000,
  depth: 12,
  listDepth: 4,
  queryTokens: 2000,
  records: 100_000,
  bodyBytes: 2 ** 20,
  queryMs: 30_000,
  requestsPerMinute: 6000,
  guesses: 100,
  passwordGuesses: 5,
  socketsPerToken: 20,
  operationsPerSocket: 10,
};
