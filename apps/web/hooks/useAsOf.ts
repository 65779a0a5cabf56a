import { useSearchParams } from "next/navigation";

/** The past moment that the event page shows, or null for the present. */
export function useAsOf(): string | null {
  return useSearchParams().get("asOf") || null;
}
