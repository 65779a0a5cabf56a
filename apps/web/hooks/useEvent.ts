import useSWR, { type SWRResponse } from "swr";
import { EventDocument, type EventQuery } from "../generated/operations.ts";
import { request } from "../lib/request.ts";

export function useEvent(id: string): SWRResponse<EventQuery, Error> {
  return useSWR(["event", id], () => request(EventDocument, { id }));
}
