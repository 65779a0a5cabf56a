import type { ReactNode } from "react";
import type { Pages } from "../../hooks/usePages.ts";
import { formatCount } from "../../lib/format.ts";
import { Failure } from "./Failure.tsx";
import { Loading } from "./Loading.tsx";

interface PagedProps<Node> {
  pages: Pages<Node>;
  noun: string;
  empty: ReactNode;
  children: (nodes: Node[]) => ReactNode;
}

/** A list in each of its states, for a flush Panel. A failure leaves what was read in place. */
export function Paged<Node>({ pages, noun, empty, children }: PagedProps<Node>): ReactNode {
  const { nodes, totalCount, isCountCut, hasMore, isLoadingMore, error, loadMore, retry } = pages;
  const failure = error && <Failure error={error} retry={retry} />;
  if (!nodes) return failure ?? <Loading what={`${noun}s`} />;
  if (nodes.length === 0) return failure ?? empty;
  return (
    <>
      {!hasMore && failure}
      {children(nodes)}
      {hasMore && failure}
      <footer className="panel-foot">
        <p role="status">
          {hasMore && `${formatCount(nodes.length)} of `}
          {hasMore && isCountCut && "at least "}
          {formatCount(isCountCut ? Math.max(totalCount, nodes.length + Number(hasMore)) : totalCount, noun)}
        </p>
        {hasMore && (
          <button type="button" aria-busy={isLoadingMore} onClick={loadMore}>
            {isLoadingMore ? "Loading…" : `More ${noun}s`}
          </button>
        )}
      </footer>
    </>
  );
}
