import type { ReactNode } from "react";
import type { EventListingFragment } from "../../generated/operations.ts";

export function Badges({
  event: { status, coordinated, review },
}: {
  event: Pick<EventListingFragment, "status" | "coordinated" | "review">;
}): ReactNode {
  return (
    <div className="badges">
      <span className={`status ${status.toLowerCase()}`}>{status.toLowerCase()}</span>
      {coordinated && (
        <span className="badge warning" title="Mostly one text, pasted by many accounts">
          coordinated
        </span>
      )}
      {review && <span className="badge">{review.toLowerCase()}</span>}
    </div>
  );
}
