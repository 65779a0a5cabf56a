import useSWR, { type SWRResponse } from "swr";
import { EventDocument, type EventQuery } from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { useAsOf } from "./useAsOf.ts";
import { useWorkspaceName } from "./useWorkspaceName.ts";

export function useEvent(id: string): SWRResponse<EventQuery, Error> {
  const workspace = useWorkspaceName();
  const asOf = useAsOf();
  return useSWR(["event", workspace, asOf, id], () => request(EventDocument, { workspace, asOf, id }));
}
