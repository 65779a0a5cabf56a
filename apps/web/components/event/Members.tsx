// The list of an event's messages. Other panels narrow it through `useShowMessages`, and a split is made in it.

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useState } from "react";
import type { EventDetailsFragment, MemberFragment, MessageOrder } from "../../generated/operations.ts";
import { EventMessagesDocument } from "../../generated/operations.ts";
import { useParameters, useScope } from "../../hooks/address.ts";
import { useDebounced } from "../../hooks/browser.ts";
import { useFilters, usePlaceName } from "../../hooks/filters.ts";
import { useSteadyPages } from "../../hooks/paging.ts";
import { useClock } from "../../hooks/preferences.ts";
import type { ParameterChanges } from "../../lib/addresses.ts";
import { formatLanguage } from "../../lib/format.ts";
import { request } from "../../lib/request.ts";
import { sortLargestFirst } from "../../lib/series.ts";
import { MessageMenu } from "../corrections/menus.tsx";
import { SplitBar } from "../corrections/SplitBar.tsx";
import { KindFilter, UrgencyFilter } from "../filters/TriageFilters.tsx";
import { FoldCheck } from "../ui/controls.tsx";
import { Panel } from "../ui/layout.tsx";
import { CatchUp, Paged } from "../ui/lists.tsx";
import { MembershipReason, Post, Repeats } from "../ui/messages.tsx";
import { Empty } from "../ui/states.tsx";
import { Text } from "../ui/text.tsx";

interface MembersProps {
  event: EventDetailsFragment;
  isSplitting: boolean;
  endSplit(): void;
}

export function Members({ event, isSplitting, endSplit }: MembersProps): ReactNode {
  const [parameters, change] = useParameters();
  const author = parameters.get("author");
  const foldCopies = !parameters.has("unfolded");
  const filter = { ...useFilters().messages, authors: author ? [author] : null };
  const [typed, setTyped] = useState("");
  const words = useDebounced(typed);
  const query = isSplitting && /[\p{L}\p{N}]/u.test(words) ? words : null;
  // Counting reads every message, so an unfiltered list uses the size that is stored with the event.
  const isCounted = query !== null || Object.values(filter).some((value) => value != null);
  const orderBy: MessageOrder = parameters.get("order") === "newest" ? "NEWEST" : "OLDEST";
  const variables = { ...useScope(), id: event.id, filter, query, foldCopies, orderBy, isCounted };
  const pages = useSteadyPages(["members", variables], async (after) => {
    const found = (await request(EventMessagesDocument, { ...variables, after })).event;
    if (!found) throw new Error("This event is gone.");
    return { totalCount: 0, ...found.messages };
  });
  const [picked, setPicked] = useState<ReadonlySet<string>>(new Set());
  const toggle = (id: string): void => {
    const next = new Set(picked);
    if (!next.delete(id)) next.add(id);
    setPicked(next);
  };
  const showAll = (): void => {
    setTyped("");
    change(NO_SELECTION);
  };
  const size = foldCopies ? event.distinctMessageCount : event.messageCount;
  const noun = event.parent ? "story" : "event";
  const empty = (
    <Empty
      title="No message matches"
      actions={
        <button type="button" onClick={showAll}>
          Show all its messages
        </button>
      }
    />
  );
  return (
    <div id={MESSAGES_ANCHOR} className="members" tabIndex={-1}>
      <Panel
        title="Messages"
        actions={<MemberControls languages={event.languages} />}
        isBusy={pages.isLoading}
        flush
      >
        <Narrowing />
        {isSplitting && (
          <SplitBar
            noun={noun}
            listed={{ id: event.id, filter, query, foldCopies }}
            listedCount={pages.isLoading || typed !== words ? null : isCounted ? pages.totalCount : size}
            typed={typed}
            onType={setTyped}
            picked={picked}
            onPick={setPicked}
            onEnd={() => {
              setPicked(new Set());
              setTyped("");
              endSplit();
            }}
          />
        )}
        <CatchUp pages={pages} noun="message" />
        <Paged pages={isCounted ? pages : { ...pages, totalCount: size }} noun="message" empty={empty}>
          {(messages) => (
            <ol className="rows">
              {messages.map((message) => (
                <li key={message.id} className="member" data-row>
                  {isSplitting && (
                    <input
                      type="checkbox"
                      aria-label={`Put this message in the new ${noun}`}
                      checked={picked.has(message.id)}
                      onChange={() => toggle(message.id)}
                    />
                  )}
                  <Member
                    message={message}
                    eventId={event.parent?.id ?? event.id}
                    storyId={event.parent ? event.id : undefined}
                    isFolded={foldCopies}
                  />
                </li>
              ))}
            </ol>
          )}
        </Paged>
      </Panel>
    </div>
  );
}

interface MemberProps {
  message: MemberFragment;
  eventId: string;
  /** In the list of a story. */
  storyId?: string;
  isFolded: boolean;
}

/** A message in the list of its event. */
export function Member({ message, eventId, storyId, isFolded }: MemberProps): ReactNode {
  const [isExplained, setExplained] = useState(false);
  const { foldedCount, reason } = message;
  return (
    <Post
      message={message}
      extras={<Repeats count={foldedCount} />}
      actions={
        <>
          {reason && (
            <button
              type="button"
              className="link"
              aria-expanded={isExplained}
              onClick={() => setExplained(!isExplained)}
            >
              Why is this here?
            </button>
          )}
          <MessageMenu message={message} eventId={eventId} storyId={storyId} withCopies={isFolded} />
        </>
      }
    >
      {isExplained && reason && <MembershipReason reason={reason} />}
    </Post>
  );
}

function MemberControls({ languages }: Pick<EventDetailsFragment, "languages">): ReactNode {
  const [parameters, change] = useParameters();
  return (
    <>
      <FoldCheck />
      <KindFilter />
      <UrgencyFilter />
      {languages.length > 1 && (
        <select
          aria-label="Language"
          value={parameters.get("language") ?? ""}
          onChange={({ target }) => change({ language: target.value })}
        >
          <option value="">All languages</option>
          {sortLargestFirst(languages).map(({ language }) => (
            <option key={language} value={language}>
              {formatLanguage(language)}
            </option>
          ))}
        </select>
      )}
      <select
        aria-label="Order"
        value={parameters.get("order") ?? ""}
        onChange={({ target }) => change({ order: target.value })}
      >
        <option value="">Oldest first</option>
        <option value="newest">Newest first</option>
      </select>
    </>
  );
}

/** Shows the filters that other panels have put on the messages, each as a button that removes it. */
function Narrowing(): ReactNode {
  const [parameters] = useParameters();
  const { from, until, place } = useFilters().messages;
  const author = parameters.get("author");
  const placeName = usePlaceName(place);
  const chips: Chip[] = [
    [useClock().between(from, until), { from: null, until: null }],
    [author && `By ${author}`, { author: null }],
    [placeName && `Naming ${placeName}`, { place: null }],
  ];
  return <Chips chips={chips} />;
}

type Chip = [label: string | null | undefined, removal: ParameterChanges];

/** A button for each filter that has a label, which takes it off. */
export function Chips({ chips }: { chips: Chip[] }): ReactNode {
  const [, change] = useParameters();
  return (
    <div className="row narrowing">
      {chips.map(
        ([label, removal]) =>
          label && (
            <button
              key={label}
              type="button"
              className="chosen"
              title="Take off this filter"
              onClick={() => change(removal)}
            >
              <Text className="clipped">{label}</Text>
              <X />
            </button>
          ),
      )}
    </div>
  );
}

const MESSAGES_ANCHOR = "messages";
const NO_SELECTION: ParameterChanges = {
  from: null,
  until: null,
  language: null,
  author: null,
  place: null,
  kind: null,
  urgency: null,
  eyewitness: null,
};

/** Gives a function that scrolls to the event's messages, and replaces their filters with the given ones. */
export function useShowMessages(): (selection: ParameterChanges) => void {
  const [, change] = useParameters();
  return (selection) => {
    change({ ...NO_SELECTION, ...selection });
    const list = document.getElementById(MESSAGES_ANCHOR);
    list?.scrollIntoView();
    list?.focus();
  };
}
