// The Settings page. Everybody has their account, a workspace's admins also have that workspace, and the installation's
// admins have everything.

import type { ReactNode } from "react";
import { OwnAccountDocument } from "../../generated/operations.ts";
import { useParameters } from "../../hooks/address.ts";
import { useQuery } from "../../hooks/queries.ts";
import { useRole, useWorkspace } from "../../hooks/workspace.ts";
import { AuditLog } from "../rights/AuditLog.tsx";
import { Segmented } from "../ui/controls.tsx";
import { PageHeader } from "../ui/layout.tsx";
import { Loaded, Loading } from "../ui/states.tsx";
import { Backups } from "./Backups.tsx";
import { OwnAccount } from "./OwnAccount.tsx";
import { People } from "./People.tsx";
import { Tokens } from "./Tokens.tsx";
import { WorkspaceSettings } from "./WorkspaceSettings.tsx";

export function Settings(): ReactNode {
  const [parameters, change] = useParameters();
  const account = useQuery(OwnAccountDocument, {});
  const { data, error } = useWorkspace();
  const managesWorkspace = useRole().isAdmin && data !== undefined;
  if (!data && !error) return <Loading what="the settings" />;
  return (
    <div className="stack settings">
      <Loaded query={account} what="the settings">
        {({ me }) => {
          const managesAll = me.role === "ADMIN";
          const views = {
            ...(managesAll && { people: "People", tokens: "Tokens" }),
            ...(managesWorkspace && { workspace: "This workspace", log: "Log" }),
            ...(managesAll && { backups: "Backups" }),
            account: "Your account",
          };
          const names = Object.keys(views) as (keyof typeof views)[];
          const view = names.find((name) => name === parameters.get("view")) ?? names[0];
          return (
            <>
              <PageHeader
                title="Settings"
                actions={
                  names.length > 1 && (
                    <Segmented
                      label="View"
                      options={views}
                      value={view}
                      onChange={(view) => change({ view })}
                    />
                  )
                }
              />
              {view === "people" && <People ownId={me.person?.id} />}
              {view === "tokens" && <Tokens />}
              {view === "workspace" && <WorkspaceSettings />}
              {view === "log" && <AuditLog />}
              {view === "backups" && <Backups />}
              {view === "account" && <OwnAccount me={me} />}
            </>
          );
        }}
      </Loaded>
    </div>
  );
}
