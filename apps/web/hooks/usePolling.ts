import { useEffect, useEffectEvent } from "react";

/** Reads again and again, one reading at a time. Null pauses it, as does a hidden tab. */
export function usePolling(read: () => unknown, everyMs: number | null): void {
  const poll = useEffectEvent(read);
  useEffect(() => {
    if (everyMs === null) return;
    let isReading = false;
    const timer = setInterval(async () => {
      if (isReading || document.hidden) return;
      isReading = true;
      await Promise.allSettled([poll()]);
      isReading = false;
    }, everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
}
