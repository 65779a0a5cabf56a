import useSWR, { type SWRResponse } from "swr";
import { EventDocument, type EventQuery } from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { useWorkspaceName } from "./useWorkspaceName.ts";

export function useEvent(id: string): SWRResponse<EventQuery, Error> {
  const workspace = useWorkspaceName();
  return useSWR(["event", workspace, id], () => request(EventDocument, { workspace, id }));
}
