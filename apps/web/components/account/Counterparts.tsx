// The panel of the accounts that amplify an account, or of those that it amplifies.

import type { ReactNode } from "react";
import type { TrafficAccountsFragment } from "../../generated/operations.ts";
import { AccountCounterpartsDocument } from "../../generated/operations.ts";
import { useScope } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount } from "../../lib/format.ts";
import { AccountLink } from "../ui/AccountLink.tsx";
import { Panel } from "../ui/layout.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Loaded } from "../ui/states.tsx";
import { useShowTraffic } from "./Traffic.tsx";

export function Counterparts({ id, isSent }: { id: string; isSent: boolean }): ReactNode {
  const query = useQuery(AccountCounterpartsDocument, { ...useScope(), id, isSent });
  const { accounts } = query.data?.account?.sent ?? query.data?.account?.received ?? {};
  const showTraffic = useShowTraffic();
  return (
    <Panel
      title={isSent ? "Whom it amplifies" : "Who amplifies it"}
      hint={accounts && accounts.totalCount > accounts.nodes.length && `The top ${accounts.nodes.length}`}
      flush
    >
      <Loaded query={query} what="the accounts">
        {() =>
          accounts && (
            <>
              <p className="quiet account-summary">{summarise(accounts, isSent)}</p>
              <ShortList>
                {accounts.nodes.map((other) => (
                  <li key={other.id} className="counterpart">
                    <AccountLink className="clipped" author={other.name} />
                    <button
                      type="button"
                      className="link small"
                      title="Read these messages"
                      onClick={() => showTraffic({ side: isSent ? null : "received", with: other.name })}
                    >
                      {describeTies(other)}
                    </button>
                  </li>
                ))}
              </ShortList>
            </>
          )
        }
      </Loaded>
    </Panel>
  );
}

type Accounts = TrafficAccountsFragment["accounts"];

function summarise(accounts: Accounts, isSent: boolean): string {
  const { totalCount, amplifyingCount } = accounts;
  const ties = describeTies(accounts);
  if (ties === "")
    return `${isSent ? "It has not" : "Nobody has"} reposted, quoted, answered or mentioned ${isSent ? "anyone" : "it"}.`;
  if (totalCount === 0) return `${ties}, in messages that have no author.`;
  const amplifying = `${formatCount(amplifyingCount, "account")} by reposts or quotes`;
  const others = totalCount - amplifyingCount;
  return `${amplifying}${others > 0 ? `, and ${formatCount(others)} only by replies or mentions` : ""}. In all, ${ties}.`;
}

function describeTies(counts: Omit<Accounts["nodes"][number], "id" | "name">): string {
  return [
    counts.repostCount && formatCount(counts.repostCount, "repost"),
    counts.quoteCount && formatCount(counts.quoteCount, "quote"),
    counts.replyCount && formatCount(counts.replyCount, "reply", "replies"),
    counts.mentionCount && formatCount(counts.mentionCount, "mention"),
  ]
    .filter(Boolean)
    .join(", ");
}
