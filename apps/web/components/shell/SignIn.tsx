// The form that stands in for a page until the browser is signed in, and the page on which an invitation is accepted.

import type { ReactNode } from "react";
import { useEffect, useSyncExternalStore } from "react";
import { useParameters } from "../../hooks/address.ts";
import { useAction, useCachedRead } from "../../hooks/queries.ts";
import { useRole } from "../../hooks/workspace.ts";
import {
  describeRefusal,
  leaveForProvider,
  readSignInOptions,
  rememberAddress,
  sendInvitation,
  signInWithPassword,
  signInWithToken,
} from "../../lib/signIn.ts";
import { showToast } from "../../lib/toasts.ts";
import { Field } from "../ui/controls.tsx";
import { Loaded, Problem } from "../ui/states.tsx";
import "../../styles/signIn.css";

export function SignIn(): ReactNode {
  const [parameters, change] = useParameters();
  const options = useCachedRead("sign-in options", readSignInOptions);
  useEffect(rememberAddress, []);
  function reload(): void {
    change({ refused: null }, { replace: true });
    location.reload();
  }
  const byToken = (
    <>
      <p className="quiet">
        Run <code>groundswell link</code> (in a checkout, <code>npm run -s groundswell -- link</code>) and
        open the link that it prints, or paste an API token.
      </p>
      <Form verb="Use token" send={(read) => signInWithToken(read("token")).then(reload)}>
        <input
          type="password"
          name="token"
          aria-label="Token"
          placeholder="Token"
          autoComplete="off"
          required
        />
      </Form>
    </>
  );
  return (
    <Card title="Sign in">
      <Problem>{describeRefusal(parameters.get("refused"))}</Problem>
      <Loaded query={options} what="the ways to sign in">
        {({ provider, hasPasswords }) => (
          <>
            {provider && <ProviderButton provider={provider} />}
            {hasPasswords && (
              <Form
                verb="Sign in"
                send={(read) =>
                  signInWithPassword({ name: read("name"), password: read("password") }).then(reload)
                }
              >
                <Field label="Name or e-mail address">
                  <input name="name" dir="auto" autoComplete="username" required />
                </Field>
                <Field label="Password" hint="If you have forgotten it, an admin can send you a new link.">
                  <input type="password" name="password" autoComplete="current-password" required />
                </Field>
              </Form>
            )}
            {provider || hasPasswords ? (
              <details>
                <summary className="quiet">Use a link or a token</summary>
                <div className="stack">{byToken}</div>
              </details>
            ) : (
              byToken
            )}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export function Join(): ReactNode {
  const [parameters] = useParameters();
  const code = useSyncExternalStore(
    onHashChange,
    () => location.hash.slice(1),
    () => null,
  );
  const invitation = useCachedRead(code !== null && `invitation ${code}`, () => sendInvitation(code ?? ""));
  const provider = useCachedRead("sign-in options", readSignInOptions).data?.provider;
  async function accept(read: ReadField): Promise<void> {
    const answer = await sendInvitation(code ?? "", readNewPassword(read));
    if ("refusal" in answer) invitation.retry();
    else location.replace(answer.returnPath);
  }
  return (
    <Card title="Your invitation">
      <Loaded query={invitation} what="the invitation">
        {(answer) =>
          "refusal" in answer ? (
            <>
              <Problem>{describeRefusal(answer.refusal)}</Problem>
              <p>
                {answer.refusal === "used"
                  ? "If it was you who used it, sign in. If not, tell an admin."
                  : "Ask an admin for a new one."}
              </p>
              <a className="button" href="/">
                Sign in
              </a>
            </>
          ) : (
            <>
              <Problem>{describeRefusal(parameters.get("refused"))}</Problem>
              <p>Choose how you will sign in from now on.</p>
              {provider && <ProviderButton provider={provider} invitation={code ?? undefined} />}
              <Form verb="Save and sign in" send={accept}>
                <Field label="You sign in as">
                  <input name="name" dir="auto" autoComplete="username" value={answer.name} readOnly />
                </Field>
                <NewPasswordFields />
              </Form>
            </>
          )
        }
      </Loaded>
    </Card>
  );
}

function onHashChange(notify: () => void): () => void {
  addEventListener("hashchange", notify);
  return () => removeEventListener("hashchange", notify);
}

/** A browser that is signed in already sees no form, so a notice tells it that a link has changed nothing. */
export function useRefusalNotice(): void {
  const [parameters, change] = useParameters();
  const [refusal, name] = [describeRefusal(parameters.get("refused")), useRole().me?.name];
  useEffect(() => {
    if (!refusal || !name) return;
    showToast({ text: `${refusal} You are still signed in as ${name}.` });
    change({ refused: null }, { replace: true });
  }, [refusal, name, change]);
}

export function NewPasswordFields(): ReactNode {
  return (
    <>
      <Field label="New password" hint="At least 12 characters, such as a few unrelated words.">
        <input type="password" name="newPassword" autoComplete="new-password" minLength={12} required />
      </Field>
      <Field label="The same again">
        <input type="password" name="again" autoComplete="new-password" required />
      </Field>
    </>
  );
}

type ReadField = (name: string) => string;

export function readNewPassword(read: ReadField): string {
  if (read("newPassword") !== read("again")) throw new Error("The two passwords differ.");
  return read("newPassword");
}

function Card({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <section className="panel stack sign-in">
      <title>{`${title} · Groundswell`}</title>
      <h1>{title}</h1>
      {children}
    </section>
  );
}

function ProviderButton({ provider, invitation }: { provider: string; invitation?: string }): ReactNode {
  function leave(): Promise<void> {
    if (!invitation) rememberAddress();
    return leaveForProvider(invitation);
  }
  return <Form verb={`Continue with ${provider}`} send={leave} />;
}

interface FormProps {
  verb: string;
  send(read: ReadField): Promise<void>;
  children?: ReactNode;
}

function Form({ verb, send, children }: FormProps): ReactNode {
  const { run, isPending, problem } = useAction(send, { isReadOnly: true });
  return (
    <form
      className="stack"
      onSubmit={(event) => {
        event.preventDefault();
        const form = new FormData(event.currentTarget);
        run((name) => String(form.get(name)));
      }}
    >
      {children}
      <Problem>{problem}</Problem>
      <button type="submit" className="primary" disabled={isPending}>
        {verb}
      </button>
    </form>
  );
}
