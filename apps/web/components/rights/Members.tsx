// The panel in which a workspace's admin decides who may use it.

import { UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { Role, WorkspaceMemberFragment } from "../../generated/operations.ts";
import {
  GrantRightDocument,
  RevokeRightDocument,
  SetPrivacyDocument,
  WorkspaceMembersDocument,
} from "../../generated/operations.ts";
import { useWorkspaceName } from "../../hooks/address.ts";
import { useAction, useQuery } from "../../hooks/queries.ts";
import { useRole, useWorkspace } from "../../hooks/workspace.ts";
import { formatEnum } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { Field } from "../ui/controls.tsx";
import { Confirm, FormDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/layout.tsx";
import { ShortList } from "../ui/lists.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import "../../styles/rights.css";

const ABILITIES: Record<Role, string> = {
  VIEWER: "reads and exports",
  ANALYST: "also imports and corrects",
  ADMIN: "also grants rights and deletes",
};
const ROLES = Object.keys(ABILITIES) as Role[];

export function Members(): ReactNode {
  const workspace = useWorkspaceName();
  const isAdmin = useWorkspace().data?.workspace.role === "ADMIN";
  const query = useQuery(WorkspaceMembersDocument, isAdmin ? { workspace } : null);
  const [isAdding, setAdding] = useState(false);
  if (!isAdmin) return null;
  const everyone = query.data?.workspace.members ?? [];
  // Those who were added come before those whom the installation lets in.
  const members = everyone
    .filter(({ role }) => role !== null)
    .sort((a, b) => Number(b.grantedRole !== null) - Number(a.grantedRole !== null));
  const outsiders = everyone.filter(({ role }) => role === null);
  return (
    <Panel
      title="Members"
      hint={
        <>
          Who may use <bdi>{workspace}</bdi>
        </>
      }
      flush
      actions={
        <button
          type="button"
          disabled={outsiders.length === 0}
          title={outsiders.length === 0 ? "Every person and token may use it already." : undefined}
          onClick={() => setAdding(true)}
        >
          <UserPlus /> Add a member
        </button>
      }
    >
      <Loaded query={query} what="the members">
        {({ workspace: { isPrivate } }) => (
          <>
            <Privacy isPrivate={isPrivate} />
            <ShortList shown={12}>
              {members.map((member) => (
                <MemberRow key={member.id} member={member} isPrivate={isPrivate} />
              ))}
            </ShortList>
          </>
        )}
      </Loaded>
      {isAdding && <AddMember outsiders={outsiders} onClose={() => setAdding(false)} />}
    </Panel>
  );
}

function Privacy({ isPrivate }: { isPrivate: boolean }): ReactNode {
  const workspace = useWorkspaceName();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="panel-body member">
      <p>
        <strong>{isPrivate ? "Private." : "Open."}</strong>{" "}
        {isPrivate
          ? "Only its members and the installation's admins can see it."
          : "Everyone with a role in the installation has that role here too."}
      </p>
      <button type="button" onClick={() => setAsking(true)}>
        {isPrivate ? "Open to the installation…" : "Make private…"}
      </button>
      {isAsking && (
        <Confirm
          title={isPrivate ? `Open ${workspace}?` : `Make ${workspace} private?`}
          verb={isPrivate ? "Open workspace" : "Make private"}
          onConfirm={() => request(SetPrivacyDocument, { workspace, isPrivate: !isPrivate })}
          onClose={() => setAsking(false)}
        >
          {isPrivate
            ? "Every person and token with a role in the installation will be able to read all of it."
            : "The installation's viewers and analysts lose it at once, unless they were granted a role here. So do their programs."}
        </Confirm>
      )}
    </div>
  );
}

function MemberRow({
  member,
  isPrivate,
}: {
  member: WorkspaceMemberFragment;
  isPrivate: boolean;
}): ReactNode {
  const { id: caller, name, isPerson, role, installationRole } = member;
  const workspace = useWorkspaceName();
  const isMe = useRole().me?.id === caller;
  const [asked, ask] = useState<Role | "" | null>(null);
  // A role in the installation cannot be taken away here, so only higher ones are offered.
  const least = isPrivate ? null : installationRole;
  const apply = (chosen: Role | ""): Promise<unknown> =>
    chosen === "" || chosen === least
      ? request(RevokeRightDocument, { workspace, caller })
      : request(GrantRightDocument, { workspace, caller, role: chosen });
  const change = useAction(apply);
  return (
    <li className="member">
      <div>
        <p className="row">
          <strong dir="auto">{name}</strong>
          {isMe && <span className="badge accent">You</span>}
          {!isPerson && <span className="badge">Token</span>}
        </p>
        <Problem>{change.problem}</Problem>
      </div>
      {installationRole === "ADMIN" ? (
        <span className="quiet">Admin of the installation</span>
      ) : (
        <select
          aria-label={`Role of ${name}`}
          value={role ?? ""}
          disabled={change.isPending}
          onChange={({ target }) => (isMe ? ask : change.run)(target.value as Role | "")}
        >
          {ROLES.slice(least ? ROLES.indexOf(least) : 0).map((each) => (
            <option key={each} value={each}>
              {formatEnum(each)}
              {each === least && ", as in the installation"}
            </option>
          ))}
          {!least && <option value="">No access</option>}
        </select>
      )}
      {asked !== null && (
        <Confirm
          title="Stop being an admin?"
          verb="Give it up"
          onConfirm={() => apply(asked)}
          onClose={() => ask(null)}
        >
          Only another admin can give you the role back.
        </Confirm>
      )}
    </li>
  );
}

function AddMember({
  outsiders,
  onClose,
}: {
  outsiders: WorkspaceMemberFragment[];
  onClose(): void;
}): ReactNode {
  const workspace = useWorkspaceName();
  const send = (form: FormData): Promise<unknown> =>
    request(GrantRightDocument, {
      workspace,
      caller: String(form.get("caller")),
      role: form.get("role") as Role,
    });
  return (
    <FormDialog title={`Add a member to ${workspace}`} verb="Add" send={send} onClose={onClose}>
      <Field label="Person or token" hint="An admin of the installation invites those who are not listed.">
        <select name="caller" required defaultValue="">
          <option value="" disabled>
            Choose…
          </option>
          {outsiders.map(({ id, name, isPerson }) => (
            <option key={id} value={id}>
              {isPerson ? name : `${name} (token ${id})`}
            </option>
          ))}
        </select>
      </Field>
      <Field label="Role">
        <select name="role">
          {ROLES.map((role) => (
            <option key={role} value={role}>
              {formatEnum(role)}: {ABILITIES[role]}
            </option>
          ))}
        </select>
      </Field>
    </FormDialog>
  );
}
