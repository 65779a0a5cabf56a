import {
  EventMessagesDocument,
  type EventMessagesQueryVariables,
  type MemberFragment,
} from "../generated/operations.ts";
import { request } from "../lib/request.ts";
import { type Pages, usePages } from "./usePages.ts";

export function useEventMessages(
  selection: Omit<EventMessagesQueryVariables, "after">,
): Pages<MemberFragment> {
  return usePages(["messages", selection], async (after) => {
    const { event } = await request(EventMessagesDocument, { ...selection, after });
    if (!event) throw new Error("This event no longer exists; the events may have been detected again.");
    return event.messages;
  });
}
