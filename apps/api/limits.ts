/** What one request may ask for. */
export const LIMITS: Record<"pageSize" | "depth" | "listDepth" | "queryTokens" | "records", number> = {
  pageSize: 100,
  depth: 12,
  listDepth: 4,
  queryTokens: 2000,
  /** Nested pages multiply, which neither the page size nor the depth would stop. */
  records: 100_000,
};
