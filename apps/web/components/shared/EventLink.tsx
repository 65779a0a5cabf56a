import Link from "next/link";
import type { ReactNode } from "react";
import type { EventLinkFragment } from "../../generated/operations.ts";
import { directionOf } from "../../lib/directionOf.ts";

export function EventLink({ event: { id, title } }: { event: EventLinkFragment }): ReactNode {
  return (
    <Link
      className="event-link"
      href={{ pathname: "/event/", query: { id } }}
      dir={directionOf(title)}
      prefetch={false}
    >
      {title || "Untitled event"}
    </Link>
  );
}
