import { groups } from "d3-array";
import { type ReactNode, useEffect, useState } from "react";
import { LeadingEventsDocument, NodesNamedDocument } from "../../generated/operations.ts";
import { useDebounced } from "../../hooks/useDebounced.ts";
import { useParameters } from "../../hooks/useParameters.ts";
import { useQuery } from "../../hooks/useQuery.ts";
import { useScope } from "../../hooks/useScope.ts";
import { formatCount } from "../../lib/format.ts";
import { LOOKS } from "../../lib/network/kinds.ts";
import { labelOf, type NamedNode } from "../../lib/network/node.ts";
import { Text } from "../text/Text.tsx";
import { Empty } from "../ui/Empty.tsx";
import { Loaded } from "../ui/Loaded.tsx";
import { PageHeader } from "../ui/PageHeader.tsx";
import { PageLink } from "../ui/PageLink.tsx";
import { Panel } from "../ui/Panel.tsx";
import { KindDot } from "./KindDot.tsx";

/** The graph before it has a start: a search by name, and until then the leading events. */
export function StartPicker(): ReactNode {
  const scope = useScope();
  const [parameters, change] = useParameters();
  const [typed, setTyped] = useState(parameters.get("name") ?? "");
  const name = useDebounced(typed.trim());
  useEffect(() => change({ name }, { replace: true }), [change, name]);
  const leading = useQuery(LeadingEventsDocument, name ? null : scope);
  const found = useQuery(NodesNamedDocument, name ? { ...scope, name } : null, { keepPreviousData: true });
  return (
    <>
      <PageHeader title="Graph">
        Who and what is tied together by the same messages. Choose where to start.
      </PageHeader>
      <input
        type="search"
        className="network-search"
        dir="auto"
        aria-label="Start from"
        placeholder="An event, @account, #hashtag, entity or place"
        value={typed}
        onChange={({ target }) => setTyped(target.value)}
      />
      {name ? (
        <Loaded query={found} what="matches">
          {({ networkNodes }) =>
            networkNodes.length === 0 ? (
              <Empty title="Nothing has that name">Try the beginning of it, or another spelling.</Empty>
            ) : (
              <div className="columns">
                {groups(networkNodes, ({ kind }) => kind).map(([kind, nodes]) => (
                  <Starts key={kind} title={LOOKS[kind].plural} nodes={nodes} />
                ))}
              </div>
            )
          }
        </Loaded>
      ) : (
        <Loaded query={leading} what="events">
          {({ events: { nodes } }) =>
            nodes.length === 0 ? (
              <Empty title="No events yet">
                Search above for an account, a hashtag, an entity or a place.
              </Empty>
            ) : (
              <Starts title="Leading events" nodes={nodes.map((event) => ({ ...event, kind: "EVENT" }))} />
            )
          }
        </Loaded>
      )}
    </>
  );
}

function Starts({ title, nodes }: { title: string; nodes: NamedNode[] }): ReactNode {
  return (
    <Panel title={title} flush>
      <ul className="network-starts">
        {nodes.map((node) => (
          <li key={node.id}>
            <PageLink
              className="choice"
              path="/graph/"
              parameters={{ kind: node.kind.toLowerCase(), id: node.id }}
            >
              <KindDot kind={node.kind} />
              <Text>{labelOf(node)}</Text>
              <span className="count quiet small push">
                {node.messageCount > 0 && formatCount(node.messageCount, "message")}
              </span>
            </PageLink>
          </li>
        ))}
      </ul>
    </Panel>
  );
}
