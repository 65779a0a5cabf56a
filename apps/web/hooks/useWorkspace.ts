import useSWR, { type SWRResponse } from "swr";
import { WorkspaceDocument, type WorkspaceQuery } from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { useWorkspaceName } from "./useWorkspaceName.ts";

export function useWorkspace(): SWRResponse<WorkspaceQuery, Error> {
  const workspace = useWorkspaceName();
  return useSWR(["workspace", workspace], () => request(WorkspaceDocument, { workspace }));
}
