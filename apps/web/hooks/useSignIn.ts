import { useActionState } from "react";
import { send } from "../lib/request.ts";

/** Exchanges the form's token for the session cookie. The state is what went wrong. */
export function useSignIn(): [problem: string | null, submit: (form: FormData) => void, isPending: boolean] {
  return useActionState(async (_previous: string | null, form: FormData): Promise<string | null> => {
    // A header cannot hold the spaces and invisible marks that come along when a token is copied.
    const token = String(form.get("token")).replace(/[^!-~]/g, "");
    try {
      const response = await send("/sign-in", { headers: { authorization: `Bearer ${token}` } });
      if (!response.ok) return (await response.json()).errors[0].message;
      location.reload();
      return null;
    } catch (error) {
      return (error as Error).message;
    }
  }, null);
}
