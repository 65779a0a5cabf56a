import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import type { EventOrder } from "../../generated/operations.ts";
import { useHref } from "../../hooks/useHref.ts";

const LABELS: Record<EventOrder, string> = {
  SCORE: "Rank",
  LAST_ACTIVE: "Latest activity",
  NEWEST: "Newest",
  OLDEST: "Oldest",
  MESSAGE_COUNT: "Most messages",
  AUTHOR_COUNT: "Most authors",
};

export function OrderSelect({ order }: { order: EventOrder }): ReactNode {
  const router = useRouter();
  const href = useHref();
  return (
    <label className="control">
      Sort by
      <select
        value={order}
        onChange={({ target }) => router.replace(href("/", { order: target.value }), { scroll: false })}
      >
        {Object.entries(LABELS).map(([value, label]) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
    </label>
  );
}

export function toOrder(parameter: string | null): EventOrder {
  return parameter && Object.hasOwn(LABELS, parameter) ? (parameter as EventOrder) : "SCORE";
}
