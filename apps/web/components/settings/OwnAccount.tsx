// Who is signed in, and their password.

import type { ReactNode } from "react";
import { useState } from "react";
import type { OwnAccountQuery } from "../../generated/operations.ts";
import { ResetPersonDocument } from "../../generated/operations.ts";
import { request } from "../../lib/request.ts";
import { rememberAddress, signInWithPassword } from "../../lib/signIn.ts";
import { showProblem, showToast } from "../../lib/toasts.ts";
import { NewPasswordFields, readNewPassword } from "../shell/SignIn.tsx";
import { Field } from "../ui/controls.tsx";
import { Confirm, FormDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/layout.tsx";
import { Text } from "../ui/text.tsx";
import { describeAccess } from "./access.tsx";
import { EditPerson } from "./People.tsx";

export function OwnAccount({ me: { name, role, person } }: OwnAccountQuery): ReactNode {
  const [asked, ask] = useState<"edit" | "password" | "reset" | null>(null);
  if (!person) {
    return (
      <Panel title="Your account">
        This browser was signed in by <Text className="cited">{name}</Text>, which is not a person. To work
        under your own name, you need an invitation.
      </Panel>
    );
  }
  const { id, email, isOwner, hasPassword, usesProvider } = person;
  const hasJoined = hasPassword || usesProvider;
  return (
    <Panel title="Your account" flush>
      <ul className="rows">
        <li className="setting">
          <div>
            <h3>
              <Text>{name}</Text>
            </h3>
            <p className="quiet">{[email, describeAccess(person)].filter(Boolean).join(" · ")}</p>
          </div>
          {role === "ADMIN" && (
            <button type="button" onClick={() => ask("edit")}>
              Change…
            </button>
          )}
        </li>
        <li className="setting">
          <div>
            <h3>Password</h3>
            <p className="quiet">
              {hasPassword
                ? "Changing it signs your other browsers out."
                : usesProvider
                  ? "You need none, since you sign in through the identity provider."
                  : "You sign in with the link that Groundswell prints. With a password, you need no link."}
            </p>
          </div>
          {hasPassword && (
            <button type="button" onClick={() => ask("password")}>
              Change password…
            </button>
          )}
          {isOwner && (
            <button
              type="button"
              onClick={() => (hasJoined ? ask("reset") : inviteOneself(id).catch(showProblem))}
            >
              {hasJoined ? "Reset…" : "Set a password…"}
            </button>
          )}
        </li>
      </ul>
      {asked === "edit" && <EditPerson person={person} onClose={() => ask(null)} />}
      {asked === "password" && <ChangePassword name={name} onClose={() => ask(null)} />}
      {asked === "reset" && (
        <Confirm
          title="Reset your sign-in?"
          verb="Reset"
          onConfirm={() => inviteOneself(id)}
          onClose={() => ask(null)}
        >
          You are signed out everywhere, and choose anew how to sign in. You need not know your old password.
        </Confirm>
      )}
    </Panel>
  );
}

/** Nobody else may invite the owner, who can be signed in by a link without knowing a password. */
async function inviteOneself(id: string): Promise<void> {
  const { pathname, hash } = new URL((await request(ResetPersonDocument, { id })).resetPerson.link);
  rememberAddress();
  location.assign(pathname + hash);
}

function ChangePassword({ name, onClose }: { name: string; onClose(): void }): ReactNode {
  async function change(form: FormData): Promise<void> {
    const read = (field: string): string => String(form.get(field));
    await signInWithPassword({ name, password: read("password"), newPassword: readNewPassword(read) });
    showToast({ text: "Your password is changed." });
  }
  return (
    <FormDialog title="Change your password" verb="Change password" send={change} onClose={onClose}>
      <Field label="Current password">
        <input type="password" name="password" autoComplete="current-password" required />
      </Field>
      <NewPasswordFields />
      {/* A password manager reads this to know whose password it is. */}
      <input hidden readOnly autoComplete="username" value={name} />
    </FormDialog>
  );
}
