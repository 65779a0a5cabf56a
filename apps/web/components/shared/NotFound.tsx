import Link from "next/link";
import type { ReactNode } from "react";

export function NotFound({ what }: { what: string }): ReactNode {
  return (
    <section className="notice">
      <title>Not found · Groundswell</title>
      <h1>There is no such {what}</h1>
      <Link href="/">See all events</Link>
    </section>
  );
}
