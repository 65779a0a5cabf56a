import { useSearchParams } from "next/navigation";

export function useWorkspaceName(): string {
  return useSearchParams().get("workspace") || "default";
}
