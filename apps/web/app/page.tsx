"use client";

import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { EventList } from "../components/overview/EventList.tsx";
import { OrderSelect, toOrder } from "../components/overview/OrderSelect.tsx";
import { WorkspaceExtent } from "../components/overview/WorkspaceExtent.tsx";

export default function OverviewPage(): ReactNode {
  const parameters = useSearchParams();
  const query = parameters.get("q")?.trim() ?? "";
  const order = toOrder(parameters.get("order"));
  return (
    <>
      <title>{`${query || "Events"} · Groundswell`}</title>
      <header className="page-head">
        <div>
          <h1>
            {query ? (
              <>
                Events matching “<bdi>{query}</bdi>”
              </>
            ) : (
              "Events"
            )}
          </h1>
          <WorkspaceExtent />
        </div>
        {!query && <OrderSelect order={order} />}
      </header>
      <EventList query={query} order={order} />
    </>
  );
}
