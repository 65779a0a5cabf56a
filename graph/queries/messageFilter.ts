import type { Instant } from "#schema/message.ts";

export interface MessageFilter {
  from?: Instant | null;
  until?: Instant | null;
  languages?: string[] | null;
}

/** The condition under which `message` passes `$filter`. Its time range is one that an index can serve. */
export const PASSES_FILTER: string = `
  message.createdAt >= coalesce($filter.from, ${Number.MIN_SAFE_INTEGER})
  AND message.createdAt < coalesce($filter.until, ${Number.MAX_SAFE_INTEGER})
  AND ($filter.languages IS NULL OR message.language IN $filter.languages)`;
