import { Check, ChevronDown, CircleSlash, Ellipsis, Merge, Pencil, Split, StickyNote } from "lucide-react";
import { type ReactNode, useState } from "react";
import {
  AnnotateEventDocument,
  ConfirmEventDocument,
  DismissEventDocument,
  type EventListingFragment,
  MergeEventsDocument,
  RenameEventDocument,
} from "../../generated/operations.ts";
import { useCorrect } from "../../hooks/useCorrect.ts";
import { titleOf } from "../../lib/titleOf.ts";
import { showProblem } from "../../lib/toasts.ts";
import { Text } from "../text/Text.tsx";
import { Menu } from "../ui/Menu.tsx";
import { EventPicker } from "./EventPicker.tsx";
import { TextDialog } from "./TextDialog.tsx";

interface EventMenuProps {
  event: Pick<EventListingFragment, "id" | "title" | "review">;
  /** In a row of a list, the button is an icon. */
  isInRow?: boolean;
  /** A sub-story cannot merge. */
  isSubstory?: boolean;
  onSplit?(): void;
}

/** Every correction of a whole event. */
export function EventMenu({ event, isInRow, isSubstory, onSplit }: EventMenuProps): ReactNode {
  const { id, review } = event;
  const { canCorrect, correct } = useCorrect();
  const [dialog, open] = useState<"rename" | "merge" | "annotate" | null>(null);
  const onClose = (): void => open(null);
  if (!canCorrect) return null;
  return (
    <>
      <Menu
        name={isInRow ? `Correct “${titleOf(event)}”` : undefined}
        className={isInRow ? "plain icon quiet" : undefined}
        label={
          isInRow ? (
            <Ellipsis />
          ) : (
            <>
              <Pencil /> Correct <ChevronDown />
            </>
          )
        }
        items={[
          review !== "CONFIRMED" && {
            icon: Check,
            label: "Confirm",
            run: () => correct(ConfirmEventDocument, { id }, "Event confirmed.").catch(showProblem),
          },
          { icon: Pencil, label: "Rename…", run: () => open("rename") },
          { icon: StickyNote, label: "Add a note…", run: () => open("annotate") },
          !isSubstory && { icon: Merge, label: "Merge into…", run: () => open("merge") },
          !isSubstory && onSplit && { icon: Split, label: "Split…", run: onSplit },
          review !== "DISMISSED" && {
            icon: CircleSlash,
            label: "Dismiss",
            run: () => correct(DismissEventDocument, { id }, "Event dismissed.").catch(showProblem),
          },
        ]}
      />
      {dialog === "rename" && (
        <TextDialog
          title="Rename the event"
          label="Title"
          hint="Detection will not replace it."
          initial={event.title}
          onSave={(title) => correct(RenameEventDocument, { id, title }, "Event renamed.")}
          onClose={onClose}
        />
      )}
      {dialog === "annotate" && (
        <TextDialog
          title="Add a note"
          label="Note"
          hint="Everyone who opens this event sees it."
          isLong
          onSave={(note) => correct(AnnotateEventDocument, { id, note }, "Note added.")}
          onClose={onClose}
        />
      )}
      {dialog === "merge" && (
        <EventPicker
          title="Merge into another event"
          verb="Merge"
          besideId={id}
          onPick={(into) => correct(MergeEventsDocument, { id, into }, "Events merged.")}
          onClose={onClose}
        >
          <strong>
            <Text>{titleOf(event)}</Text>
          </strong>
          <br />
          This event and its future messages become part of the one that you choose.
        </EventPicker>
      )}
    </>
  );
}
