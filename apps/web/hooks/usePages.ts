import useSWRInfinite from "swr/infinite";

interface Page<Node> {
  totalCount: number;
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export interface Pages<Node> {
  /** Undefined until the first page has come. */
  nodes: Node[] | undefined;
  totalCount: number;
  hasMore: boolean;
  isLoadingMore: boolean;
  error: Error | undefined;
  loadMore(): void;
  retry(): void;
}

/** A connection, read a page at a time. `key` must hold everything that `readPage` depends on. */
export function usePages<Node extends { id: string }>(
  key: unknown[],
  readPage: (after: string | null) => Promise<Page<Node>>,
): Pages<Node> {
  const { data, error, size, setSize, mutate } = useSWRInfinite<Page<Node>, Error>(
    (_index: number, previous: Page<Node> | null) =>
      previous?.pageInfo.hasNextPage === false ? null : { key, after: previous?.pageInfo.endCursor ?? null },
    ({ after }: { after: string | null }) => readPage(after),
  );
  const hasMore = data?.at(-1)?.pageInfo.hasNextPage ?? false;
  return {
    // While detection runs, an event can fall from one page to the next.
    nodes: data && [...new Map(data.flatMap(({ nodes }) => nodes).map((node) => [node.id, node])).values()],
    totalCount: data?.[0].totalCount ?? 0,
    hasMore,
    isLoadingMore: hasMore && !error && size > (data?.length ?? 0),
    error,
    loadMore: () => setSize((data?.length ?? 0) + 1),
    retry: () => mutate(),
  };
}
