import Link from "next/link";
import type { ReactNode } from "react";
import { useAsOf } from "../../hooks/useAsOf.ts";
import { useHref } from "../../hooks/useHref.ts";
import { formatTime } from "../../lib/format.ts";

export function PastNotice({ id }: { id: string }): ReactNode {
  const asOf = useAsOf();
  const href = useHref();
  return (
    asOf && (
      <p className="callout">
        This is what was known on {formatTime(asOf)}.{" "}
        <Link href={href("/event/", { id })}>See the event now</Link>
      </p>
    )
  );
}
