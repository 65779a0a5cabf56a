// The panel beside the drawing, which lists a node's neighbours by kind, and its messages.

import type { ReactNode } from "react";
import { useRef, useState } from "react";
import type { NeighboursFragment, NodeKind } from "../../generated/operations.ts";
import { formatCount } from "../../lib/format.ts";
import type { NamedNode } from "../../lib/network/network.ts";
import { formatNodeLabel, KINDS, LOOKS, toNodeKey } from "../../lib/network/network.ts";
import { PageLink } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import type { Exploration, NeighbourhoodCache } from "./exploration.ts";
import { CAPS, useNeighbourhoods } from "./exploration.ts";
import { NodeMessages } from "./NodeMessages.tsx";
import { KindDot } from "./Stage.tsx";

interface NodePanelProps {
  exploration: Exploration;
  cache: NeighbourhoodCache;
  /** The key by which the address knows a node. */
  toAddressKey(key: string): string;
}

/** The selected node, or else the start, with its neighbours as lists. All of the graph can be walked from here. */
export function NodePanel({ exploration, cache, toAddressKey }: NodePanelProps): ReactNode {
  const { expansions, selected, select, expand, collapse, setCap } = exploration;
  const shown = selected ?? expansions[0];
  const query = useNeighbourhoods([shown], cache);
  const ref = useRef<HTMLElement>(null);
  const visit = (from: string, isExpanded: boolean, neighbour: string): void => {
    if (isExpanded) select(toAddressKey(neighbour));
    else expand(from, toAddressKey(neighbour));
    // The button that has the focus is about to go.
    ref.current?.focus({ preventScroll: true });
    ref.current?.scrollTo(0, 0);
  };
  return (
    <section
      ref={ref}
      className="panel network-panel"
      aria-label="Selected node"
      aria-busy={query.isLoading}
      tabIndex={-1}
    >
      <Loaded query={query} what="its neighbours">
        {([node]) => {
          if (!node) return <Empty title="This node no longer exists">Select another in the drawing.</Empty>;
          const key = toAddressKey(toNodeKey(node));
          const position = expansions.findIndex((expansion) => toNodeKey(expansion) === key);
          const kinds = KINDS.filter((kind) => node[kind].totalCount > 0);
          return (
            <>
              <div className="network-subject">
                <p className="quiet small">
                  <KindDot kind={node.kind} /> {LOOKS[node.kind].singular} ·{" "}
                  {formatCount(node.messageCount, "message")}
                </p>
                <h2>
                  <Text>{formatNodeLabel(node)}</Text>
                </h2>
                <div className="row">
                  {position !== 0 && (
                    <>
                      <button
                        type="button"
                        className={position < 0 ? "primary" : undefined}
                        onClick={() => (position < 0 ? expand(key) : collapse(key))}
                      >
                        {position < 0 ? "Expand" : "Collapse"}
                      </button>
                      <PageLink
                        className="button"
                        path="/graph/"
                        parameters={{ kind: node.kind.toLowerCase(), id: node.id }}
                      >
                        Start here
                      </PageLink>
                    </>
                  )}
                  <OtherPageLink node={node} />
                </div>
              </div>
              {kinds.length === 0 && (
                <Empty title="No neighbours">Its messages hold nothing else to follow.</Empty>
              )}
              {kinds.map((kind) => (
                <NeighbourList
                  key={`${key} ${kind}`}
                  of={node.kind}
                  kind={kind}
                  neighbours={node[kind]}
                  onVisit={(neighbour) => visit(key, position >= 0, neighbour)}
                  onCap={(cap) => setCap(key, kind, cap)}
                />
              ))}
              <NodeMessages key={key} kind={node.kind} id={node.id} title="Messages" />
            </>
          );
        }}
      </Loaded>
    </section>
  );
}

function OtherPageLink({ node: { kind, id, name } }: { node: NamedNode }): ReactNode {
  if (kind === "ACCOUNT")
    return (
      <PageLink className="button" path="/account/" parameters={{ id }}>
        Open account
      </PageLink>
    );
  const isEvent = kind === "EVENT";
  const parameters = isEvent ? { id } : kind === "PLACE" ? { place: id } : { q: name };
  return (
    <PageLink className="button" path={isEvent ? "/event/" : "/"} parameters={parameters}>
      {isEvent ? "Open event" : "Find in overview"}
    </PageLink>
  );
}

interface NeighbourListProps {
  /** The kind of the node whose neighbours these are. */
  of: NodeKind;
  kind: NodeKind;
  neighbours: NeighboursFragment;
  onVisit(key: string): void;
  onCap(cap: number): void;
}

const FIRST_LISTED = 5;
const MORE_LISTED = 45;
/** Titles for the pairs of kinds whose tie means something other than occurring in the same messages. */
const TITLES: Record<string, string> = {
  "EVENT EVENT": "Its stories, or its event",
  "ACCOUNT ACCOUNT": "Exchanges with",
  "ACCOUNT PLACE": "Posts from",
  "PLACE ACCOUNT": "Accounts posting from here",
};

function NeighbourList({
  of,
  kind,
  neighbours: { totalCount, nodes },
  onVisit,
  onCap,
}: NeighbourListProps): ReactNode {
  const [listed, setListed] = useState(FIRST_LISTED);
  const title = TITLES[`${of} ${kind}`] ?? LOOKS[kind].plural;
  const isCapped = totalCount > nodes.length;
  const nextCap = isCapped && CAPS.find((cap) => cap > nodes.length);
  return (
    <section className="network-list" aria-label={title}>
      <header>
        <KindDot kind={kind} />
        <h3>{title}</h3>
        <span className={`badge push ${isCapped ? "warning" : ""}`}>
          {isCapped && `Top ${formatCount(nodes.length)} of `}
          {formatCount(totalCount)}
        </span>
      </header>
      <ol>
        {nodes.slice(0, listed).map((node) => (
          <li key={node.id}>
            <button
              type="button"
              className="choice"
              title={node.name}
              onClick={() => onVisit(toNodeKey(node))}
            >
              <Text className="clipped">{formatNodeLabel(node)}</Text>
              <span className="count quiet small push" title="Messages in common">
                {formatCount(node.messageCount)}
              </span>
            </button>
          </li>
        ))}
      </ol>
      <div className="row small">
        {nodes.length > listed && (
          <button type="button" className="link" onClick={() => setListed(listed + MORE_LISTED)}>
            List more
          </button>
        )}
        {nextCap && (
          <button type="button" className="link" onClick={() => onCap(nextCap)}>
            {nextCap < totalCount ? `Draw ${formatCount(nextCap)}` : `Draw all ${formatCount(totalCount)}`}
          </button>
        )}
        {nodes.length > CAPS[0] && (
          <button type="button" className="link" onClick={() => onCap(CAPS[0])}>
            Draw only {CAPS[0]}
          </button>
        )}
      </div>
    </section>
  );
}
