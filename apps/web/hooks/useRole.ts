import useSWRImmutable from "swr/immutable";
import { MeDocument, type MeQuery } from "../generated/operations.ts";
import { request } from "../lib/request.ts";

interface Rights {
  me: MeQuery["me"] | undefined;
  /** False for a viewer, who is refused every mutation and upload. */
  canChange: boolean;
  isAdmin: boolean;
}

/** Who is signed in, read once. Until that is known all is offered, so that no page waits: the API has the last word. */
export function useRole(): Rights {
  const me = useSWRImmutable("me", () => request(MeDocument, {})).data?.me;
  const role = me?.role ?? "ADMIN";
  return { me, canChange: role !== "VIEWER", isAdmin: role === "ADMIN" };
}
