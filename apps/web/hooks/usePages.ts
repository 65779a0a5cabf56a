import useSWR from "swr";
import useSWRMutation from "swr/mutation";

export interface Page<Node> {
  totalCount: number;
  /** There may be more than `totalCount`. */
  isCountCut?: boolean;
  nodes: Node[];
  pageInfo: { hasNextPage: boolean; endCursor?: string | null };
}

export interface Pages<Node> {
  /** Undefined until the first page has come. */
  nodes: Node[] | undefined;
  totalCount: number;
  isCountCut: boolean;
  pageCount: number;
  hasMore: boolean;
  /** The nodes are those of the key before, if any. */
  isLoading: boolean;
  /** A reading is under way, be it the first or a later one. */
  isReading: boolean;
  isLoadingMore: boolean;
  error: Error | undefined;
  loadMore(): void;
  retry(): void;
}

type PageReader<Node> = (after: string | null) => Promise<Page<Node>>;

/** A connection, read a page at a time. `key` must hold everything that `readPage` depends on; null reads nothing. */
export function usePages<Node extends object>(
  key: unknown[] | null,
  readPage: PageReader<Node>,
): Pages<Node> {
  const { data, error, isLoading, isValidating, mutate } = useSWR<Page<Node>[], Error>(
    key,
    (): Promise<Page<Node>[]> => readOn([], isLoading ? 1 : (data?.length ?? 1), readPage),
    { keepPreviousData: key !== null },
  );
  const more = useSWRMutation<Page<Node>[], Error>(
    key,
    () => readOn(data ?? [], (data?.length ?? 0) + 1, readPage),
    {
      populateCache: true,
      revalidate: false,
      throwOnError: false,
    },
  );
  return {
    nodes: data && distinct(data.flatMap(({ nodes }) => nodes)),
    totalCount: data?.[0].totalCount ?? 0,
    isCountCut: data?.[0].isCountCut ?? false,
    pageCount: data?.length ?? 0,
    hasMore: data?.at(-1)?.pageInfo.hasNextPage ?? false,
    isLoading,
    isReading: isValidating,
    isLoadingMore: more.isMutating,
    error: error ?? more.error,
    loadMore: () => isLoading || more.trigger(),
    retry() {
      more.reset();
      mutate();
    },
  };
}

async function readOn<Node>(
  read: Page<Node>[],
  count: number,
  readPage: PageReader<Node>,
): Promise<Page<Node>[]> {
  const pages = [...read];
  while (pages.length < count && pages.at(-1)?.pageInfo.hasNextPage !== false)
    pages.push(await readPage(pages.at(-1)?.pageInfo.endCursor ?? null));
  return pages;
}

/** While detection runs, an event can fall from one page to the next. */
function distinct<Node extends object>(nodes: Node[]): Node[] {
  return [...new Map(nodes.map((node) => ["id" in node ? node.id : node, node])).values()];
}
