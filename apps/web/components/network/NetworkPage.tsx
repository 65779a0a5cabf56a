// The Graph page. It asks for a node to start from, and then shows the network around it. An event opens on the
// network of its accounts.

import { groups } from "d3-array";
import { Search } from "lucide-react";
import type { ReactNode } from "react";
import { useEffect, useMemo, useState } from "react";
import { LeadingEventsDocument, NodesNamedDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useDebounced } from "../../hooks/browser.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount } from "../../lib/format.ts";
import { toScene } from "../../lib/network/layout.ts";
import type { NamedNode, Network, NodeRef } from "../../lib/network/network.ts";
import {
  buildNetwork,
  formatNodeLabel,
  KINDS,
  LOOKS,
  parseNodeKey,
  toNodeKey,
} from "../../lib/network/network.ts";
import { selectNode } from "../../lib/network/scene.ts";
import { MissingEvent, SuccessorNotice } from "../event/EventFate.tsx";
import { SearchInput } from "../ui/controls.tsx";
import { PageHeader, PageLink, Panel } from "../ui/layout.tsx";
import { Empty, Loaded } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import { useExploration, useNeighbourhoodCache, useNeighbourhoods } from "./exploration.ts";
import { NodePanel } from "./NodePanel.tsx";
import { SpreadPage } from "./SpreadPage.tsx";
import { chooseWidening, KindDot, Stage } from "./Stage.tsx";
import { EventViews, UpdateButton } from "./viewControls.tsx";

export function NetworkPage(): ReactNode {
  const [parameters] = useParameters();
  const start = parseNodeKey(`${parameters.get("kind")}:${parameters.get("id") ?? ""}`);
  if (!start) return <StartPicker />;
  const isExplored = ["view", "open", "more", "at"].some((name) => parameters.has(name));
  if (start.kind === "EVENT" && !isExplored) return <SpreadPage key={start.id} id={start.id} />;
  return <NetworkExplorer key={toNodeKey(start)} start={start} />;
}

/** The graph before it has a start: a search by name, and until then the leading events. */
function StartPicker(): ReactNode {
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
      <SearchInput
        className="network-search"
        dir="auto"
        label="Start from"
        placeholder="An event, @account, #hashtag, entity or place"
        value={typed}
        onType={setTyped}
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
              <Text>{formatNodeLabel(node)}</Text>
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

function NetworkExplorer({ start }: { start: NodeRef }): ReactNode {
  const exploration = useExploration(start);
  const [cache, forget] = useNeighbourhoodCache();
  const drawn = useNeighbourhoods(exploration.expansions, cache);
  const network = useMemo(
    () => buildNetwork(drawn.data?.filter((each) => each !== null) ?? []),
    [drawn.data],
  );
  const scene = useMemo(() => toScene(network, chooseWidening()), [network]);

  // The address may have the start in another spelling, or by the id that it had before a merge.
  const toAddressKey = (key: string): string => (key === network.expanded[0] ? toNodeKey(start) : key);
  const toggle = (key: string): void =>
    network.expanded.includes(key, 1) ? exploration.collapse(key) : exploration.expand(toAddressKey(key));
  const first = drawn.data?.[0];
  const atKey = exploration.selected && toNodeKey(exploration.selected);
  const selected = atKey === toNodeKey(start) ? network.expanded[0] : atKey;
  const selection = useMemo(() => selectNode(network.edges, selected), [network, selected]);
  if (start.kind === "EVENT" && drawn.data && !first?.messageCount && !drawn.isLoading)
    return <MissingEvent id={start.id} onReturn={forget} />;
  return (
    <>
      <PageHeader
        title="Graph"
        actions={
          <>
            <UpdateButton onUpdate={forget} />
            {start.kind === "EVENT" && <EventViews view="neighbours" />}
            <PageLink className="button" path="/graph/">
              <Search /> Start elsewhere
            </PageLink>
          </>
        }
      >
        <span role="status">{first ? describeSize(network) : "\u00a0"}</span>
      </PageHeader>
      {first?.kind === "EVENT" && first.id !== start.id && <SuccessorNotice />}
      <Loaded query={drawn} what="the graph">
        {() =>
          first ? (
            <div className="network-layout" aria-busy={drawn.isLoading}>
              <Stage
                scene={scene}
                selection={selection}
                select={(key) => exploration.select(key && toAddressKey(key))}
                toggle={toggle}
                toggling="expands"
              >
                {KINDS.map((kind) => (
                  <li key={kind}>
                    <KindDot kind={kind} /> {LOOKS[kind].singular}
                  </li>
                ))}
              </Stage>
              <NodePanel exploration={exploration} cache={cache} toAddressKey={toAddressKey} />
            </div>
          ) : (
            <div className="panel">
              <Empty title={`There is no such ${LOOKS[start.kind].singular.toLowerCase()}`}>
                It is not in this workspace, or was not known at the moment that is shown. Start elsewhere to
                search by name.
              </Empty>
            </div>
          )
        }
      </Loaded>
    </>
  );
}

function describeSize({ nodes, edges }: Network): string {
  const capped = [...nodes.values()].filter(({ undrawn }) => undrawn > 0).length;
  const counts = [formatCount(nodes.size, "node"), formatCount(edges.length, "tie")];
  if (capped > 0)
    counts.push(`${formatCount(capped, "hub is", "hubs are")} capped to the strongest neighbours`);
  return counts.join(" · ");
}
