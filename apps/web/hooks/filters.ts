// The search and the filters in the address, as the API takes them.

import type { EventFilter, EventStatus, MessageFilter } from "../generated/operations.ts";
import { KnownSpanDocument, PlaceNameDocument } from "../generated/operations.ts";
import type { ParameterChanges } from "../lib/addresses.ts";
import { toInstant } from "../lib/addresses.ts";
import type { Period } from "../lib/period.ts";
import { choosePeriod, chooseStepMinutes, findKnownPeriod } from "../lib/period.ts";
import { EVENT_TYPES, KINDS, readLeastUrgency } from "../lib/triage.ts";
import { useParameters, useScope, useWorkspaceName } from "./address.ts";
import { useQuery } from "./queries.ts";
import { useWorkspace } from "./workspace.ts";

export const STATUSES: EventStatus[] = ["EMERGING", "GROWING", "STEADY", "FADING", "ENDED"];
const FILTER_PARAMETERS: string[] = [
  "q",
  "words",
  "from",
  "until",
  "language",
  "place",
  "platform",
  "import",
  "source",
  "kind",
  "urgency",
  "eyewitness",
  "coordinated",
  "type",
  "status",
  "dismissed",
];

interface Filters {
  query: string;
  /** The query also finds what says the same in other words. */
  byMeaning: boolean;
  events: EventFilter;
  messages: MessageFilter;
  /** Something other than time narrows the view. */
  isNarrowed: boolean;
  isAnySet: boolean;
  /** The parameters for a link to another page with the same filters. */
  parameters: ParameterChanges;
  clear(): void;
}

/** The search and the filters in the address. */
export function useFilters(): Filters {
  const [parameters, change] = useParameters();
  const all = (name: string): string[] | undefined => omitIfEmpty(parameters.getAll(name));
  const among = <Value extends string>(values: Value[], name: string): Value[] | undefined =>
    omitIfEmpty(values.filter((value) => all(name)?.includes(value.toLowerCase())));
  const messages: MessageFilter = {
    from: toInstant(parameters.get("from")),
    until: toInstant(parameters.get("until")),
    languages: all("language"),
    place: parameters.get("place") || null,
    platforms: all("platform"),
    importIds: all("import"),
    sourceIds: all("source"),
    kinds: among(KINDS, "kind"),
    minUrgency: readLeastUrgency(parameters.get("urgency")),
    eyewitness: parameters.has("eyewitness") || null,
    coordinated: parameters.has("coordinated") ? parameters.get("coordinated") === "only" : null,
    eventTypes: among(EVENT_TYPES, "type"),
  };
  const set = FILTER_PARAMETERS.filter((name) => parameters.get(name));
  return {
    query: parameters.get("q")?.trim() ?? "",
    byMeaning: !parameters.has("words"),
    events: { ...messages, statuses: among(STATUSES, "status"), dismissed: parameters.has("dismissed") },
    messages,
    isNarrowed: set.some((name) => !["from", "until", "words"].includes(name)),
    isAnySet: set.length > 0,
    parameters: Object.fromEntries(set.map((name) => [name, all(name)])),
    clear: () => change(Object.fromEntries(FILTER_PARAMETERS.map((name) => [name, null]))),
  };
}

function omitIfEmpty<Item>(items: Item[]): Item[] | undefined {
  return items.length > 0 ? items : undefined;
}

/**
 * Gives the period of the messages known at the moment that is shown, and the part that the time filter chooses. It is
 * null while it loads, and if the workspace is empty.
 */
export function usePeriod(): { whole: Period; chosen: Period } | null {
  const { workspace, asOf } = useScope();
  const filter = useFilters().events;
  const present = useWorkspace();
  const past = useQuery(KnownSpanDocument, asOf ? { workspace } : null, { keepPreviousData: true });
  const span = (asOf ? past : present).data?.workspace;
  const whole = span && findKnownPeriod(span.firstMessageAt, span.lastMessageAt, asOf);
  return whole ? { whole, chosen: choosePeriod(whole, filter) } : null;
}

/** The step in minutes by which a chart of a time filter's period counts messages. */
export function useStepMinutes(filter: Pick<MessageFilter, "from" | "until">): number {
  const { asOf } = useScope();
  const { firstMessageAt, lastMessageAt } = useWorkspace().data?.workspace ?? {};
  const whole = findKnownPeriod(firstMessageAt, lastMessageAt, asOf);
  return whole ? chooseStepMinutes(choosePeriod(whole, filter)) : 60;
}

/** The name of a place whose id is in the address. Until it is known, the id stands for it. */
export function usePlaceName(id: string | null | undefined): string | null | undefined {
  const workspace = useWorkspaceName();
  const { data } = useQuery(PlaceNameDocument, id ? { workspace, id } : null);
  return data?.workspace.places.find(({ place }) => place.id === id)?.place.name ?? id;
}
