import Link from "next/link";
import type { ReactNode } from "react";
import type { EventLinkFragment } from "../../generated/operations.ts";
import { useHref } from "../../hooks/useHref.ts";
import { directionOf } from "../../lib/directionOf.ts";

export function EventLink({
  event: { id, title },
  asOf,
}: {
  event: EventLinkFragment;
  asOf?: string;
}): ReactNode {
  const href = useHref();
  return (
    <Link
      className="event-link"
      href={href("/event/", asOf ? { id, asOf } : { id })}
      dir={directionOf(title)}
      prefetch={false}
    >
      {title || "Untitled event"}
    </Link>
  );
}
