// The list of API tokens and sign-in links, in which an admin makes and revokes them.

import { Plus } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { ListedTokenFragment } from "../../generated/operations.ts";
import { CreateTokenDocument, RevokeTokenDocument, TokensDocument } from "../../generated/operations.ts";
import { usePages } from "../../hooks/paging.ts";
import { formatCount } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { Field } from "../ui/controls.tsx";
import { Confirm, FormDialog } from "../ui/dialogs.tsx";
import { Panel } from "../ui/layout.tsx";
import { Paged } from "../ui/lists.tsx";
import { SecretDialog } from "../ui/secrets.tsx";
import { Empty } from "../ui/states.tsx";
import { Text, Time } from "../ui/text.tsx";
import { AccessFields, describeAccess, grantChosen, readInstallationRole } from "./access.tsx";

export function Tokens(): ReactNode {
  const [isAdding, setAdding] = useState(false);
  const [secret, show] = useState<string>();
  const pages = usePages(["tokens"], async (after) => (await request(TokensDocument, { after })).tokens);
  async function create(form: FormData): Promise<void> {
    const name = String(form.get("name")).trim();
    const { createToken } = await request(CreateTokenDocument, { name, role: readInstallationRole(form) });
    await grantChosen(form, createToken.id);
    show(createToken.secret);
  }
  return (
    <Panel
      title="Tokens"
      hint="For scripts, notebooks and assistants. The links that the command printed are here too."
      flush
      actions={
        <button type="button" className="primary" onClick={() => setAdding(true)}>
          <Plus /> New token
        </button>
      }
    >
      <Paged pages={pages} noun="token or link" plural="tokens and links" empty={<Empty title="No tokens" />}>
        {(tokens) => (
          <ol className="rows">
            {tokens.map((token) => (
              <TokenRow key={token.id} token={token} />
            ))}
          </ol>
        )}
      </Paged>
      {isAdding && (
        <FormDialog title="New token" verb="Create" send={create} onClose={() => setAdding(false)}>
          <Field label="Name" hint="What it is for. The log shows what it does under this name.">
            <input name="name" dir="auto" required autoComplete="off" />
          </Field>
          <AccessFields />
        </FormDialog>
      )}
      {secret && !isAdding && (
        <SecretDialog title="Your new token" label="The token" value={secret} onClose={() => show(undefined)}>
          <p>
            A program sends it in the header <code>Authorization: Bearer TOKEN</code>. It works until it is
            revoked, or you stop being an admin.
          </p>
        </SecretDialog>
      )}
    </Panel>
  );
}

function TokenRow({ token }: { token: ListedTokenFragment }): ReactNode {
  const { id, name, createdAt, browserCount } = token;
  const [isAsking, setAsking] = useState(false);
  return (
    <li className="setting">
      <div>
        <h3>
          <Text>{name}</Text>
        </h3>
        <p>{describeAccess(token)}</p>
        <p className="quiet small">
          Made <Time at={createdAt} /> · {id}
          {browserCount > 0 && ` · ${formatCount(browserCount, "browser")} signed in`}
        </p>
      </div>
      <button type="button" aria-label={`Revoke ${name}`} onClick={() => setAsking(true)}>
        Revoke…
      </button>
      {isAsking && (
        <Confirm
          title={`Revoke ${name}?`}
          verb="Revoke"
          onConfirm={() => request(RevokeTokenDocument, { id })}
          onClose={() => setAsking(false)}
        >
          It stops working at once, for good.
          {browserCount > 0 && " That also signs out the browsers that used it, even if this is one of them."}
        </Confirm>
      )}
    </li>
  );
}
