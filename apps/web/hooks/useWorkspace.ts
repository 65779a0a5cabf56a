import useSWR, { type SWRResponse } from "swr";
import { WorkspaceDocument, type WorkspaceQuery } from "../generated/operations.ts";
import { request } from "../lib/request.ts";

export function useWorkspace(): SWRResponse<WorkspaceQuery, Error> {
  return useSWR("workspace", () => request(WorkspaceDocument, {}));
}
