import { useSearchParams } from "next/navigation";

/** Makes addresses that stay in the current workspace. */
export function useHref(): (path: string, parameters?: Record<string, string>) => string {
  const workspace = useSearchParams().get("workspace");
  return (path, parameters = {}) => {
    const query = new URLSearchParams(workspace ? { workspace, ...parameters } : parameters).toString();
    return query ? `${path}?${query}` : path;
  };
}
