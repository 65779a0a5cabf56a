// The messages of a node, in the panel beside the drawing.

import type { ReactNode } from "react";
import { NodeMessagesDocument } from "../../generated/operations.ts";
import { useScope } from "../../hooks/address.ts";
import type { Page } from "../../hooks/paging.ts";
import { usePages } from "../../hooks/paging.ts";
import type { NodeRef } from "../../lib/network/network.ts";
import { request } from "../../lib/request.ts";
import { Paged } from "../ui/lists.tsx";
import { Post } from "../ui/messages.tsx";

interface NodeMessagesProps extends NodeRef {
  title: string;
  /** Keeps only the messages of this event or story. */
  event?: string;
}

const NO_MESSAGES: Page<never> = { totalCount: 0, nodes: [], pageInfo: { hasNextPage: false } };

export function NodeMessages({ title, ...node }: NodeMessagesProps): ReactNode {
  const variables = { ...useScope(), ...node };
  const pages = usePages(
    ["node messages", variables],
    async (after) =>
      (await request(NodeMessagesDocument, { ...variables, after })).networkNode?.messages ?? NO_MESSAGES,
  );
  return (
    <section className="network-messages" aria-label={title} aria-busy={pages.isLoading}>
      <h3>{title}</h3>
      <Paged pages={pages} noun="message" empty={<p className="quiet">It has none.</p>}>
        {(messages) => (
          <ol className="rows">
            {messages.map((message) => (
              <li key={message.id}>
                <Post message={message} />
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </section>
  );
}
