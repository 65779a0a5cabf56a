import type { ReactNode } from "react";
import { OverviewLink } from "./OverviewLink.tsx";

export function NotFound({ what }: { what: string }): ReactNode {
  return (
    <section className="notice">
      <title>Not found · Groundswell</title>
      <h1>There is no such {what}</h1>
      <OverviewLink>See all events</OverviewLink>
    </section>
  );
}
