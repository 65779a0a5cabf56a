import {
  EventMessagesDocument,
  type EventMessagesQueryVariables,
  type MemberFragment,
} from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { useAsOf } from "./useAsOf.ts";
import { type Pages, usePages } from "./usePages.ts";
import { useWorkspaceName } from "./useWorkspaceName.ts";

export function useEventMessages(
  selection: Omit<EventMessagesQueryVariables, "workspace" | "asOf" | "after">,
): Pages<MemberFragment> {
  const workspace = useWorkspaceName();
  const asOf = useAsOf();
  return usePages(["messages", workspace, asOf, selection], async (after) => {
    const { event } = await request(EventMessagesDocument, { ...selection, workspace, asOf, after });
    if (!event) throw new Error("This event no longer exists; the events may have been detected again.");
    return event.messages;
  });
}
