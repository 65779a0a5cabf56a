// The list of people, in which an admin invites, changes, resets and removes them.

import { Ellipsis, KeyRound, Pencil, Trash2, UserPlus } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import { mutate } from "swr";
import type { ListedPersonFragment, NewInvitationFragment } from "../../generated/operations.ts";
import {
  InvitePersonDocument,
  PeopleDocument,
  RemovePersonDocument,
  ResetPersonDocument,
  UpdatePersonDocument,
} from "../../generated/operations.ts";
import { usePages } from "../../hooks/paging.ts";
import { useClock } from "../../hooks/preferences.ts";
import { useCachedRead } from "../../hooks/queries.ts";
import { request } from "../../lib/request.ts";
import { readSignInOptions } from "../../lib/signIn.ts";
import { Field } from "../ui/controls.tsx";
import { Confirm, FormDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { Menu } from "../ui/menus.tsx";
import { LocalLinksNote, SecretDialog } from "../ui/secrets.tsx";
import { Empty } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";
import {
  AccessFields,
  describeAccess,
  grantChosen,
  InstallationRoleField,
  readInstallationRole,
} from "./access.tsx";

export function People({ ownId }: { ownId: string | undefined }): ReactNode {
  const [isInviting, setInviting] = useState(false);
  const [invitation, show] = useState<NewInvitationFragment>();
  const pages = usePages(["people"], async (after) => (await request(PeopleDocument, { after })).people);
  async function invite(form: FormData): Promise<void> {
    const { invitePerson } = await request(InvitePersonDocument, readDetails(form));
    await grantChosen(form, invitePerson.person.id);
    show(invitePerson);
  }
  return (
    <Panel
      title="People"
      flush
      actions={
        <button type="button" className="primary" onClick={() => setInviting(true)}>
          <UserPlus /> Invite someone
        </button>
      }
    >
      <Paged pages={pages} noun="person" plural="people" empty={<Empty title="Nobody has been invited" />}>
        {(people) => (
          <ol className="rows">
            {people.map((person) => (
              <PersonRow key={person.id} person={person} isOwn={person.id === ownId} onInvite={show} />
            ))}
          </ol>
        )}
      </Paged>
      {isInviting && (
        <FormDialog title="Invite someone" verb="Invite" send={invite} onClose={() => setInviting(false)}>
          <NameFields />
          <AccessFields />
        </FormDialog>
      )}
      {invitation && !isInviting && (
        <SecretDialog
          title="Pass this link on"
          label="The invitation"
          value={invitation.link}
          onClose={() => show(undefined)}
        >
          <p>
            Send it to <Text>{invitation.person.name}</Text>, who opens it to choose how to sign in. It works
            once, within seven days, for whoever has it.
          </p>
          <LocalLinksNote origin={new URL(invitation.link).origin} />
        </SecretDialog>
      )}
    </Panel>
  );
}

interface PersonRowProps {
  person: ListedPersonFragment;
  isOwn: boolean;
  onInvite(invitation: NewInvitationFragment): void;
}

function PersonRow({ person, isOwn, onInvite }: PersonRowProps): ReactNode {
  const { id, name, email, isOwner, hasPassword, usesProvider, invitedUntil, lastSignInAt } = person;
  const clock = useClock();
  const [asked, ask] = useState<"edit" | "reset" | "remove" | null>(null);
  const close = (): void => ask(null);
  const hasJoined = hasPassword || usesProvider;
  const facts = [
    email,
    hasPassword && "Has a password",
    usesProvider && "Uses the identity provider",
    lastSignInAt && `Last signed in ${clock.time(lastSignInAt)}`,
  ];
  return (
    <li className="setting">
      <div>
        <div className="row">
          <h3>
            <Text>{name}</Text>
          </h3>
          {isOwn && <span className="badge accent">You</span>}
          {isOwner && <span className="badge">Has the Ready link</span>}
          {invitedUntil &&
            (Date.parse(invitedUntil) > Date.now() ? (
              <span className="badge">Invited until {clock.shortTime(invitedUntil)}</span>
            ) : (
              <span className="badge warning">Invitation expired</span>
            ))}
        </div>
        <p>{describeAccess(person)}</p>
        <p className="quiet small">{facts.filter(Boolean).join(" · ")}</p>
      </div>
      {(isOwn || !isOwner) && (
        <Menu
          label={<Ellipsis />}
          name={`Manage ${name}`}
          className="plain icon"
          items={[
            { icon: Pencil, label: "Change…", run: () => ask("edit") },
            !isOwn && {
              icon: KeyRound,
              label: hasJoined ? "Reset sign-in…" : "New link…",
              run: () => ask("reset"),
            },
            !isOwn && { icon: Trash2, label: "Remove…", run: () => ask("remove") },
          ]}
        />
      )}
      {asked === "edit" && <EditPerson person={person} onClose={close} />}
      {asked === "reset" && (
        <Confirm
          title={`Make a new link for ${name}?`}
          verb="Make a new link"
          onConfirm={async () => onInvite((await request(ResetPersonDocument, { id })).resetPerson)}
          onClose={close}
        >
          {hasJoined
            ? "They are signed out everywhere, and choose anew how to sign in. Their rights and their work stay."
            : "Any earlier invitation stops working."}
        </Confirm>
      )}
      {asked === "remove" && (
        <Confirm
          title={`Remove ${name}?`}
          verb="Remove"
          onConfirm={() => request(RemovePersonDocument, { id })}
          onClose={close}
        >
          They are signed out at once, and cannot sign in again. Their work stays, and the log keeps their
          name. The feeds and destinations that they set up stop.
          {person.role === "ADMIN" && ` Removing them ends ${describeMade(person)}.`}
        </Confirm>
      )}
    </li>
  );
}

export function EditPerson({
  person,
  onClose,
}: {
  person: ListedPersonFragment;
  onClose(): void;
}): ReactNode {
  async function save(form: FormData): Promise<void> {
    await request(UpdatePersonDocument, { id: person.id, ...readDetails(form) });
    // The top bar reads only once who is signed in, and that may be this person.
    await mutate("me");
  }
  return (
    <FormDialog title={`Change ${person.name}`} verb="Save" send={save} onClose={onClose}>
      <NameFields person={person} />
      {person.isOwner ? (
        <input type="hidden" name="role" value="ADMIN" />
      ) : (
        <InstallationRoleField role={person.role} />
      )}
      {!person.isOwner && person.role === "ADMIN" && (
        <p className="quiet small">Any other role than admin ends {describeMade(person)}.</p>
      )}
    </FormDialog>
  );
}

function describeMade({ tokenNames }: ListedPersonFragment): string {
  const tokens = tokenNames.map((name) => `“${name}”`).join(", ");
  return `the unused invitations that they made${tokens && `, and their tokens: ${tokens}`}`;
}

function NameFields({ person }: { person?: ListedPersonFragment }): ReactNode {
  const provider = useCachedRead("sign-in options", readSignInOptions).data?.provider;
  return (
    <>
      <Field label="Name" hint="They sign in with it, and their work is recorded under it.">
        <input name="name" dir="auto" defaultValue={person?.name} required autoComplete="off" />
      </Field>
      <Field
        label="E-mail address (optional)"
        hint={`Nothing is sent to it. ${provider ? `Whoever has it at ${provider} can sign in with no link.` : "It also serves as their name when they sign in."}`}
      >
        <input type="email" name="email" defaultValue={person?.email ?? ""} autoComplete="off" />
      </Field>
    </>
  );
}

function readDetails(form: FormData): Pick<ListedPersonFragment, "name" | "email" | "role"> {
  return {
    name: String(form.get("name")),
    email: String(form.get("email")),
    role: readInstallationRole(form),
  };
}
