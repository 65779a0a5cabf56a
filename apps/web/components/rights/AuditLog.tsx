// The panel in which an admin reads who did what.

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { AuditEntryFragment } from "../../generated/operations.ts";
import { AuditLogDocument } from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { usePages } from "../../hooks/paging.ts";
import { useRole, useWorkspace } from "../../hooks/workspace.ts";
import { request } from "../../lib/request.ts";
import { Segmented } from "../ui/controls.tsx";
import { PageLink, Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Empty } from "../ui/states.tsx";
import { Time } from "../ui/text.tsx";
import { describeEntry, findSubjectPage } from "./wording.ts";
import "../../styles/rights.css";

export function AuditLog(): ReactNode {
  const name = useWorkspaceName();
  const isAdmin = useWorkspace().data?.workspace.role === "ADMIN";
  const { me } = useRole();
  const [reach, setReach] = useState<string>("workspace");
  const [actor, setActor] = useState<AuditEntryFragment["actor"] | null>(null);
  const variables = { workspace: reach === "all" ? null : name, actor: actor?.id };
  const pages = usePages(
    isAdmin ? ["audit log", variables] : null,
    async (after) => (await request(AuditLogDocument, { ...variables, after })).auditLog,
  );
  if (!isAdmin) return null;
  return (
    <Panel
      title="Who did what"
      isBusy={pages.isLoading}
      flush
      actions={
        <>
          {actor && (
            <button
              type="button"
              aria-label={`Stop showing only ${actor.name}`}
              onClick={() => setActor(null)}
            >
              <bdi className="clipped">{actor.name}</bdi> <X />
            </button>
          )}
          {me?.role === "ADMIN" && (
            <Segmented
              label="Log of"
              options={{ workspace: "This workspace", all: "Everything" }}
              value={reach}
              onChange={setReach}
            />
          )}
        </>
      }
    >
      <Paged
        pages={pages}
        noun="entry"
        plural="entries"
        empty={
          <Empty title="Nothing yet">
            Corrections, imports, exports and changes of rights are listed here.
          </Empty>
        }
      >
        {(entries) => (
          <ol className="rows">
            {entries.map((entry) => (
              <Entry
                key={entry.id}
                entry={entry}
                namesWorkspace={reach === "all"}
                onPickActor={() => setActor(entry.actor)}
              />
            ))}
          </ol>
        )}
      </Paged>
    </Panel>
  );
}

interface EntryProps {
  entry: AuditEntryFragment;
  namesWorkspace: boolean;
  onPickActor(): void;
}

function Entry({ entry, namesWorkspace, onPickActor }: EntryProps): ReactNode {
  const { at, actor, workspace } = entry;
  const page = findSubjectPage(entry);
  const text = describeEntry(entry);
  return (
    <li className="member">
      <p>
        <button type="button" className="plain actor" title="Show only what they did" onClick={onPickActor}>
          <bdi>{actor.name}</bdi>
        </button>{" "}
        {page ? (
          <PageLink path={page.path} parameters={{ ...page.parameters, workspace }}>
            {text}
          </PageLink>
        ) : (
          text
        )}{" "}
        {namesWorkspace && workspace && <bdi className="badge">{workspace}</bdi>}
      </p>
      <span className="quiet count">
        <Time at={at} />
      </span>
    </li>
  );
}
