// The list of a workspace's coordinated groups, each with its strongest evidence.

import type { ReactNode } from "react";
import { CoordinatedGroupsDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { usePages } from "../../hooks/paging.ts";
import { request } from "../../lib/request.ts";
import { Segmented } from "../ui/controls.tsx";
import { PageHeader, PageLink, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Empty } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { CAVEAT, describeEvidence, Examples, nameGroup } from "./evidence.tsx";

export function GroupList(): ReactNode {
  const [parameters, change] = useParameters();
  const cleared = parameters.has("cleared");
  const variables = { ...useScope(), cleared };
  const pages = usePages(
    ["coordinatedGroups", variables],
    async (after) => (await request(CoordinatedGroupsDocument, { ...variables, after })).coordinatedGroups,
  );
  const empty = cleared ? (
    <Empty title="No group has been cleared">
      An analyst can clear a group that is harmless, such as a newspaper’s own accounts.
    </Empty>
  ) : (
    <Empty title="No coordinated groups">
      Groups appear here as they are found. Only messages that name their author can show one.
    </Empty>
  );
  return (
    <>
      <PageHeader title="Coordination">
        Accounts that post the same things close together in time, more than a popular post explains. {CAVEAT}
      </PageHeader>
      <Panel
        title="Groups"
        hint="Largest first"
        flush
        isBusy={pages.isLoading}
        actions={
          <Segmented
            label="Groups to show"
            options={{ open: "Not cleared", cleared: "Cleared" }}
            value={cleared ? "cleared" : "open"}
            onChange={(value) => change({ cleared: value === "cleared" ? "only" : null })}
          />
        }
      >
        <Paged pages={pages} noun="group" empty={empty}>
          {(groups) => (
            <ol className="rows">
              {groups.map((group) => (
                <li key={group.id} className="shared-thing" data-row>
                  <h3>
                    <PageLink path="/coordination/" parameters={{ id: group.id }}>
                      <Text>{nameGroup(group)}</Text>
                    </PageLink>
                  </h3>
                  <p className="quiet small">
                    Found <Time at={group.formedAt} />, by {describeEvidence(group)}
                  </p>
                  {group.evidence[0] && <Examples examples={group.evidence[0].examples} />}
                </li>
              ))}
            </ol>
          )}
        </Paged>
      </Panel>
    </>
  );
}
