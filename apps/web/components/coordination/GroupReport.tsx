// The page of one coordinated group: its evidence, its events and its accounts, and the means to clear it.

import { ChevronRight, ShieldCheck } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { GroupDetailsFragment, SharingKind } from "../../generated/operations.ts";
import {
  ClearGroupDocument,
  CoordinatedGroupDocument,
  GroupAccountsDocument,
  GroupEvidenceDocument,
} from "../../generated/operations.ts";
import { useScope } from "../../hooks/address.ts";
import { useCorrect } from "../../hooks/corrections.ts";
import type { Pages } from "../../hooks/paging.ts";
import { usePages } from "../../hooks/paging.ts";
import { useQuery } from "../../hooks/queries.ts";
import { formatCount } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { showProblem } from "../../lib/toasts.ts";
import { AccountLink } from "../ui/AccountLink.tsx";
import { Field, Segmented } from "../ui/controls.tsx";
import { FormDialog } from "../ui/dialogs.tsx";
import { EventLink } from "../ui/events.tsx";
import { Figures, NotFound, PageHeader, PageLink, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Loaded } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { CAVEAT, describeEvidence, Examples, nameGroup, SHARING_NAMES } from "./evidence.tsx";

interface GroupProps {
  group: GroupDetailsFragment;
}

export function GroupReport({ id }: { id: string }): ReactNode {
  return (
    <Loaded query={useQuery(CoordinatedGroupDocument, { ...useScope(), id })} what="the group">
      {({ coordinatedGroup: group }) =>
        group ? (
          <>
            <GroupHeader group={group} />
            <div className="group-report">
              <EvidencePanel group={group} />
              <div className="stack">
                {group.events.length > 0 && <EventsPanel group={group} />}
                <AccountsPanel group={group} />
              </div>
            </div>
          </>
        ) : (
          <NotFound what="coordinated group">
            <p>It had not formed at this moment, or the messages that it rested on have been deleted.</p>
          </NotFound>
        )
      }
    </Loaded>
  );
}

function GroupHeader({ group }: GroupProps): ReactNode {
  const { id, accountCount, clearance } = group;
  const { canCorrect, correct, undo } = useCorrect();
  const [isClearing, setClearing] = useState(false);
  const action = clearance ? (
    <button type="button" onClick={() => undo(clearance.id).catch(showProblem)}>
      Undo the clearing
    </button>
  ) : (
    <button type="button" onClick={() => setClearing(true)}>
      <ShieldCheck /> Clear this group
    </button>
  );
  return (
    <>
      <nav className="row quiet small" aria-label="Breadcrumb">
        <PageLink path="/coordination/">Coordination</PageLink>
        <ChevronRight />
        <span>Group</span>
      </nav>
      <PageHeader title={nameGroup(group)} actions={canCorrect && action}>
        They are tied by {describeEvidence(group)}. {CAVEAT}
      </PageHeader>
      <Figures
        figures={{
          Accounts: formatCount(accountCount),
          "Their messages": formatCount(group.messages.totalCount),
          Found: <Time at={group.formedAt} />,
          "Latest evidence": <Time at={group.lastSeenAt} />,
        }}
      />
      {clearance && (
        <p className="callout good">
          An analyst cleared this group on <Time at={clearance.madeAt} />, so its accounts count as
          coordinated nowhere.{" "}
          {accountCount > clearance.accountCount &&
            `It has grown by ${formatCount(accountCount - clearance.accountCount, "account")} since. `}
          {clearance.note && <Text className="cited">{clearance.note}</Text>}
        </p>
      )}
      {isClearing && (
        <FormDialog
          title="Clear this group"
          verb="Clear"
          send={(form) =>
            correct(ClearGroupDocument, { id, note: String(form.get("note")) }, "The group is cleared.")
          }
          onClose={() => setClearing(false)}
        >
          <p>Its {formatCount(accountCount, "account")} will no longer count as coordinated.</p>
          <Field label="Reason (optional)">
            <input name="note" maxLength={2000} placeholder="A newspaper’s own accounts" />
          </Field>
        </FormDialog>
      )}
    </>
  );
}

function EvidencePanel({ group: { id, evidenceCounts } }: GroupProps): ReactNode {
  const [chosen, choose] = useState<SharingKind | "ALL">("ALL");
  const variables = { ...useScope(), id, kind: chosen === "ALL" ? null : chosen };
  const counted = evidenceCounts.filter(({ kind }) => chosen === "ALL" || kind === chosen);
  const pages = useSkipping(
    ["groupEvidence", variables],
    counted.reduce((sum, { count }) => sum + count, 0),
    async (skip) => (await request(GroupEvidenceDocument, { ...variables, skip })).coordinatedGroup?.evidence,
  );
  const tabs = Object.fromEntries(evidenceCounts.map(({ kind }) => [kind, SHARING_NAMES[kind].tab]));
  return (
    <Panel
      title="Evidence"
      hint="What most of them posted comes first"
      flush
      isBusy={pages.isLoading}
      actions={
        evidenceCounts.length > 1 && (
          <Segmented<typeof chosen>
            label="Kind of evidence"
            options={{ ALL: "All", ...tabs }}
            value={chosen}
            onChange={choose}
          />
        )
      }
    >
      <Paged pages={pages} noun="example" empty={null}>
        {(things) => (
          <ol className="rows">
            {things.map(({ kind, messageCount, examples }) => (
              <li key={`${kind} ${examples.map((example) => example.id)}`} className="shared-thing" data-row>
                <h3>
                  {SHARING_NAMES[kind].heading}{" "}
                  <span className="quiet small">in {formatCount(messageCount)} or more messages</span>
                </h3>
                <Examples examples={examples} />
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

function EventsPanel({ group }: GroupProps): ReactNode {
  return (
    <Panel title="Events" hint="Where they posted most" flush>
      <ol className="rows">
        {group.events.map(({ event, messageCount }) => (
          <li key={event.id}>
            <EventLink event={event} />
            <p className="quiet small">
              {formatCount(messageCount)} of its {formatCount(event.messageCount, "message")}
            </p>
          </li>
        ))}
      </ol>
    </Panel>
  );
}

function AccountsPanel({ group: { id, accountCount } }: GroupProps): ReactNode {
  const variables = { ...useScope(), id };
  const pages = useSkipping(
    ["groupAccounts", variables],
    accountCount,
    async (skip) => (await request(GroupAccountsDocument, { ...variables, skip })).coordinatedGroup?.accounts,
  );
  return (
    <Panel title="Accounts" hint="Most active first" flush>
      <Paged pages={pages} noun="account" empty={null}>
        {(accounts) => (
          <ol className="rows">
            {accounts.map(({ author, messageCount }) => (
              <li key={author} className="row">
                <AccountLink author={author} />
                <span className="quiet small push">{formatCount(messageCount, "message")}</span>
              </li>
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

/** Pages through a list that is read by how many of its rows to skip. */
function useSkipping<Node extends object>(
  key: unknown[],
  totalCount: number,
  readFrom: (skip: number) => Promise<Node[] | undefined>,
): Pages<Node> {
  const pages = usePages(key, async (after) => {
    const nodes = (await readFrom(Number(after))) ?? [];
    const end = Number(after) + nodes.length;
    return {
      nodes,
      totalCount,
      pageInfo: { hasNextPage: nodes.length > 0 && end < totalCount, endCursor: `${end}` },
    };
  });
  return { ...pages, totalCount };
}
